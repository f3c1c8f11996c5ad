//! Gathers rows into a nine-row puzzle.

use super::line::Row;
use super::outcome::{Entry, ReadError, ReadErrorKind};
use crate::sudoku::values::{Cell, Grid};

/// The puzzle or error that a line has completed, if any.
pub(super) type Ended = Option<Result<Entry, ReadError>>;

// `rules` and `empty_lines` have a bit for each place: 0 under the latest row, 9 above nine rows.
const BETWEEN_NINE_ROWS: u16 = 0b01_1111_1110;
const BETWEEN_BANDS: u16 = 0b00_0100_1000;

/// The rows since the last puzzle ended.
#[derive(Clone, Default)]
pub(super) struct Block {
    grid: Grid,
    rows: u32,
    first_line: u32,
    /// The first broken row. Unlike `None`, an empty `Vec` is all zeros.
    fault: heapless::Vec<ReadError, 1>,
    /// How many bars part the fields of a row, or 0.
    bars: usize,
    /// The label of the latest row, or 0.
    label: u8,
    rules: u16,
    empty_lines: u16,
    /// Bit `n` is set if line `n` of the puzzle is nine dashes. `rows` does not count those.
    dashes: u16,
    has_dashes_as_blanks: bool,
    has_bare_row: bool,
    has_slashes: bool,
    may_start_with_caption: bool,
    /// A puzzle broke off. What follows may be its other bands, and with an empty line after every
    /// band, they would join the first bands of the next puzzle.
    is_adrift: bool,
}

impl Block {
    pub(super) const NEW: Self = Self {
        grid: Grid::EMPTY,
        rows: 0,
        first_line: 0,
        fault: heapless::Vec::new(),
        bars: 0,
        label: 0,
        rules: 0,
        empty_lines: 0,
        dashes: 0,
        has_dashes_as_blanks: false,
        has_bare_row: false,
        has_slashes: false,
        may_start_with_caption: false,
        is_adrift: false,
    };

    /// Adds a row, which may be the first of the next puzzle. `opens_list` counts as a rule above.
    pub(super) fn row(&mut self, row: &Row, opens_list: bool, line: u32) -> Ended {
        // `5.6/5.6/3.2` has nine cells too, but is a row only among rows with slashes.
        let is_unlike = self.rows > 0 && row.has_slashes != self.has_slashes;
        let ended = match row.is_named || (row.is_caption && (self.height() == 9 || is_unlike)) {
            true => self.title(),
            false => opens_list.then(|| self.rule()).flatten(),
        };
        let starts_anew = self.rows == 1 && (is_unlike || row.labelled.is_some());
        self.drop_caption(self.rows == 9 || starts_anew);
        if self.rows == 0 {
            (self.first_line, self.may_start_with_caption) = (line, row.is_caption);
        }
        if self.rows > 0 || !row.is_caption || row.cells.is_ok() {
            self.add(row, line);
        }
        ended
    }

    fn add(&mut self, row: &Row, line: u32) {
        let may_have_label = self.label != 0 || self.rows == 0;
        let labelled = (row.labelled).filter(|&(label, _)| may_have_label && label > self.label);
        // A framed row that lost two cells looks like a whole row without a frame.
        let has_other_bars = self.bars != 0 && row.bars != 0 && self.bars != row.bars;
        let fault = match labelled.map_or(row.cells, |(_, cells)| Ok(cells)) {
            // If the second row has no label, the first had a cell too many.
            _ if labelled.is_none() && self.label != 0 => Some(match self.rows {
                1 => (self.first_line, ReadErrorKind::RowLength { found: 10 }),
                _ => (line, ReadErrorKind::Label),
            }),
            Err(kind) => Some((line, kind)),
            Ok(cells) => {
                let places = Cell::all().skip(9 * self.rows.min(9) as usize);
                (places.zip(cells)).for_each(|(cell, digit)| self.grid.set(cell, digit));
                has_other_bars.then_some((line, ReadErrorKind::UnevenBars))
            }
        };
        // Only the first fault has room, and only it is reported.
        fault.map(|(line, kind)| self.fault.push(ReadError { line, kind }));
        self.label = labelled.map_or(self.label, |(label, _)| label);
        (self.rows, self.bars) = (self.rows.saturating_add(1), self.bars.max(row.bars));
        (self.rules, self.empty_lines) = (self.rules << 1, self.empty_lines << 1);
        self.has_dashes_as_blanks |= row.has_dashes;
        (self.has_bare_row, self.has_slashes) = (self.has_bare_row | row.is_bare, row.has_slashes);
    }

