//! Seeks the next step that a player would see.
//!
//! A right move can spoil a unique rectangle that the puzzle needs. So before it tries anything
//! diabolical, the seeker *retraces* its way from the givens, in silence, as far as the first step
//! that the player has not made. That way no game needs more than its puzzle's grade.

use super::board::Candidates;
use super::engine::{Engine, Progress};
use super::hint::Hint;
use super::position::{Marks, Position};
use super::scale::{Grade, Rating, Technique, TechniqueSet};
use super::techniques::{Ladder, Nets, PLAIN, Rung};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Phase {
    Unloaded,
    /// The next unit of work is [`Seeker::look`].
    Looking,
    /// Here and in the next two, it is [`Seeker::consult`]. Retracing is to start or end.
    Turning,
    /// The hint is a step, which the player may not see.
    Found,
    /// The hint enters a digit or erases a mark, and is yet to be applied.
    Showing,
    Solved,
    /// Logic has run out.
    Stuck,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Retracing {
    Possible,
    UnderWay,
    /// The player is past all that it would find.
    Useless,
}

/// It only borrows the player's position, and not while it looks. So a game's hint need not keep
/// one on the stack under the finders.
#[derive(Clone)]
pub(crate) struct Seeker {
    phase: Phase,
    retracing: Retracing,
    meaning: Marks,
    /// The first of the hardest steps so far, unless its rating is zero.
    hardest: (Rating, Technique),
    engine: Engine,
}

impl Seeker {
    /// All zeros.
    pub(crate) const fn new() -> Self {
        Self {
            phase: Phase::Unloaded,
            retracing: Retracing::Possible,
            meaning: Marks::Complete,
            hardest: (Rating::ZERO, Technique::LastCell),
            engine: Engine::new(),
        }
    }

    pub(crate) const fn phase(&self) -> Phase {
        self.phase
    }

    /// The candidates that the latest step was found among.
    pub(crate) const fn candidates(&self) -> &Candidates {
        self.engine.board()
    }

    /// The least that the step being sought can rate.
    pub(super) fn floor(&self, rungs: &[Rung]) -> Rating {
        self.engine.floor(rungs)
    }

    /// The hardest step, once they have solved the puzzle.
    pub(super) fn hardest(&self) -> Option<(Rating, Technique)> {
        (self.phase == Phase::Solved).then_some(self.hardest)
    }

    /// Starts from `position`. If that has a mistake, so will the steps.
    pub(crate) fn start(&mut self, position: &Position) {
        (self.meaning, self.hardest.0) = (position.meaning(), Rating::ZERO);
        // From the givens, the solve is its own retracing.
        let is_at_the_start = position.has_no_entries() && {
            position.write_start(self.engine.reset());
            self.engine.board() == position.shown()
        };
        self.retracing = match is_at_the_start {
            true => Retracing::Useless,
            false => Retracing::Possible,
        };
        self.set_out(position);
    }

    /// Looks for the next step anew, as it must on another ladder. One that is showing is dropped.
    pub(super) fn look_again(&mut self, position: &Position) {
        if self.phase != Phase::Unloaded {
            self.retracing = Retracing::Possible;
            self.set_out(position);
        }
    }

    /// [`look`](Self::look), with the plain techniques.
    pub(crate) fn look_plainly(&mut self, hint: &mut Hint) {
        self.look(&PLAIN, hint, None);
    }

    pub(super) fn look(&mut self, ladder: &Ladder, hint: &mut Hint, nets: Option<&mut Nets>) {
        // Has it tried all that sets a grade? A shorter ladder promises none.
        if self.retracing != Retracing::Useless
            && self.floor(ladder.rungs).grade() == Grade::Diabolical
            && ladder.wanted.includes(TechniqueSet::GRADED)
        {
            self.phase = Phase::Turning;
            return;
        }
        hint.marks = self.meaning;
        let is_seen = self.meaning == Marks::Complete && self.retracing != Retracing::UnderWay;
        self.phase = match self.engine.step(ladder, hint, nets) {
            Progress::Pending => Phase::Looking,
            Progress::Found if is_seen => Phase::Showing,
            Progress::Found => Phase::Found,
            Progress::Exhausted => Phase::Stuck,
        };
    }

    /// Turns, weighs a step or takes it. The `position` is kept up with the steps that are shown.
    // Out of line, its locals do not lie under the finders' stack.
    #[inline(never)]
    pub(crate) fn consult(&mut self, position: &mut Position, hint: &mut Hint) {
        let is_retracing = self.retracing == Retracing::UnderWay;
        if self.phase == Phase::Turning {
            self.retracing = match is_retracing {
                true => Retracing::Useless,
                false => Retracing::UnderWay,
            };
            return self.set_out(position);
        }
        let is_showing = self.phase == Phase::Showing;
        if !is_showing && position.is_changed_by(hint) {
            if is_retracing {
                hint.remove_only_from(&position.shown().places);
            }
            self.phase = Phase::Showing;
            return;
        }
        if (is_showing || !is_retracing) && hint.rating() > self.hardest.0 {
            self.hardest = (hint.rating(), hint.technique());
        }
        if is_showing {
            position.apply(hint);
        }
        if is_showing && is_retracing {
            return self.look_again(position);
        }
        self.engine.apply(hint);
        self.go_on();
    }

    /// Sets the board to the givens if it is retracing, and else to the player's candidates.
    fn set_out(&mut self, position: &Position) {
        match self.retracing {
            Retracing::UnderWay => position.write_start(self.engine.reset()),
            _ => position.write_candidates(self.engine.reset()),
        }
        self.go_on();
    }

    fn go_on(&mut self) {
        self.phase = match self.engine.board().blank().is_empty() {
            true => Phase::Solved,
            false => Phase::Looking,
        };
    }
}
