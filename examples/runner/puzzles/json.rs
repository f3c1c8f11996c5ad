//! JSON, or JSON values one after another: strings and lists of cells, at any depth.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::field::{self, Field, MOST_OF_THE_CELLS, NO_CELL, rounded_puzzle};
use super::source::{Finds, Found, Place, Sink, Stop};
use super::text::{MOST_OF_THE_ROWS, puzzles_in, quoted};
use crate::runner::input::Input;

/// A list with this many cells is meant as a row.
const MOST_OF_A_ROW: usize = 8;
/// A list with this many rows is meant as a grid.
const SOME_ROWS: usize = 4;

pub(super) fn read(input: Input, sink: Sink<'_>) -> Result<(), Stop> {
    let place = Place::default();
    let mut parser = serde_json::Deserializer::from_reader(place.follow(input));
    let mut walk = Walk {
        finds: Finds::new(&place, sink),
        loose_rows: 0,
        stop: None,
    };
    loop {
        if let Err(error) = walk.deserialize(&mut parser) {
            return Err(walk.stop.unwrap_or_else(|| match error.is_io() {
                true => Stop::Read(error.into()),
                false => place.syntax_error(format!("the rest is not JSON: {error}")),
            }));
        }
        if parser.end().is_ok() {
            return walk.finds.finish();
        }
    }
}

/// What is left of a value, once its whole puzzles have been passed on.
enum Part {
    Cell(char),
    /// The cells of what may be a row.
    Row(String),
    Other,
}

/// Visits every value, and keeps only the lists that are still open.
struct Walk<'a> {
    finds: Finds<'a>,
    /// The rows with a blank since the last puzzle.
    loose_rows: usize,
    /// Why the walk was broken off. The parser's errors cannot carry that.
    stop: Option<Stop>,
}

impl Walk<'_> {
    fn add<E: de::Error>(&mut self, line: u32, finds: Vec<Found>) -> Result<Part, E> {
        if !finds.is_empty() {
            self.loose_rows = 0;
        }
        self.stop = self.finds.add(line, finds).err();
        match self.stop {
            Some(_) => Err(E::custom("stopped")),
            None => Ok(Part::Other),
        }
    }

    fn row(&mut self, cells: String) -> Part {
        let is_sound = cells.len() == 9 && !cells.contains(NO_CELL);
        self.loose_rows += usize::from(is_sound && cells.contains(['.', '0']));
        Part::Row(cells)
    }

    /// Ends a list or an object that is no grid. Rows that are spread over such may as well be
    /// columns or boxes, but must not vanish in silence.
    fn close<E: de::Error>(&mut self, line: u32) -> Result<Part, E> {
        let cause = "these rows are not read, as they do not stand together in one list";
        let fault = (self.loose_rows >= MOST_OF_THE_ROWS).then(|| Err(cause.to_owned()));
        self.add(line, Vec::from_iter(fault))
    }
}

/// The grid in a list of rows, or in a list of cells.
fn grid(parts: &[Part]) -> Found {
    let mut cells = String::new();
    for (part, number) in parts.iter().zip(1..) {
        match part {
            Part::Cell(cell) => cells.push(*cell),
            Part::Row(row) if row.len() != 9 => {
                return Err(format!(
                    "row {number} has {} cells, but a row has 9",
                    row.len()
                ));
            }
            Part::Row(row) => cells += row,
            Part::Other if cells.len() > number => {
                return Err(format!("row {number} is not nine cells"));
            }
            Part::Other => cells.push(NO_CELL),
        }
    }
    field::grid(&cells)
}

impl<'de> DeserializeSeed<'de> for &mut Walk<'_> {
    type Value = Part;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Part, D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Walk<'_> {
    type Value = Part;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Part, E> {
        Ok(Part::Cell('.'))
    }

    fn visit_bool<E>(self, _: bool) -> Result<Part, E> {
        Ok(Part::Other)
    }

    /// The parser calls this for negative numbers only.
    fn visit_i64<E>(self, _: i64) -> Result<Part, E> {
        Ok(Part::Cell(NO_CELL))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Part, E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Part, E> {
        match Field::number(number).cell() {
            Some(cell) => Ok(Part::Cell(cell)),
            None => self.add(
                self.finds.place.line(),
                Vec::from_iter(rounded_puzzle(number)),
            ),
        }
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Part, E> {
        let symbols = text.chars().filter(|symbol| !" ,|".contains(*symbol));
        let cells = symbols.map(|symbol| Field::new(symbol.encode_utf8(&mut [0; 4])).cell());
        match (
            cells.take(10).collect::<Option<String>>(),
            Field::new(text).cell(),
        ) {
            (Some(row), _) if row.len() == 9 => Ok(self.row(row)),
            (_, Some(cell)) => Ok(Part::Cell(cell)),
            _ => self.add(self.finds.place.line(), puzzles_in(&quoted(text))),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Part, A::Error> {
        let (line, mut parts) = (self.finds.place.line(), Vec::new());
        let (mut cells, mut rows, mut others) = (0_usize, 0, 0);
        while let Some(part) = list.next_element_seed(&mut *self)? {
            match part {
                Part::Cell(_) => cells += 1,
                Part::Row(_) => rows += 1,
                Part::Other => others += 1,
            }
            // A list of whole puzzles may be of any length.
            if others <= 81 {
                parts.push(part);
            }
        }
        let is_flat = rows == 0 && cells > others;
        let length = cells + others;
        let is_flat_grid = cells >= MOST_OF_THE_CELLS || (is_flat && length == 81);
        if is_flat_grid || (rows >= SOME_ROWS && rows > length) {
            self.add(line, vec![grid(&parts)])
        } else if is_flat && length >= MOST_OF_A_ROW {
            let cell = |part: &Part| match part {
                Part::Cell(cell) => *cell,
                _ => NO_CELL,
            };
            Ok(self.row(parts.iter().map(cell).collect()))
        } else {
            self.close(line)
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Part, A::Error> {
        let line = self.finds.place.line();
        while object.next_key_seed(&mut *self)?.is_some() {
            object.next_value_seed(&mut *self)?;
        }
        self.close(line)
    }
}
