//! XML, and OpenSudoku's exports among it: puzzles in any attribute or text.

use std::io::{self, BufReader};
use std::mem;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Error, Reader, XmlVersion};

use super::field::{self, Field, NO_CELL};
use super::source::{Fault, Finds, Found, Place, Sink, Stop};
use super::text::{puzzles_in, quoted};
use crate::runner::input::Input;

pub(super) fn read(input: Input, sink: Sink<'_>) -> Result<(), Stop> {
    let place = Place::default();
    let not_xml = |error: &Error| format!("the rest is not XML: {error}");
    let stop = |error| match error {
        Error::Io(error) => Stop::Read(io::Error::other(error)),
        // This kind is for markup that is never closed.
        Error::Syntax(_) => place.syntax_error(Fault::Lost(not_xml(&error))),
        error => place.syntax_error(Fault::Broken(not_xml(&error))),
    };
    let mut parser = Reader::from_reader(BufReader::new(place.follow(input)));
    let mut finds = Finds::new(&place, sink);
    let (mut buffer, mut text, mut open_elements) = (Vec::new(), String::new(), 0);
    let mut loose = LooseCells::default();
    loop {
        buffer.clear();
        let event = parser.read_event_into(&mut buffer).map_err(stop)?;
        match &event {
            Event::Text(part) => text += part,
            Event::CData(part) => text += part,
            // A named entity is never a cell.
            Event::GeneralRef(name) => {
                text.push(name.resolve_char_ref().map_err(stop)?.unwrap_or(' '))
            }
            _ => {
                let text = mem::take(&mut text);
                finds.add(place.line(), Vec::from_iter(loose.add(&text).map(Err)))?;
                finds.add(place.line(), puzzles_of(&text))?;
            }
        }
        if let Event::Start(tag) | Event::Empty(tag) = &event {
            let puzzles = puzzles_of_attributes(tag).map_err(stop)?;
            if !puzzles.is_empty() {
                loose = LooseCells::default();
            }
            finds.add(place.line(), puzzles)?;
        }
        match event {
            Event::Start(_) => open_elements += 1,
            Event::End(_) => open_elements -= 1,
            Event::Eof => break,
            _ => {}
        }
    }
    finds.finish()?;
    match open_elements {
        0 => Ok(()),
        _ => Err(place.syntax_error(Fault::Lost("the file is cut short".to_owned()))),
    }
}

/// The latest texts that were each one cell or one row.
#[derive(Default)]
struct LooseCells(String);

impl LooseCells {
    /// The error, once they add up to a puzzle.
    fn add(&mut self, text: &str) -> Option<Fault> {
        match field::few_cells(text.trim()) {
            Some(cells) if matches!(cells.len(), 0 | 1 | 9) => self.0 += &cells,
            _ => self.0.clear(),
        }
        let cells = (self.0.len() >= 81).then(|| mem::take(&mut self.0))?;
        cells.contains(['.', '0']).then(field::scattered)
    }
}

fn puzzles_of_attributes(tag: &BytesStart<'_>) -> Result<Vec<Found>, Error> {
    let (mut puzzles, is_game) = (Vec::new(), tag.name().as_ref() == "game");
    for attribute in tag.attributes() {
        let attribute = attribute?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0)?;
        let is_data = attribute.key.as_ref() == "data";
        let mut found = puzzles_of(&value);
        if is_game && is_data && found.is_empty() {
            let cause = "this game's data is neither 81 cells nor a played game";
            found.push(Err(Fault::Lost(cause.to_owned())));
        }
        // A game's other attributes, such as its moves, may be long lists of numbers between bars.
        found.retain(|found| found.is_ok() || !is_game || is_data || !value.contains('|'));
        puzzles.append(&mut found);
    }
    Ok(puzzles)
}

fn puzzles_of(text: &str) -> Vec<Found> {
    let played = text.trim().strip_prefix("version:");
    match played.and_then(|game| game.trim_start().split_once(char::is_whitespace)) {
        Some((_version, cells)) if cells.contains('|') => vec![givens(cells)],
        _ => puzzles_in(&quoted(text)),
    }
}

/// The cells that the player cannot edit, of a game that is `digit|marks|editable|` for each.
fn givens(game: &str) -> Found {
    let fields: Vec<_> = game.trim().split_terminator('|').map(str::trim).collect();
    if fields.len() != 3 * 81 {
        let found = fields.len();
        return Err(Fault::Lost(format!(
            "{found} fields, but a played game has 3 for each of its 81 cells"
        )));
    }
    let cell = |fields: &[&str]| match fields {
        [_, _, "1"] => '.',
        [digit, _, "0"] => Field::new(digit).cell().unwrap_or(NO_CELL),
        _ => NO_CELL,
    };
    field::grid(&fields.chunks(3).map(cell).collect::<String>())
}
