//! The first part of a job that needs a puzzle: the search that shows that its givens are one.

use super::solver::Solver;
use super::step::Goal;
use crate::batch::parse::{Arguments, Error, Kind};
use crate::sudoku::{self, Explainer, Grader, Position, Puzzle, Search, Tutor};

#[derive(Clone)]
pub(super) struct Proof {
    search: Search,
    /// The job's, if its goal says that it has one.
    position: Position,
}

impl Proof {
    pub(super) const fn new() -> Self {
        Self {
            search: Search::new(),
            position: Position::NONE,
        }
    }

    pub(super) fn load(&mut self, arguments: &Arguments) {
        match arguments {
            Arguments::Sudoku { grid } => self.search.load(grid),
            Arguments::SudokuPosition { position } | Arguments::SudokuFind { position, .. } => {
                self.search.load(&position.givens());
                self.position = *position;
            }
            _ => {}
        }
    }
}

impl Solver {
    /// Searches until another solver can take over, and gives what is left of `budget`. Loading
    /// that one costs a unit too.
    pub(super) fn prove(&mut self, goal: &Goal, mut budget: u32) -> u32 {
        while let (Self::Proof(proof), 1..) = (&mut *self, budget) {
            budget -= 1;
            let Some(verdict) = proof.search.puzzle() else {
                _ = proof.search.step(1);
                continue;
            };
            let position = goal.has_position.then_some(proof.position);
            if let Err(error) = self.take_over(goal, &verdict, position.as_ref()) {
                *self = Self::Refused(error);
            }
        }
        budget
    }

    fn take_over(
        &mut self,
        goal: &Goal,
        verdict: &Result<Puzzle, sudoku::Error>,
        position: Option<&Position>,
    ) -> Result<(), Error> {
        let is_solving = matches!(goal.kind, Kind::Sudoku | Kind::SudokuCount);
        let puzzle = match verdict {
            Ok(puzzle) => puzzle,
            Err(sudoku::Error::NoSolution) if is_solving => {
                *self = Self::Unsolvable;
                return Ok(());
            }
            Err(sudoku::Error::ManySolutions) if goal.has_position => {
                return Err(Error::TooFewGivens);
            }
            Err(error) => return Err((*error).into()),
        };
        if let Some(mistake) = position.and_then(|position| position.mistake(&puzzle.solution())) {
            return Err(Error::Mistake(mistake));
        }
        let is_full = position.map_or(puzzle.givens(), Position::grid) == puzzle.solution();
        match goal.kind {
            _ if is_solving => *self = Self::Grid(puzzle.solution()),
            Kind::SudokuGrade => *self = Self::Grader(const { Grader::new() }),
            Kind::SudokuHint | Kind::SudokuRate if is_full => *self = Self::Full,
            Kind::SudokuHint => *self = Self::Explainer(const { Explainer::new() }),
            _ => *self = Self::Tutor(const { Tutor::new() }),
        }
        if let (Self::Tutor(tutor), Kind::SudokuFind) = (&mut *self, goal.kind) {
            tutor.limit(goal.techniques);
        }
        match (self, position) {
            (Self::Explainer(explainer), Some(position)) => {
                return explainer
                    .load_position(puzzle, position)
                    .map_err(Error::Mistake);
            }
            (Self::Tutor(tutor), Some(position)) => {
                return tutor
                    .load_position(puzzle, position)
                    .map_err(Error::Mistake);
            }
            (Self::Explainer(explainer), None) => explainer.load(puzzle),
            (Self::Tutor(tutor), None) => tutor.load(puzzle),
            (Self::Grader(grader), _) => grader.load(puzzle),
            _ => {}
        }
        Ok(())
    }
}
