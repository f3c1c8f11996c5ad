//! What a finder works with, and how it divides its work so that no call takes long.

use heapless::Vec;

use super::effect::Effect;
use super::nets::Nets;
use crate::sudoku::logic::board::Candidates;
use crate::sudoku::logic::hint::{Form, Hint, Role};
use crate::sudoku::logic::scale::{Technique, TechniqueSet};
use crate::sudoku::values::{CellSet, Digit, DigitSet, Unit};

/// The most pieces in a pattern that is explored: the cells of a unique loop.
pub(super) const MOST_PIECES: usize = 8;

/// How much of some work makes a slice: on most chips, and on the smallest, which share the sets'
/// helpers and so take longer.
pub(super) const fn in_a_slice(on_most: u8, on_the_smallest: u8) -> u8 {
    if cfg!(target_has_atomic = "32") {
        on_most
    } else {
        on_the_smallest
    }
}

/// How far a finder has come.
#[derive(Clone)]
pub(crate) struct Cursor {
    /// Which digit, unit or cell, as the finder divides the board.
    pub(crate) part: u8,
    /// Whether that part takes another call.
    pub(crate) is_midway: bool,
    /// Whether the hint is the lowest-rated find so far.
    pub(crate) has_find: bool,
    /// The digits that have every place in a spread. It outlasts a rung, until the digit changes.
    pub(crate) settled: DigitSet,
    /// The places of the digit in hand that may be in no spread.
    pub(super) doubted: CellSet,
    /// The cells with two candidates, as of the latest rung of wings.
    pub(crate) pairs: CellSet,
    /// The positions of the wing's body to go on from.
    pub(super) group: u16,
    /// The pieces of the pattern being built.
    pub(super) path: Vec<u8, MOST_PIECES, u8>,
}

impl Cursor {
    pub(crate) const fn new() -> Self {
        Self {
            part: 0,
            is_midway: false,
            has_find: false,
            settled: DigitSet::EMPTY,
            doubted: CellSet::EMPTY,
            pairs: CellSet::EMPTY,
            group: 0,
            path: Vec::new(),
        }
    }

    pub(crate) fn reset(&mut self) {
        (self.part, self.is_midway, self.has_find) = (0, false, false);
        self.path.clear();
    }
}

/// One call of a finder.
pub(crate) struct Scan<'a> {
    pub(crate) board: &'a Candidates,
    /// The rung's technique and size.
    pub(crate) technique: Technique,
    pub(crate) size: u8,
    pub(crate) wanted: &'a TechniqueSet,
    pub(crate) cursor: &'a mut Cursor,
    pub(crate) hint: &'a mut Hint,
    /// Only a tutor has memory for them.
    pub(crate) nets: Option<&'a mut Nets>,
}

/// A finder's verdict: `Some` if it has written a better hint. That is built in place, so nothing
/// large is handed up the stack.
pub(super) type Found = Option<()>;

/// A technique, and the tenths that a step adds to its rating.
pub(super) type Rated = (Technique, u8);

impl Scan<'_> {
    pub(super) fn digit(&self) -> Option<Digit> {
        Digit::new(self.cursor.part + 1)
    }

    pub(super) fn unit(&self) -> Option<Unit> {
        Unit::ALL.get(usize::from(self.cursor.part)).copied()
    }

    /// Whether such a step is wanted, and would beat the best so far. An empty rectangle beats the
    /// pattern that it is a case of.
    pub(super) fn wants(&self, (technique, tenths): Rated) -> bool {
        let rank = |technique, rating| (rating, technique != Technique::EmptyRectangle);
        let best = rank(self.hint.technique(), self.hint.rating());
        self.wanted.contains(technique)
            && (!self.cursor.has_find || rank(technique, technique.rating().plus(tenths)) < best)
    }

    /// [`offer_as`](Self::offer_as) the rung's own technique.
    pub(super) fn offer(
        &mut self,
        form: Form,
        pattern: &(CellSet, DigitSet),
        effect: &Effect,
    ) -> Found {
        self.offer_as((self.technique, 0), form, pattern, effect)
    }

    /// Makes the hint this step, unless it changes nothing or is not wanted. The finder then adds
    /// the units, and the roles other than member.
    // Out of line, the finders share it.
    #[inline(never)]
    pub(super) fn offer_as(
        &mut self,
        rated: Rated,
        form: Form,
        (cells, digits): &(CellSet, DigitSet),
        effect: &Effect,
    ) -> Found {
        let board = self.board;
        let placement = match *effect {
            Effect::Place(cell, digit) => Some((cell, digit)),
            _ => None,
        };
        let is_lost = |digit| !effect.losers(digit, board).is_empty();
        (placement.is_some() || effect.digits().iter().any(is_lost)).then_some(())?;
        self.wants(rated).then_some(())?;

        self.cursor.has_find = true;
        let hint = &mut *self.hint;
        hint.start(rated.0, rated.0.rating().plus(rated.1), form);
        (hint.cells, hint.digits, hint.placement) = (*cells, *digits, placement);
        hint.rest_on_all(board, cells, *digits, Role::Member);
        for digit in effect.digits() {
            hint.remove(effect.losers(digit, board), digit);
        }
        Some(())
    }

    /// Gives `role` to each of `digits` in `cells`.
    pub(super) fn cast(&mut self, role: Role, cells: &CellSet, digits: DigitSet) {
        self.hint.rest_on_all(self.board, cells, digits, role);
    }

    /// Goes on with a depth-first walk over patterns, and stops at a find or after some `paths`.
    ///
    /// `piece` gives the first piece from some number on that can extend a path. `judge` looks at
    /// each path, and after a find at the same one again, which may hold a better one.
    // In line, it adds no frame between a finder and its judge.
    #[inline(always)]
    pub(super) fn explore(
        &mut self,
        paths: u8,
        piece: &dyn Fn(&[u8], u8) -> Option<u8>,
        mut judge: impl FnMut(&mut Self) -> Found,
    ) -> Found {
        for _ in 0..paths {
            if judge(self).is_some() {
                return Some(());
            }
            self.next_path(piece)?;
        }
        None
    }

    // Out of line, the locals of `piece` do not lie under the judge's.
    #[inline(never)]
    fn next_path(&mut self, piece: &dyn Fn(&[u8], u8) -> Option<u8>) -> Option<()> {
        let Cursor {
            path, is_midway, ..
        } = self.cursor;
        *is_midway = false;
        let mut from = 0;
        while piece(path, from).is_none_or(|next| path.push(next).is_err()) {
            from = path.pop()? + 1;
        }
        *is_midway = true;
        Some(())
    }
}
