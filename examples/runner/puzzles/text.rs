//! Plain text, as a whole file and as a string inside another format.

use std::borrow::Cow;
use std::{io, mem};

use pocketgrid::batch::Error;
use pocketgrid::sudoku::{Entry, ReadError, ReadErrorKind, Reader};
use unicode_normalization::UnicodeNormalization;

use super::field::{FEWEST_GIVENS, MOST_OF_THE_ROWS};
use super::find::{Find, Sink, give};
use super::position;
use crate::runner::Stop;
use crate::runner::input::{LINE_LIMIT, Line};

/// The reader takes no shorter text for a puzzle, not even for a broken one.
const SHORTEST_PUZZLE: usize = 21;
/// The most lines that are held back as one pencil-mark grid, frame and all.
const MOST_HELD: usize = 40;
/// The reader gets this for a position, so that it counts the line and joins no rows across it.
const TITLE: &str = "position";

/// The library's reader, with positions taken out before it.
#[derive(Default)]
struct Text {
    reader: Reader,
    /// The lines that the reader has had.
    line: u32,
    /// Lines that may yet prove to be a pencil-mark grid.
    held: Vec<String>,
    finds: Vec<Find>,
    has_position: bool,
    /// The text is one value of a table or a tree, in which nothing starts a comment.
    is_value: bool,
}

pub(super) fn read(
    lines: impl Iterator<Item = io::Result<Line>>,
    sink: Sink<'_>,
) -> Result<(), Stop> {
    let mut text = Text::default();
    for line in lines {
        match line.map_err(Stop::Read)? {
            Line::Text(line) => text.feed(&narrow(&line)),
            Line::TooLong => text.skip_line(),
        }
        let mut earlier = mem::take(&mut text.finds);
        let own = earlier.split_off(earlier.partition_point(|find| find.line < text.line));
        earlier.into_iter().try_for_each(&mut *sink)?;
        give(own, sink)?;
    }
    text.finish();
    text.finds.into_iter().try_for_each(sink)
}

/// The puzzles in a string on `line`, which may as well be a name, a date or a remark.
pub(super) fn puzzles_in(value: &str, line: u32) -> Vec<Find> {
    if value.len() < SHORTEST_PUZZLE {
        return Vec::new();
    } else if has_spaces_for_blanks(value) {
        return vec![Find::error(line, "a space is no blank; write '.' or '0'")];
    }
    let mut text = Text {
        is_value: true,
        ..Text::default()
    };
    let (has_rows, mut finds) = (value.lines().count() >= MOST_OF_THE_ROWS, Vec::new());
    for (part, number) in narrow(value).lines().zip(1..) {
        text.feed(part);
        // What a line gives about earlier lines is about rows.
        text.finds.retain(|find| has_rows || find.line == number);
        finds.append(&mut text.finds);
    }
    text.finish();
    finds.extend(text.finds.into_iter().filter(|_| has_rows));
    finds.iter_mut().for_each(|find| find.line = line);
    finds
}

impl Text {
    fn feed(&mut self, line: &str) {
        if position::is_in_grid(&self.held, line) {
            self.held.push(line.to_owned());
            if self.held.len() == MOST_HELD {
                self.release();
            }
            return;
        }
        self.release();
        let uncommented = self.is_value.then(|| line.replace(['#', '/'], " "));
        let searched = uncommented.as_deref().unwrap_or(line);
        let (mut start, mut around, mut positions) = (0, String::from(TITLE), Vec::new());
        while let Some((place, end)) = position::find(&searched[start..]) {
            let rest = &line[start..];
            around += &format!(" {}", &rest[..place.start]);
            positions.push(&rest[place]);
            start += end;
        }
        if positions.is_empty() {
            return self.pass(line);
        }
        self.pass(&format!("{around} {}", &line[start..]));
        for position in positions {
            self.add_position(self.line, position);
        }
    }

    /// Reads the held lines: as a position if they have pencil marks, and else as plain rows.
    fn release(&mut self) {
        let (held, first) = (mem::take(&mut self.held), self.line + 1);
        let has_marks = held.len() > 1 && held.iter().any(|line| position::has_marks(line));
        for line in &held {
            self.pass(if has_marks { TITLE } else { line });
        }
        if has_marks {
            self.add_position(first, &position::rows_of(&held));
        }
    }

    fn add_position(&mut self, line: u32, text: &str) {
        self.has_position = true;
        self.finds.push(Find::position(line, text));
    }

    fn pass(&mut self, line: &str) {
        let line = match self.is_value && line.contains(['#', '/']) {
            true => &format!("\"{}\"", line.replace('"', "'")),
            false => line,
        };
        self.line = self.line.saturating_add(1);
        add(&mut self.finds, self.reader.feed(line.as_bytes()));
    }

    fn skip_line(&mut self) {
        self.release();
        self.line = self.line.saturating_add(1);
        add(&mut self.finds, self.reader.skip_line());
        let cause = Error::long_line(LINE_LIMIT);
        self.finds.push(Find::error(self.line, cause));
    }

    fn finish(&mut self) {
        self.release();
        let may_lack_puzzles = self.is_value || self.has_position;
        let is_lack =
            |error: ReadError| may_lack_puzzles && error.kind() == ReadErrorKind::NoPuzzle;
        let results = self.reader.finish();
        add(
            &mut self.finds,
            results.filter(|result| !result.is_err_and(is_lack)),
        );
    }
}

fn add(finds: &mut Vec<Find>, results: impl Iterator<Item = Result<Entry, ReadError>>) {
    finds.extend(results.map(|result| match result {
        Ok(entry) => Find::new(entry.line(), Ok(entry.grid())),
        Err(error) => Find::error(error.line(), error.kind()),
    }));
}

/// Whether `line` is a puzzle, a row of a grid or the head of a `[Puzzle]` section.
pub(crate) fn is_part_of_a_file(line: &str) -> bool {
    let mut reader = Reader::new();
    reader.feed(line.as_bytes()).count();
    let lacks_rows = |error: ReadError| matches!(error.kind(), ReadErrorKind::RowCount { .. });
    reader.finish().any(|result| result.is_err_and(lacks_rows))
        || !puzzles_in(line, 1).is_empty()
        || position::is_row(line)
        || line.trim().eq_ignore_ascii_case("[puzzle]")
}

/// 81 digits and spaces, which the reader would take for a few numbers.
fn has_spaces_for_blanks(text: &str) -> bool {
    text.len() == 81
        && text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
        && text.trim().contains("  ")
        && text.bytes().filter(u8::is_ascii_digit).count() >= FEWEST_GIVENS
}

/// `text` with ordinary characters for its full-width ones. Other lines stay as they are, or a
/// title such as `…` would turn into cells.
pub(super) fn narrow(text: &str) -> Cow<'_, str> {
    match text.contains(|symbol| matches!(symbol, '！'..='～')) {
        true => text.nfkc().collect(),
        false => text.into(),
    }
}
