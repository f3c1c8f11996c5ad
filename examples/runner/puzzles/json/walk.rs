//! Visits every value of a JSON document, and keeps only the lists that are still open.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::list::{Contents, Part};
use crate::runner::puzzles::field::{self, FEWEST_GIVENS, Field, NO_CELL, rounded_puzzle};
use crate::runner::puzzles::source::{Fault, Finds, Found, Stop, is_full};
use crate::runner::puzzles::text::{MOST_OF_THE_ROWS, puzzles_in, quoted};

pub(super) struct Walk<'a> {
    pub(super) finds: Finds<'a>,
    /// Why the walk was broken off. The parser's errors cannot carry that.
    pub(super) stop: Option<Stop>,
    /// The rows with a blank since the last puzzle.
    loose_rows: usize,
    /// The lines of what looks like a grid but is not read, and may yet prove to be notes.
    unread: Vec<u32>,
    puzzles: usize,
    digits: usize,
}

/// The walk's line and counts at the start of a list or an object.
struct Start {
    line: u32,
    unread: usize,
    puzzles: usize,
    digits: usize,
}

impl<'a> Walk<'a> {
    pub(super) fn new(finds: Finds<'a>) -> Self {
        Self {
            finds,
            stop: None,
            loose_rows: 0,
            unread: Vec::new(),
            puzzles: 0,
            digits: 0,
        }
    }

    /// Gives an error for each unread grid but the first `kept`.
    pub(super) fn name_unread(&mut self, kept: usize) -> Result<(), Stop> {
        let mut lines = self.unread.drain(kept..);
        lines.try_for_each(|line| self.finds.add(line, vec![Err(field::scattered())]))
    }

    fn start(&self) -> Start {
        Start {
            line: self.finds.place.line(),
            unread: self.unread.len(),
            puzzles: self.puzzles,
            digits: self.digits,
        }
    }

    fn add<E: de::Error>(&mut self, line: u32, finds: Vec<Found>) -> Result<Part, E> {
        if !finds.is_empty() {
            self.loose_rows = 0;
        }
        self.puzzles += finds
            .iter()
            .filter(|found| !found.as_ref().is_ok_and(is_full))
            .count();
        let outcome = self.finds.add(line, finds);
        self.go_on(outcome).map(|()| Part::Other)
    }

    fn go_on<E: de::Error>(&mut self, outcome: Result<(), Stop>) -> Result<(), E> {
        self.stop = outcome.err();
        match self.stop {
            Some(_) => Err(E::custom("stopped")),
            None => Ok(()),
        }
    }

    fn cell(&mut self, cell: char) -> Part {
        self.digits += usize::from(matches!(cell, '1'..='9'));
        Part::Cell(cell)
    }

    fn row(&mut self, cells: String) -> Part {
        let is_sound = cells.len() == 9 && !cells.contains(NO_CELL);
        self.loose_rows += usize::from(is_sound && cells.contains(['.', '0']));
        Part::Row(cells)
    }

    /// Ends a list or an object that is no grid. If it looks like one, it must not vanish.
    fn close<E: de::Error>(&mut self, start: &Start, contents: &Contents) -> Result<Part, E> {
        if self.puzzles > start.puzzles {
            let outcome = self.name_unread(start.unread);
            return self.go_on(outcome).map(|()| Part::Other);
        }
        let is_like_grid = contents.has_grid_shape() && self.digits - start.digits >= FEWEST_GIVENS;
        let is_new = self.unread.len() == start.unread;
        if self.loose_rows >= MOST_OF_THE_ROWS || (is_like_grid && is_new) {
            self.loose_rows = 0;
            self.unread.push(start.line);
        }
        Ok(contents.as_part())
    }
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
        if let Some(cell) = Field::number(number).cell() {
            return Ok(self.cell(cell));
        }
        let fault = rounded_puzzle(number).map(|cause| Err(Fault::Broken(cause)));
        self.add(self.finds.place.line(), Vec::from_iter(fault))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Part, E> {
        match (field::few_cells(text), Field::new(text).cell()) {
            (Some(row), _) if row.len() == 9 => Ok(self.row(row)),
            (_, Some(cell)) => Ok(self.cell(cell)),
            _ => self.add(self.finds.place.line(), puzzles_in(&quoted(text))),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Part, A::Error> {
        let (start, mut contents) = (self.start(), Contents::default());
        while let Some(part) = list.next_element_seed(&mut *self)? {
            contents.push(part);
        }
        match (contents.grid(), contents.row()) {
            (Some(grid), _) => self.add(start.line, vec![grid]),
            (_, Some(row)) => Ok(self.row(row)),
            _ => self.close(&start, &contents),
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Part, A::Error> {
        let (start, mut contents) = (self.start(), Contents::default());
        while object.next_key_seed(&mut *self)?.is_some() {
            contents.push(object.next_value_seed(&mut *self)?);
        }
        // The other fields of one puzzle's record are its pencil marks, its moves and the like.
        if self.puzzles == start.puzzles + 1 {
            self.unread.truncate(start.unread);
        }
        self.close(&start, &contents)
    }
}
