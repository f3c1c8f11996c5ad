//! How a finder divides its work, so that no call takes long.

use heapless::Vec;

use super::deduction::{Deduction, Effect, Form};
use crate::sudoku::logic::board::Candidates;
use crate::sudoku::logic::scale::{Rating, Technique};
use crate::sudoku::values::{Cell, Digit, Unit};

/// The most pieces in a pattern that is explored: the cells of a unique loop.
pub(super) const MOST_PIECES: usize = 8;

/// Where a finder is to look, and what it has found.
#[derive(Clone)]
pub(super) struct Cursor {
    /// Which digit, unit or cell, as the finder divides the board.
    pub(super) part: u8,
    /// The pieces of the pattern being built. The part is unfinished while there are any.
    pub(super) path: Vec<u8, MOST_PIECES, u8>,
    /// The lowest-rated find so far, unless its rating is zero.
    pub(super) best: Deduction,
}

/// A finder's verdict: `Some` if it has [offered](Cursor::offer) a better deduction. That is built
/// in place, so nothing large is handed up the stack.
pub(super) type Found = Option<()>;

impl Cursor {
    pub(super) const fn new() -> Self {
        Self {
            part: 0,
            path: Vec::new(),
            best: Deduction::NONE,
        }
    }

    pub(super) fn digit(&self) -> Option<Digit> {
        Digit::new(self.part + 1)
    }

    pub(super) fn unit(&self) -> Option<Unit> {
        Unit::ALL.get(usize::from(self.part)).copied()
    }

    pub(super) fn cell(&self) -> Option<Cell> {
        Cell::from_index(self.part.into())
    }

    pub(super) fn has_find(&self) -> bool {
        self.best.rating != Rating::ZERO
    }

    /// Whether `technique`, with so many tenths on top, would beat the best so far.
    pub(super) fn wants(&self, technique: Technique, tenths: u8) -> bool {
        !self.has_find() || technique.rating().plus(tenths) < self.best.rating
    }

    /// Takes `effect` as the best so far, unless it changes nothing or is not wanted. The finder
    /// then fills in the pattern.
    // Out of line, the finders share it.
    #[inline(never)]
    pub(super) fn offer(
        &mut self,
        board: &Candidates,
        (technique, tenths): (Technique, u8),
        form: Form,
        effect: &Effect,
    ) -> Option<&mut Deduction> {
        self.wants(technique, tenths).then_some(())?;
        effect.matters(board)?;
        let best = &mut self.best;
        *best = Deduction::NONE;
        (best.technique, best.rating) = (technique, technique.rating().plus(tenths));
        (best.form, best.effect) = (form, *effect);
        Some(best)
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
        judge: impl Fn(&mut Self) -> Found,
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
        let mut from = 0;
        while piece(&self.path, from).is_none_or(|next| self.path.push(next).is_err()) {
            from = self.path.pop()? + 1;
        }
        Some(())
    }
}
