//! A solve by logic from where a player stands.
//!
//! A right move can spoil a unique rectangle that the puzzle needs. So before it tries anything
//! diabolical, the solve *retraces* its way from the givens, in silence, as far as the first step
//! that the player has not made. That way no game needs more than its puzzle's grade.

use super::board::Candidates;
use super::engine::{Engine, Progress};
use super::hint::Hint;
use super::mistake::Mistake;
use super::position::Position;
use super::scale::{Grade, Rating, Technique, TechniqueSet};
use super::techniques::{Ladder, Nets, PLAIN, Rung};
use crate::sudoku::values::{Puzzle, Step};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Unloaded,
    Seeking,
    /// The hint changes nothing that the player sees, and is yet to be applied.
    Passing,
    /// The hint has been handed out, and is yet to be applied.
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

/// Hands out the steps that enter a digit or erase a mark, and takes the others in silence.
#[derive(Clone)]
pub(crate) struct Solve {
    phase: Phase,
    retracing: Retracing,
    /// The first of the hardest steps so far, unless its rating is zero.
    hardest: (Rating, Technique),
    /// The player's, with every step so far.
    position: Position,
    engine: Engine,
}

impl Solve {
    /// All zeros.
    pub(crate) const fn new() -> Self {
        Self {
            phase: Phase::Unloaded,
            retracing: Retracing::Possible,
            hardest: (Rating::ZERO, Technique::LastCell),
            position: Position::NONE,
            engine: Engine::new(),
        }
    }

    /// Starts from `position`, unless it has a mistake. Nothing changes then.
    pub(crate) fn load(&mut self, puzzle: &Puzzle, position: &Position) -> Result<(), Mistake> {
        if let Some(mistake) = position.mistake(&puzzle.solution()) {
            return Err(mistake);
        }
        self.position = *position;
        self.position.adopt_givens(puzzle);
        self.start();
        Ok(())
    }

    /// The position so far, which [`go_back_to`](Self::go_back_to) takes.
    pub(super) const fn position(&self) -> &Position {
        &self.position
    }

    /// Starts again from an earlier [`position`](Self::position).
    pub(super) fn go_back_to(&mut self, position: &Position) {
        self.position = *position;
        self.start();
    }

    fn start(&mut self) {
        self.hardest.0 = Rating::ZERO;
        // From the givens, the solve is its own retracing.
        let is_at_the_start = self.position.has_no_entries() && {
            self.retrace();
            self.engine.board() == self.position.shown()
        };
        self.resume(match is_at_the_start {
            true => Retracing::Useless,
            false => Retracing::Possible,
        });
    }

    /// Looks for the next step anew, as it must on another ladder. One that is showing is dropped.
    pub(super) fn look_again(&mut self) {
        if self.phase != Phase::Unloaded {
            self.resume(Retracing::Possible);
        }
    }

    /// The candidates that the latest step was found among.
    pub(crate) const fn candidates(&self) -> &Candidates {
        self.engine.board()
    }

    /// The least that the step being sought can rate.
    pub(super) fn floor(&self, rungs: &[Rung]) -> Rating {
        self.engine.floor(rungs)
    }

    pub(crate) fn is_showing(&self) -> bool {
        self.phase == Phase::Showing
    }

    /// The hardest step, once they have solved the puzzle.
    pub(super) fn hardest(&self) -> Option<(Rating, Technique)> {
        (self.phase == Phase::Solved).then_some(self.hardest)
    }

    /// [`step`](Self::step), with the plain techniques.
    pub(crate) fn step_plainly(&mut self, hint: &mut Hint, budget: u32) -> Step<()> {
        self.step(&PLAIN, hint, None, budget)
    }

    /// Does at most `budget` units of work, and stops early once `hint` is the next step.
    pub(super) fn step(
        &mut self,
        ladder: &Ladder,
        hint: &mut Hint,
        mut nets: Option<&mut Nets>,
        mut budget: u32,
    ) -> Step<()> {
        loop {
            match self.phase {
                Phase::Unloaded | Phase::Solved | Phase::Stuck => return Step::Done,
                _ if budget == 0 => return Step::Pending,
                Phase::Passing | Phase::Showing => self.take(hint),
                Phase::Seeking if self.is_at_a_turn(ladder) => self.turn(),
                Phase::Seeking => match self.engine.step(ladder, hint, nets.as_deref_mut()) {
                    Progress::Pending => {}
                    Progress::Found => self.consider(hint),
                    Progress::Exhausted => self.phase = Phase::Stuck,
                },
            }
            if self.is_showing() {
                return Step::Solution(());
            }
            budget -= 1;
        }
    }

    /// Whether the engine has tried all that sets a grade. A shorter ladder promises no grade.
    fn is_at_a_turn(&self, ladder: &Ladder) -> bool {
        self.retracing != Retracing::Useless
            && self.floor(ladder.rungs).grade() == Grade::Diabolical
            && ladder.wanted.includes(TechniqueSet::GRADED)
    }

    fn turn(&mut self) {
        match self.retracing {
            Retracing::Possible => self.retrace(),
            _ => self.resume(Retracing::Useless),
        }
    }

    // Out of line, here and below, its locals do not lie under the finders' stack.
    #[inline(never)]
    fn retrace(&mut self) {
        self.position.write_start(self.engine.reset());
        self.retracing = Retracing::UnderWay;
    }

    /// Goes on from the player's position.
    #[inline(never)]
    fn resume(&mut self, retracing: Retracing) {
        self.position.write_candidates(self.engine.reset());
        self.retracing = retracing;
        self.seek();
    }

    fn seek(&mut self) {
        self.phase = match self.engine.board().blank().is_empty() {
            true => Phase::Solved,
            false => Phase::Seeking,
        };
    }

    #[inline(never)]
    fn consider(&mut self, hint: &mut Hint) {
        self.phase = Phase::Passing;
        if self.position.is_changed_by(hint) {
            self.phase = Phase::Showing;
            hint.marks = self.position.meaning();
            if self.retracing == Retracing::UnderWay {
                hint.remove_only_from(&self.position.shown().places);
            }
        }
    }

    #[inline(never)]
    fn take(&mut self, hint: &Hint) {
        let is_retracing = self.retracing == Retracing::UnderWay;
        if is_retracing && !self.is_showing() {
            self.engine.apply(hint);
            return self.seek();
        }
        if hint.rating() > self.hardest.0 {
            self.hardest = (hint.rating(), hint.technique());
        }
        self.position.apply(hint);
        if is_retracing {
            return self.resume(Retracing::Possible);
        }
        self.engine.apply(hint);
        self.seek();
    }
}
