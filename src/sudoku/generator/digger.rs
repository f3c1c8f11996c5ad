//! Takes clues away, if the solution stays the only one.

use super::solution::Solution;
use crate::sudoku::search::Search;
use crate::sudoku::values::{Cell, CellSet, Step};

#[derive(Clone)]
pub(super) struct Digger {
    /// The clues that it has not tried to remove yet.
    untried: CellSet,
    /// The clues that it is trying to remove, which go together or not at all.
    removing: CellSet,
    /// Those of them that it has yet to check. One that follows from the clues that stay helps as
    /// a clue with the next.
    unchecked: CellSet,
    /// Whether the search is at work on the latest check.
    is_searching: bool,
    pub(super) search: Search,
}

impl Digger {
    pub(super) const fn new() -> Self {
        Self {
            untried: CellSet::EMPTY,
            removing: CellSet::EMPTY,
            unchecked: CellSet::EMPTY,
            is_searching: false,
            search: Search::new(),
        }
    }

    /// Starts on a full grid.
    pub(super) const fn clear(&mut self) {
        self.untried = CellSet::ALL;
        self.end_removal();
    }

    pub(super) const fn untried(&self) -> CellSet {
        self.untried
    }

    pub(super) const fn is_removing(&self) -> bool {
        !self.removing.is_empty()
    }

    pub(super) fn start_removal(&mut self, clues: CellSet) {
        self.untried = self.untried - clues;
        (self.removing, self.unchecked) = (clues, clues);
    }

    /// Does a unit of work on the removal. `given` allows only `solution`, before and after.
    pub(super) fn step(&mut self, solution: &Solution, given: &mut CellSet) {
        if self.is_searching {
            match self.search.step_plainly() {
                Step::Pending => {}
                Step::Solution(()) => self.end_removal(),
                Step::Done => self.is_searching = false,
            }
        } else if let Some(cell) = self.unchecked.iter().next() {
            self.start_check(cell, solution, *given - self.unchecked);
            self.unchecked.remove(cell);
        } else {
            *given = *given - self.removing;
            self.end_removal();
        }
    }

    /// Sets out to find a solution of `clues` with another digit in `cell`.
    // Inlined, its grid lies under the search's stack.
    #[inline(never)]
    fn start_check(&mut self, cell: Cell, solution: &Solution, clues: CellSet) {
        let Some(digit) = solution.grid.get(cell) else {
            return;
        };
        match solution.is_forced(cell, digit, clues) {
            Some(true) => {}
            Some(false) => self.end_removal(),
            None => {
                self.search.load(&solution.grid.only(clues));
                self.search.forbid(cell, digit);
                self.is_searching = true;
            }
        }
    }

    const fn end_removal(&mut self) {
        self.removing = CellSet::EMPTY;
        self.is_searching = false;
    }
}
