//! The one walk up a ladder.

use super::cursor::Cursor;
use super::deduction::{Deduction, Effect};
use super::ladder::{Parts, Rung};
use crate::sudoku::logic::board::{Candidate, Candidates, UnitSet};
use crate::sudoku::logic::scale::{Rating, Technique};
use crate::sudoku::values::{CellSet, DigitSet};

/// What a slice of looking came to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Progress {
    Pending,
    Found,
    Exhausted,
}

/// A walk up a ladder, to the lowest-rated deduction of the first rung that has any.
///
/// Changes to the board go through it, so that it need not look twice where nothing has changed.
#[derive(Clone)]
pub(crate) struct Climb {
    height: u8,
    cursor: Cursor,
    /// For each digit and each unit, the rating of the highest rung that found nothing in it.
    bare_digits: [Rating; 9],
    bare_units: [Rating; 27],
}

impl Climb {
    pub(crate) const fn new() -> Self {
        Self {
            height: 0,
            cursor: Cursor::new(),
            bare_digits: [Rating::ZERO; 9],
            bare_units: [Rating::ZERO; 27],
        }
    }

    /// Starts on another board.
    pub(crate) fn reset(&mut self) {
        (self.bare_digits, self.bare_units) = ([Rating::ZERO; 9], [Rating::ZERO; 27]);
        self.restart();
    }

    /// Goes to the foot of a ladder.
    pub(crate) fn restart(&mut self) {
        (self.height, self.cursor.part) = (0, 0);
        self.cursor.path.clear();
        self.cursor.best.rating = Rating::ZERO;
    }

    /// What a step has [`Found`](Progress::Found).
    pub(crate) const fn deduction(&self) -> &Deduction {
        &self.cursor.best
    }

    /// The rating of the [`deduction`](Self::deduction), even while a lower one is still sought.
    pub(crate) fn best_so_far(&self) -> Option<Rating> {
        self.cursor.has_find().then_some(self.cursor.best.rating)
    }

    /// The least that the next deduction can rate.
    pub(crate) fn floor(&self, ladder: &[Rung]) -> Rating {
        let rung = ladder.get(usize::from(self.height));
        rung.map_or(Rating::BEYOND, |rung| rung.technique.rating())
    }

    /// Goes up past the rungs that are `needless`. It must say the same until the next restart.
    pub(crate) fn pass_over(&mut self, ladder: &[Rung], needless: impl Fn(Technique) -> bool) {
        let ahead = ladder.iter().skip(self.height.into());
        self.height += ahead.take_while(|rung| needless(rung.technique)).count() as u8;
    }

    /// Does a slice of work on one rung.
    pub(crate) fn step(&mut self, ladder: &[Rung], board: &Candidates) -> Progress {
        let Some(rung) = ladder.get(usize::from(self.height)) else {
            return Progress::Exhausted;
        };
        let (cursor, rating) = (&mut self.cursor, rung.technique.rating());
        let (bare, parts): (&mut [Rating], u8) = match rung.parts {
            Parts::Digits => (&mut self.bare_digits, 9),
            Parts::Units => (&mut self.bare_units, 27),
            Parts::Starts(count) => (&mut [], count),
        };
        while cursor.part < parts {
            let bare = bare.get_mut(usize::from(cursor.part));
            if bare.as_ref().is_some_and(|bare| **bare >= rating) {
                cursor.part += 1;
                continue;
            }
            if (rung.find)(board, cursor, rung.technique, rung.size).is_some() {
                // The same part may hold a lower-rated one.
                let is_lowest = cursor.best.rating == rating;
                return if is_lowest {
                    Progress::Found
                } else {
                    Progress::Pending
                };
            }
            if cursor.path.is_empty() {
                cursor.part += 1;
                if let Some(bare) = bare.filter(|_| !cursor.has_find()) {
                    *bare = rating;
                }
            }
            // Singles and locked digits are quick enough for the whole board to be one slice.
            if rung.size != 1 {
                return Progress::Pending;
            }
        }
        if cursor.has_find() {
            return Progress::Found;
        }
        (self.height, cursor.part) = (self.height + 1, 0);
        Progress::Pending
    }

    /// Applies the deduction that was found, and restarts.
    // Out of line, its locals do not lie under the finders' stack.
    #[inline(never)]
    pub(crate) fn take(&mut self, board: &mut Candidates) {
        match self.cursor.best.effect {
            Effect::Place(cell, digit) => self.place(board, (cell, digit)),
            effect @ (Effect::Remove(_, digits) | Effect::Claim(_, digits)) => {
                for digit in digits {
                    let losers = effect.losers(digit, board);
                    board.places[digit] = board.places[digit] - losers;
                    self.forget(losers, digit.into());
                }
            }
        }
        self.restart();
    }

    pub(crate) fn place(&mut self, board: &mut Candidates, (cell, digit): Candidate) {
        let losers = board.open(digit) & cell.peers();
        self.forget(losers | cell.into(), board.get(cell));
        board.place(cell, digit);
    }

    pub(crate) fn remove(&mut self, board: &mut Candidates, (cell, digit): Candidate) {
        self.forget(cell.into(), digit.into());
        board.remove(cell, digit);
    }

    /// Notes that `digits` have changed, in some of `cells`.
    fn forget(&mut self, cells: CellSet, digits: DigitSet) {
        for digit in digits {
            self.bare_digits[digit.index()] = Rating::ZERO;
        }
        let mut units = UnitSet::touching(cells);
        while let Some(bare) = units
            .pop_index()
            .and_then(|index| self.bare_units.get_mut(index))
        {
            *bare = Rating::ZERO;
        }
    }
}
