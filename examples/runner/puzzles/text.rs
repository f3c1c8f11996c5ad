//! Plain text, as a whole file and as a string inside another format.

use std::borrow::Cow;

use pocketgrid::batch::Error;
use pocketgrid::sudoku::{Entries, Entry, ReadError, ReadErrorKind, Reader};
use unicode_normalization::UnicodeNormalization;

use super::field::spaces_for_blanks;
use super::source::{Fault, Found, Sink, Stop, solves};
use crate::runner::input::{Input, LINE_LIMIT, Line};

/// The reader takes no shorter text for a puzzle, not even for a broken one.
const SHORTEST_PUZZLE: usize = 21;
/// Fewer lines or lists are not meant as the rows of a grid.
pub(super) const MOST_OF_THE_ROWS: usize = 7;

pub(super) fn read(input: Input, sink: Sink<'_>) -> Result<(), Stop> {
    let mut reader = Reader::new();
    for (line, number) in input.lines().zip(1..) {
        match line.map_err(Stop::Read)? {
            Line::Text(bytes) => match str::from_utf8(&bytes) {
                Ok(text) => give(reader.feed(narrow(text).as_bytes()), sink)?,
                Err(_) => give(reader.feed(&bytes), sink)?,
            },
            Line::TooLong => {
                give(reader.skip_line(), sink)?;
                let cause = Error::long_line(LINE_LIMIT).to_string();
                sink(number, Err(Fault::Broken(cause)))?;
            }
        }
    }
    give(reader.finish(), sink)
}

fn give(entries: Entries<'_>, sink: Sink<'_>) -> Result<(), Stop> {
    let mut results = entries.peekable();
    while let Some(result) = results.next() {
        // The reader passes over a solution after its puzzle, but cannot know one before it.
        let is_solution = matches!((result, results.peek()), (Ok(own), Some(Ok(next)))
            if own.line() == next.line() && solves(&own.grid(), &next.grid()));
        if !is_solution {
            sink(line_of(&result), found(result))?;
        }
    }
    Ok(())
}

fn line_of(result: &Result<Entry, ReadError>) -> u32 {
    result.map_or_else(|error| error.line(), |entry| entry.line())
}

fn found(result: Result<Entry, ReadError>) -> Found {
    (result.map(|entry| entry.grid())).map_err(|error| Fault::Broken(error.kind().to_string()))
}

/// `text` with ordinary characters for its full-width ones. Other lines stay as they are, or a
/// title such as `…` would turn into cells.
pub(super) fn narrow(text: &str) -> Cow<'_, str> {
    match text.contains(|symbol| matches!(symbol, '！'..='～')) {
        true => text.nfkc().collect(),
        false => text.into(),
    }
}

/// The puzzles in a string that may as well be a name, a date or a remark.
pub(super) fn puzzles_in(text: &str) -> Vec<Found> {
    if text.len() < SHORTEST_PUZZLE {
        return Vec::new();
    }
    if let Some(fault) = spaces_for_blanks(text) {
        return vec![Err(fault)];
    }
    let (text, mut reader, mut results) = (narrow(text), Reader::new(), Vec::new());
    let has_rows = text.lines().count() >= MOST_OF_THE_ROWS;
    for (line, number) in text.lines().zip(1..) {
        // What a line gives about earlier lines is about rows.
        let is_wanted = |result: &_| has_rows || line_of(result) == number;
        results.extend(reader.feed(line.as_bytes()).filter(is_wanted));
    }
    results.extend(reader.finish().filter(|_| has_rows));
    results.retain(|result| !result.is_err_and(|error| error.kind() == ReadErrorKind::NoPuzzle));
    results.into_iter().map(found).collect()
}

/// `text` in quotes, line by line, so that nothing in it starts a comment.
pub(super) fn quoted(text: &str) -> String {
    match text.contains(['#', '/', '"']) {
        true => format!("\"{}\"", text.replace('"', "'").replace('\n', "\"\n\"")),
        false => text.to_owned(),
    }
}
