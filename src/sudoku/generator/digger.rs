//! Takes clues away, if the solution stays the only one.

use crate::sudoku::search::Search;
use crate::sudoku::values::{Cell, CellSet, Digit, Grid, Step};

#[derive(Clone)]
pub(super) struct Digger {
    /// The clues that have not been on trial yet.
    untried: CellSet,
    /// The clues on trial, which go together or not at all.
    on_trial: CellSet,
    /// Those on trial that have not been questioned. One that has, and follows from the clues that
    /// stay, helps as a clue with the next.
    in_doubt: CellSet,
    /// Whether the search is at work on the latest question.
    is_searching: bool,
    pub(super) search: Search,
}

impl Digger {
    pub(super) const fn new() -> Self {
        Self {
            untried: CellSet::EMPTY,
            on_trial: CellSet::EMPTY,
            in_doubt: CellSet::EMPTY,
            is_searching: false,
            search: Search::new(),
        }
    }

    /// Starts on a full grid.
    pub(super) const fn clear(&mut self) {
        self.untried = CellSet::ALL;
        self.end_trial();
    }

    pub(super) const fn untried(&self) -> CellSet {
        self.untried
    }

    pub(super) const fn is_trying(&self) -> bool {
        !self.on_trial.is_empty()
    }

    pub(super) fn start_trial(&mut self, clues: CellSet) {
        self.untried = self.untried - clues;
        (self.on_trial, self.in_doubt) = (clues, clues);
    }

    /// Does a unit of work on the trial. `given` allows only `solution`, before and after.
    pub(super) fn step(&mut self, solution: &Grid, given: &mut CellSet) {
        if self.is_searching {
            match self.search.step(1) {
                Step::Pending => {}
                Step::Solution(_) => self.end_trial(),
                Step::Done => self.is_searching = false,
            }
        } else if let Some(cell) = self.in_doubt.iter().next() {
            self.question(cell, solution, *given - self.in_doubt);
            self.in_doubt.remove(cell);
        } else {
            *given = *given - self.on_trial;
            self.end_trial();
        }
    }

    /// Sets out to find a solution of `clues` with another digit in `cell`.
    // Inlined, its grid lies under the search's stack.
    #[inline(never)]
    fn question(&mut self, cell: Cell, solution: &Grid, clues: CellSet) {
        let clues = solution.only(clues);
        if let Some(digit) = solution.get(cell)
            && !is_hidden_single(&clues, cell, digit)
        {
            self.search.load(&clues);
            self.search.forbid(cell, digit);
            self.is_searching = true;
        }
    }

    const fn end_trial(&mut self) {
        self.on_trial = CellSet::EMPTY;
        self.is_searching = false;
    }
}

/// Half of all clues go for this reason, which is far quicker to see than by a search.
fn is_hidden_single(clues: &Grid, cell: Cell, digit: Digit) -> bool {
    let others = CellSet::ALL - clues.filled() - cell.into();
    let unseen = |open: CellSet, clue: Cell| open - clue.peers();
    let rivals = clues.places(digit).iter().fold(others, unseen);
    let units = cell.units();
    units.iter().any(|unit| (rivals & unit.cells()).is_empty())
}
