//! The one walk up a ladder.

use super::board::{Candidates, UnitSet};
use super::hint::Hint;
use super::scale::Rating;
use super::techniques::{Cursor, Ladder, Nets, Parts, Rung, Scan};
use crate::sudoku::values::{CellSet, DigitSet};

/// What a slice of looking came to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Progress {
    Pending,
    /// The hint is the step.
    Found,
    Exhausted,
}

/// Walks up a ladder, to the lowest-rated step of the first rung that has any.
///
/// The board changes only through it, so that it need not look twice where nothing has changed.
#[derive(Clone)]
pub(super) struct Engine {
    board: Candidates,
    height: u8,
    cursor: Cursor,
    /// For each digit and each unit, how many rungs are known to find nothing in it.
    bare_digits: [u8; 9],
    bare_units: [u8; 27],
}

impl Engine {
    pub(super) const fn new() -> Self {
        Self {
            board: Candidates::NONE,
            height: 0,
            cursor: Cursor::new(),
            bare_digits: [0; 9],
            bare_units: [0; 27],
        }
    }

    pub(super) const fn board(&self) -> &Candidates {
        &self.board
    }

    /// Forgets all that it knows, and lends the board to be written anew.
    pub(super) fn reset(&mut self) -> &mut Candidates {
        (self.bare_digits, self.bare_units) = ([0; 9], [0; 27]);
        self.cursor.settled = DigitSet::EMPTY;
        self.climb_to(0);
        &mut self.board
    }

    fn climb_to(&mut self, height: u8) {
        self.height = height;
        self.cursor.reset();
    }

    /// Whether the hint is a step, even while a lower-rated one is still sought.
    pub(super) const fn has_find(&self) -> bool {
        self.cursor.has_find
    }

    /// The least that the next step can rate.
    pub(super) fn floor(&self, rungs: &[Rung]) -> Rating {
        let rung = rungs.get(usize::from(self.height));
        rung.map_or(Rating::BEYOND, |rung| rung.technique.rating())
    }

    /// Does a slice of work on one rung. `hint` must be the same one until a step is applied.
    pub(super) fn step(
        &mut self,
        ladder: &Ladder,
        hint: &mut Hint,
        nets: Option<&mut Nets>,
    ) -> Progress {
        let Some(rung) = ladder.rungs.get(usize::from(self.height)) else {
            return Progress::Exhausted;
        };
        let (bare, parts): (&mut [u8], u8) = match rung.parts {
            _ if self.cursor.part == 0 && !ladder.wants(rung) => (&mut [], 0),
            Parts::Digits => (&mut self.bare_digits, 9),
            Parts::Units => (&mut self.bare_units, 27),
            Parts::Bodies => {
                self.note_pairs();
                (&mut self.bare_units, 27)
            }
            Parts::Starts(count) => (&mut [], count),
        };
        let scan = &mut Scan {
            board: &self.board,
            technique: rung.technique,
            size: rung.size,
            wanted: &ladder.wanted,
            cursor: &mut self.cursor,
            hint,
            nets,
        };
        while scan.cursor.part < parts {
            let bare = bare.get_mut(usize::from(scan.cursor.part));
            if bare.as_ref().is_some_and(|bare| **bare > self.height) {
                scan.cursor.part += 1;
                continue;
            }
            if (rung.find)(scan).is_some() {
                // The same part may hold a lower-rated one.
                return match scan.hint.rating() == rung.technique.rating() {
                    true => Progress::Found,
                    false => Progress::Pending,
                };
            }
            if !scan.cursor.is_midway {
                scan.cursor.part += 1;
                if let Some(bare) = bare.filter(|_| !scan.cursor.has_find) {
                    *bare = self.height + 1;
                }
            }
            // Singles and locked digits are quick enough for the whole board to be one slice.
            if rung.size != 1 {
                return Progress::Pending;
            }
        }
        if self.cursor.has_find {
            return Progress::Found;
        }
        self.climb_to(self.height + 1);
        Progress::Pending
    }

    /// A new cell with two candidates can make a wing of a body in any unit.
    // Out of line, here and below, its locals do not lie under the finders' stack.
    #[inline(never)]
    fn note_pairs(&mut self) {
        if self.cursor.part == 0 {
            let known = core::mem::replace(&mut self.cursor.pairs, self.board.with_exactly(2));
            if !(self.cursor.pairs - known).is_empty() {
                for bare in &mut self.bare_units {
                    *bare = self.height.min(*bare);
                }
            }
        }
    }

    /// Takes a step, and goes to the foot of the ladder.
    #[inline(never)]
    pub(super) fn apply(&mut self, hint: &Hint) {
        let (mut cells, mut digits) = (CellSet::EMPTY, DigitSet::EMPTY);
        if let Some((cell, digit)) = hint.placement() {
            (cells, digits) = (self.board.open(digit) & cell.peers(), self.board.get(cell));
            cells.insert(cell);
        }
        for (cell, digit) in hint.removals() {
            cells.insert(cell);
            digits.insert(digit);
        }
        self.cursor.settled = self.cursor.settled - digits;
        for digit in digits {
            self.bare_digits[digit.index()] = 0;
        }
        let mut units = UnitSet::touching(cells);
        while let Some(bare) = (units.pop_index()).and_then(|at| self.bare_units.get_mut(at)) {
            *bare = 0;
        }
        hint.apply(&mut self.board);
        self.climb_to(0);
    }
}
