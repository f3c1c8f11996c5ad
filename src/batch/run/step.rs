//! How each solver is stepped.

use super::solver::Solver;
use super::stack::apart;
use crate::batch::parse::{Error, Kind};
use crate::sudoku::{self, Search, Step, TechniqueSet};
use crate::{knight, pizza};

/// What a job asks for beyond its solver's input.
#[derive(Clone)]
pub(super) struct Goal {
    pub(super) kind: Kind,
    /// The row and column of `knight-at`.
    pub(super) square: (u8, u8),
    /// How far `sudoku-count` may go, and has come.
    pub(super) limit: u32,
    pub(super) found: u32,
    /// A sudoku job's `CELLS` are more than a grid.
    pub(super) has_position: bool,
    /// What `sudoku-find` looks for.
    pub(super) techniques: TechniqueSet,
}

impl Solver {
    /// Tells whether the solver is done, and has its result for [`result`](Self::result).
    pub(super) fn advance(&mut self, goal: &mut Goal, mut budget: u32) -> bool {
        if let Self::Proof(_) = self {
            budget = apart(|| self.prove(goal, budget));
        }
        match self {
            _ if budget == 0 => false,
            Self::Proof(_) => false,
            Self::Nothing
            | Self::Refused(_)
            | Self::Cuttings(_)
            | Self::Grid(_)
            | Self::Candidates(_)
            | Self::Full
            | Self::Unsolvable => true,
            Self::Counter(counter) => apart(|| counter.step(budget) == pizza::Step::Done),
            Self::Walk(walk) => apart(|| walk.step(budget) == knight::Step::Done),
            Self::Landing(landing) => apart(|| landing.step(budget) == knight::Step::Done),
            Self::Search(search) if goal.kind == Kind::SudokuCount => {
                apart(|| count(search, goal, budget))
            }
            Self::Search(_) => apart(|| self.solve(budget)),
            Self::Generator(_) => apart(|| self.generate(budget)),
            Self::Dealer(_) => apart(|| self.deal(budget)),
            Self::Propagator(propagator) => apart(|| propagator.step(budget).is_some()),
            Self::Grader(grader) => apart(|| grader.step(budget).is_some()),
            Self::Explainer(explainer) => {
                apart(|| !matches!(explainer.step(budget), Step::Pending))
            }
            Self::Tutor(tutor) if goal.kind == Kind::SudokuFind => {
                apart(|| !matches!(tutor.step(budget), Step::Pending))
            }
            Self::Tutor(tutor) => {
                apart(|| (0..budget).any(|_| matches!(tutor.step(1), Step::Done)))
            }
        }
    }

    /// Tells whether the first solution is found, or shown not to exist.
    fn solve(&mut self, budget: u32) -> bool {
        if let Self::Search(search) = self {
            match search.step(budget) {
                Step::Pending => return false,
                Step::Solution(solution) => *self = Self::Grid(solution),
                Step::Done => {
                    if let Some(Err(clash @ sudoku::Error::Clash { .. })) = search.puzzle() {
                        *self = Self::Refused(clash.into());
                    }
                }
            }
        }
        true
    }

    /// Tells whether the puzzle is made.
    fn generate(&mut self, budget: u32) -> bool {
        if let Self::Generator(generator) = self
            && let Step::Solution(puzzle) = generator.step(budget)
        {
            *self = Self::Grid(puzzle.givens());
        }
        matches!(self, Self::Grid(_))
    }

    /// Tells whether the puzzle is made, or given up.
    fn deal(&mut self, budget: u32) -> bool {
        if let Self::Dealer(dealer) = self {
            match (dealer.practice).step(&mut dealer.generator, &mut dealer.tutor, budget) {
                None => return false,
                Some(Ok(puzzle)) => *self = Self::Grid(puzzle.givens()),
                Some(Err(error)) => *self = Self::Refused(Error::Practice(error)),
            }
        }
        true
    }
}

/// Tells whether the count is done. A search stops at each solution without telling what is left
/// of its budget, so it gets one unit at a time, as a tutor does.
fn count(search: &mut Search, goal: &mut Goal, budget: u32) -> bool {
    (0..budget).any(|_| match search.step(1) {
        Step::Pending => false,
        Step::Solution(_) => {
            goal.found += 1;
            goal.found == goal.limit
        }
        Step::Done => true,
    })
}
