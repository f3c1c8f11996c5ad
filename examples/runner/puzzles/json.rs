//! JSON, or JSON values one after another: strings and lists of cells, at any depth.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::field::{self, Field, NO_CELL, rounded_puzzle};
use super::source::{Finds, Found, Place, Sink, Stop};
use super::text::{puzzles_in, quoted};
use crate::runner::input::Input;

/// A list with this many cells is meant as a row.
const MOST_OF_A_ROW: usize = 8;
/// A list with this many rows is meant as a grid.
const SOME_ROWS: usize = 4;

pub(super) fn read(input: Input, sink: Sink<'_>) -> Result<(), Stop> {
    let place = Place::default();
    let mut parser = serde_json::Deserializer::from_reader(place.follow(input));
    let finds = Finds::new(&place, sink);
    let mut walk = Walk { finds, stop: None };
    loop {
        if let Err(error) = walk.deserialize(&mut parser) {
            return Err(walk.stop.unwrap_or_else(|| match error.is_io() {
                true => Stop::Read(error.into()),
                false => place.syntax_error(format!("the rest is not JSON: {error}")),
            }));
        }
        if parser.end().is_ok() {
            return Ok(());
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
    /// Why the walk was broken off. The parser's errors cannot carry that.
    stop: Option<Stop>,
}

impl Walk<'_> {
    fn add<E: de::Error>(&mut self, line: u32, finds: Vec<Found>) -> Result<Part, E> {
        self.stop = self.finds.add(line, finds).err();
        match self.stop {
            Some(_) => Err(E::custom("stopped")),
            None => Ok(Part::Other),
        }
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

    fn visit_i64<E>(self, _: i64) -> Result<Part, E> {
        Ok(Part::Other)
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
            (Some(row), _) if row.len() == 9 => Ok(Part::Row(row)),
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
        let is_flat_grid = is_flat && (length.abs_diff(81) < 9 || length.is_multiple_of(81));
        if is_flat_grid || (rows >= SOME_ROWS && rows > length) {
            self.add(line, vec![grid(&parts)])
        } else if is_flat && length >= MOST_OF_A_ROW {
            let cell = |part: &Part| {
                if let Part::Cell(cell) = part {
                    *cell
                } else {
                    NO_CELL
                }
            };
            Ok(Part::Row(parts.iter().map(cell).collect()))
        } else {
            Ok(Part::Other)
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Part, A::Error> {
        while object.next_key_seed(&mut *self)?.is_some() {
            object.next_value_seed(&mut *self)?;
        }
        Ok(Part::Other)
    }
}
