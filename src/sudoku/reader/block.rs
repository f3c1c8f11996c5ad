//! Gathers rows into a nine-row puzzle.

use super::line::Row;
use super::{Entry, ReadError, ReadErrorKind};
use crate::sudoku::values::{Cell, Grid};

/// The rows since the last puzzle ended.
#[derive(Clone, Debug)]
pub(super) struct Block {
    grid: Grid,
    rows: u32,
    first_line: u32,
    /// The first broken row. Unlike `None`, an empty `Vec` is all zeros.
    fault: heapless::Vec<ReadError, 1>,
    /// How many bars part the fields of a row, or 0.
    bars: usize,
    has_bare_row: bool,
    /// An empty line follows the latest row.
    is_at_gap: bool,
    /// An empty line stands between two of the rows.
    has_gap: bool,
    /// A puzzle broke off. What follows may be its other bands, and with an empty line after every
    /// band, they would join the first bands of the next puzzle.
    is_adrift: bool,
}

impl Block {
    pub(super) const fn new() -> Self {
        Self {
            grid: Grid::EMPTY,
            rows: 0,
            first_line: 0,
            fault: heapless::Vec::new(),
            bars: 0,
            has_bare_row: false,
            is_at_gap: false,
            has_gap: false,
            is_adrift: false,
        }
    }

    pub(super) fn add(&mut self, row: &Row, line: u32) {
        if self.rows == 0 {
            self.first_line = line;
        }
        // A framed row that lost two cells looks like a whole row without a frame.
        let has_other_bars = self.bars != 0 && row.bars != 0 && self.bars != row.bars;
        match row.cells {
            Ok(_) if has_other_bars => self.fail(ReadErrorKind::UnevenBars, line),
            Ok(cells) => {
                let places = Cell::all().skip(9 * self.rows.min(9) as usize);
                for (cell, digit) in places.zip(cells) {
                    self.grid.set(cell, digit);
                }
            }
            Err(kind) => self.fail(kind, line),
        }
        self.rows = self.rows.saturating_add(1);
        self.bars = self.bars.max(row.bars);
        self.has_bare_row |= row.is_bare;
        self.has_gap |= self.is_at_gap;
        self.is_at_gap = false;
    }

    fn fail(&mut self, kind: ReadErrorKind, line: u32) {
        // Only the first fault has room, and only it is reported.
        self.fault.push(ReadError { line, kind }).ok();
    }

    /// An empty line ends the puzzle, except between its bands.
    pub(super) fn gap(&mut self) -> Option<Result<Entry, ReadError>> {
        if matches!(self.rows, 3 | 6) {
            self.is_at_gap = true;
            return None;
        }
        let is_adrift = match self.rows {
            0 => self.is_adrift,
            _ => !self.is_about_whole() || (self.is_adrift && self.has_gap),
        };
        self.end(is_adrift)
    }

    /// A title ends the puzzle, and marks the start of the next unless it cuts into a band.
    pub(super) fn title(&mut self) -> Option<Result<Entry, ReadError>> {
        self.end(self.rows > 0 && !self.is_about_whole() && !self.is_at_gap)
    }

    /// An unknown line ends the puzzle. It may have been a row, unless the puzzle was complete.
    pub(super) fn unknown(&mut self) -> Option<Result<Entry, ReadError>> {
        self.end(!self.is_about_whole() || self.is_adrift)
    }

    /// Whether the rows are one puzzle, give or take a row, so that the next starts after them.
    fn is_about_whole(&self) -> bool {
        matches!(self.rows, 8..=10)
    }

    fn end(&mut self, is_adrift: bool) -> Option<Result<Entry, ReadError>> {
        let result = (self.rows > 0).then(|| self.result());
        *self = Self::new();
        self.is_adrift = is_adrift;
        result
    }

    fn result(&self) -> Result<Entry, ReadError> {
        if let Some(&fault) = self.fault.first() {
            return Err(fault);
        }
        let grid = match self.rows {
            9 if self.is_adrift && self.has_gap => Err(ReadErrorKind::UnclearStart),
            9 => Ok(self.grid),
            found @ 10.. if self.has_bare_row => Err(ReadErrorKind::SpacerRow { found }),
            found => Err(ReadErrorKind::RowCount { found }),
        };
        Entry::at(self.first_line, grid)
    }
}
