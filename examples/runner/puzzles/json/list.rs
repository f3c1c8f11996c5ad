//! What the values of one list or object add up to.

use crate::runner::puzzles::field::{self, MOST_OF_THE_CELLS, NO_CELL};
use crate::runner::puzzles::source::{Fault, Found};

/// A list with this many cells is meant as a row.
const MOST_OF_A_ROW: usize = 8;
/// A list with this many rows is meant as a grid.
const SOME_ROWS: usize = 4;

/// What is left of a value, once its whole puzzles have been passed on.
pub(super) enum Part {
    Cell(char),
    /// The cells of what may be a row.
    Row(String),
    /// Nine values that are not read as a row.
    Nine,
    Other,
}

#[derive(Default)]
pub(super) struct Contents {
    parts: Vec<Part>,
    cells: usize,
    rows: usize,
    others: usize,
}

impl Contents {
    pub(super) fn push(&mut self, part: Part) {
        match part {
            Part::Cell(_) => self.cells += 1,
            Part::Row(_) => self.rows += 1,
            Part::Nine | Part::Other => self.others += 1,
        }
        // A list of whole puzzles may be of any length.
        if self.others <= 81 {
            self.parts.push(part);
        }
    }

    fn len(&self) -> usize {
        self.cells + self.rows + self.others
    }

    fn is_flat(&self) -> bool {
        self.rows == 0 && self.cells > self.others
    }

    /// Whether there are 81 values, or nine times nine, whatever they are.
    pub(super) fn has_grid_shape(&self) -> bool {
        let is_nine = |part: &Part| matches!(part, Part::Row(_) | Part::Nine);
        self.len() == 81 || (self.len() == 9 && self.parts.iter().all(is_nine))
    }

    /// What is left of values that are neither a grid nor a row.
    pub(super) fn as_part(&self) -> Part {
        match self.len() {
            9 => Part::Nine,
            _ => Part::Other,
        }
    }

    pub(super) fn row(&self) -> Option<String> {
        let cell = |part: &Part| match part {
            Part::Cell(cell) => *cell,
            _ => NO_CELL,
        };
        (self.is_flat() && self.len() >= MOST_OF_A_ROW)
            .then(|| self.parts.iter().map(cell).collect())
    }

    /// The grid in a list of rows, or in a list of cells.
    pub(super) fn grid(&self) -> Option<Found> {
        let is_cells = self.cells >= MOST_OF_THE_CELLS || (self.is_flat() && self.len() == 81);
        let is_rows = self.rows >= SOME_ROWS && 2 * self.rows > self.len();
        (is_cells || is_rows).then(|| field::grid(&self.joined().map_err(Fault::Broken)?))
    }

    fn joined(&self) -> Result<String, String> {
        let mut cells = String::new();
        for (part, number) in self.parts.iter().zip(1..) {
            match part {
                Part::Cell(cell) => cells.push(*cell),
                Part::Row(row) if row.len() == 9 => cells += row,
                Part::Row(row) => {
                    let found = row.len();
                    return Err(format!("row {number} has {found} cells, but a row has 9"));
                }
                _ if cells.len() > number => return Err(format!("row {number} is not nine cells")),
                _ => cells.push(NO_CELL),
            }
        }
        Ok(cells)
    }
}
