//! A solve by logic from where a player stands, in slices.

use super::hint::Hint;
use super::mistake::Mistake;
use super::position::Position;
use super::seeker::{Phase, Seeker};
use super::techniques::{Ladder, Nets};
use crate::sudoku::values::{Puzzle, Step};

/// Hands out the steps that enter a digit or erase a mark, and takes the others in silence.
#[derive(Clone)]
pub(crate) struct Solve {
    /// The player's, with every step so far.
    position: Position,
    pub(crate) seeker: Seeker,
}

impl Solve {
    /// All zeros.
    pub(crate) const fn new() -> Self {
        Self {
            position: Position::NONE,
            seeker: Seeker::new(),
        }
    }

    /// Starts from `position`, unless it has a mistake. Nothing changes then.
    pub(crate) fn load(&mut self, puzzle: &Puzzle, position: &Position) -> Result<(), Mistake> {
        if let Some(mistake) = position.mistake(&puzzle.solution()) {
            return Err(mistake);
        }
        self.position = *position;
        self.position.adopt_givens(puzzle);
        self.seeker.start(&self.position);
        Ok(())
    }

    /// The position so far, which [`go_back_to`](Self::go_back_to) takes.
    pub(super) const fn position(&self) -> &Position {
        &self.position
    }

    /// Starts again from an earlier [`position`](Self::position).
    pub(super) fn go_back_to(&mut self, position: &Position) {
        self.position = *position;
        self.seeker.start(position);
    }

    pub(super) fn look_again(&mut self) {
        self.seeker.look_again(&self.position);
    }

    pub(crate) fn is_showing(&self) -> bool {
        self.seeker.phase() == Phase::Showing
    }

    /// [`step`](Self::step), with the plain techniques.
    #[cfg(feature = "ui")]
    pub(crate) fn step_plainly(&mut self, hint: &mut Hint, budget: u32) -> Step<()> {
        self.step(&super::techniques::PLAIN, hint, None, budget)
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
            match self.seeker.phase() {
                Phase::Unloaded | Phase::Solved | Phase::Stuck => return Step::Done,
                _ if budget == 0 => return Step::Pending,
                Phase::Looking => self.seeker.look(ladder, hint, nets.as_deref_mut()),
                _ => self.seeker.consult(&mut self.position, hint),
            }
            if self.is_showing() {
                return Step::Solution(());
            }
            budget -= 1;
        }
    }
}
