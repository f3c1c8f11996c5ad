//! Gathers the rows of a spreadsheet into parts that can be read on their own.

use std::cell::Cell;

use super::part::{Part, Row};
use super::source::{Sink, Stop};
use super::spans::{Mark, mark};

/// After this many blocks of nine rows with cells, the rows so far can be settled on their own.
const SURE_BLOCKS: usize = 32;
/// No grid reaches over this many empty rows.
const WIDEST_MARGIN: usize = 11;

/// The rows whose reading may still depend on those to come.
#[derive(Default)]
pub(super) struct Sheet {
    rows: Vec<Row>,
    /// The rows with cells at the end.
    run: usize,
    /// The runs of nine since the last longer one.
    blocks: usize,
    /// Some puzzles have no row between them.
    has_long_run: bool,
    /// The empty rows at the end.
    margin: usize,
    /// Unlike the rest, this holds for the whole sheet.
    has_spacers: Cell<bool>,
}

impl Sheet {
    /// Tells whether the rows above `row` have been settled.
    pub(super) fn add(&mut self, row: Row, sink: Sink<'_>) -> Result<bool, Stop> {
        // A spreadsheet may end in a million empty rows. Only those next to a grid matter.
        let is_far_below = self.margin == 2 * WIDEST_MARGIN;
        if is_far_below {
            let below = self.rows.split_off(self.rows.len() - WIDEST_MARGIN);
            self.finish(sink)?;
            (self.rows, self.margin) = (below, WIDEST_MARGIN);
        }
        let mark = match self.rows.last() {
            Some(above) if row.follows(above) => Mark::Cells,
            _ => mark(&row.fields),
        };
        match (mark, self.run) {
            (Mark::Cells, _) | (_, ..9) => {}
            (_, 9) => self.blocks += 1,
            _ => self.blocks = 0,
        }
        self.has_long_run |= self.run > 9;
        let is_stack = self.is_stack();
        let is_gap = self.blocks == SURE_BLOCKS;
        let is_settled = mark == Mark::Heading || is_gap || is_stack;
        if is_settled {
            self.finish(sink)?;
        }
        self.run = if mark == Mark::Cells { self.run + 1 } else { 0 };
        // The gap that ends the settled rows must not pass for the first row of the next grid.
        if !(is_gap && mark == Mark::Empty) {
            self.margin = if mark == Mark::Empty {
                self.margin + 1
            } else {
                0
            };
            self.rows.push(row);
        }
        Ok(is_settled || is_far_below)
    }

    /// Whether the rows are enough whole puzzles with no row between them. With more than a heading
    /// above them, such puzzles may start at any row.
    fn is_stack(&self) -> bool {
        let Some(above @ ..=1) = self.rows.len().checked_sub(9 * SURE_BLOCKS) else {
            return false;
        };
        let (heading, rows) = (self.rows[..above].last(), &self.rows[above..]);
        let marks = &marks(rows);
        // Empty rows hide where a puzzle ends, so then only reading them tells.
        self.run == rows.len()
            || (self.has_long_run
                && Part {
                    rows,
                    marks,
                    heading,
                    has_spacers: &self.has_spacers,
                }
                .stacked(true)
                .is_some())
    }

    pub(super) fn finish(&mut self, sink: Sink<'_>) -> Result<(), Stop> {
        let Self {
            rows, has_spacers, ..
        } = std::mem::take(self);
        self.has_spacers = has_spacers;
        let mut start = 0;
        for marks in marks(&rows).split(|&mark| mark == Mark::Heading) {
            let heading = rows[..start].last();
            let part = Part {
                rows: &rows[start..][..marks.len()],
                marks,
                heading,
                has_spacers: &self.has_spacers,
            };
            part.puzzles()
                .into_iter()
                .try_for_each(|(line, found)| sink(line, found))?;
            start += marks.len() + 1;
        }
        Ok(())
    }
}

fn marks(rows: &[Row]) -> Vec<Mark> {
    let mut marks: Vec<_> = rows.iter().map(|row| mark(&row.fields)).collect();
    for below in (1..rows.len()).filter(|&below| rows[below].follows(&rows[below - 1])) {
        marks[below - 1..=below].fill(Mark::Cells);
    }
    marks
}