    /// Moves the rows up over what may be a caption, if they add up without it.
    fn drop_caption(&mut self, adds_up: bool) {
        if adds_up && self.may_start_with_caption {
            let moves = Cell::all().zip(Cell::all().skip(9));
            moves.for_each(|(cell, below)| self.grid.set(cell, self.grid.get(below)));
            (self.rows, self.bars, self.may_start_with_caption) = (self.rows - 1, 0, false);
        }
    }

    /// A rule ends a whole puzzle, unless rules stand so that rows of two may have made it whole.
    pub(super) fn rule(&mut self) -> Ended {
        self.rules |= 1;
        let shape = (self.height(), self.rows, self.rules & BETWEEN_NINE_ROWS);
        let is_whole = matches!(shape, (_, 9, BETWEEN_BANDS) | (_, 9.., 0) | (9, ..9, _));
        is_whole.then(|| self.empty_line()).flatten()
    }

    pub(super) fn dashes(&mut self) -> Ended {
        self.rules |= 1;
        self.dashes |= 1 << self.rows_and_dashes().min(u16::BITS - 1);
        (self.rows >= 9).then(|| self.rule()).flatten()
    }

    /// An empty line ends the puzzle, except between its bands.
    pub(super) fn empty_line(&mut self) -> Ended {
        self.drop_caption(matches!(self.rows, 1 | 4 | 7));
        self.empty_lines |= 1;
        match (self.rows, self.rows_and_dashes(), self.has_dashes_as_blanks) {
            (_, 3 | 6, true) => None,
            // The rows make bands without the dashes, so those are rules.
            (3 | 6, ..8, _) | (3 | 6, _, false) => {
                self.dashes = 0;
                None
            }
            (0, ..) => self.end(self.is_adrift),
            _ => self.end(!self.is_about_whole() || self.may_be_spliced()),
        }
    }

    /// A title ends the puzzle, and marks the start of the next unless it cuts into a band.
    pub(super) fn title(&mut self) -> Ended {
        self.drop_caption(self.rows == 1);
        self.end(self.rows > 0 && !self.is_about_whole() && self.empty_lines & 1 == 0)
    }

    /// An unknown line ends the puzzle. It may have been a row, unless the puzzle was complete.
    pub(super) fn unknown(&mut self) -> Ended {
        self.end(!self.is_about_whole() || self.is_adrift)
    }

    fn rows_and_dashes(&self) -> u32 {
        self.rows.saturating_add(self.dashes.count_ones())
    }

    /// The number of rows. Lines of dashes are rows where that makes nine, and else rules.
    fn height(&self) -> u32 {
        let are_rows = self.has_dashes_as_blanks && self.rows_and_dashes() == 9;
        if are_rows { 9 } else { self.rows }
    }

    fn may_be_spliced(&self) -> bool {
        self.is_adrift && self.empty_lines > 1
    }

    /// Whether the rows are one puzzle, give or take a row, so that the next starts after them.
    fn is_about_whole(&self) -> bool {
        matches!(self.height(), 8..=10)
    }

    fn end(&mut self, is_adrift: bool) -> Ended {
        let fault = self.fault.pop().map(Err);
        let ended = fault.or((self.rows > 0).then(|| Entry::at(self.first_line, self.puzzle())));
        *self = Self::NEW;
        self.is_adrift = is_adrift;
        ended
    }

    fn puzzle(&self) -> Result<Grid, ReadErrorKind> {
        match self.height() {
            9 if self.may_be_spliced() => Err(ReadErrorKind::UnclearStart),
            9 if self.rows == 9 => Ok(self.grid),
            9 => {
                let mut grid = Grid::EMPTY;
                let places = Cell::all().filter(|cell| self.dashes >> cell.row() & 1 == 0);
                (places.zip(Cell::all())).for_each(|(to, from)| grid.set(to, self.grid.get(from)));
                Ok(grid)
            }
            found @ 10.. if self.has_bare_row => Err(ReadErrorKind::SpacerRow { found }),
            found => Err(ReadErrorKind::RowCount { found }),
        }
    }
}
