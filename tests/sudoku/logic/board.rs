//! The plain board that the oracle and the checker work on. A cell is an index, row by row.

use pocketgrid::sudoku::{Candidates, Cell, Digit, Game, Grid};

use super::{Marks, marks, units};

pub(crate) type Candidate = (usize, u8);
pub(crate) type Unit = [usize; 9];

pub(crate) const DIGITS: [u8; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/// The candidates of the blanks; filled cells have none.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Board {
    pub(crate) marks: Marks,
}

pub(crate) fn plain((cell, digit): (Cell, Digit)) -> Candidate {
    (cell.index(), digit.get())
}

/// A cell's row, column and box, each from 0 to 8.
pub(crate) fn homes(cell: usize) -> [usize; 3] {
    [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3]
}

pub(crate) fn sees(a: usize, b: usize) -> bool {
    a != b && (0..3).any(|kind| homes(a)[kind] == homes(b)[kind])
}

/// Whether the rules forbid both at once.
pub(crate) fn are_rivals(a: Candidate, b: Candidate) -> bool {
    (a.0 == b.0 && a.1 != b.1) || (a.1 == b.1 && sees(a.0, b.0))
}

/// The units that have all of `cells`.
pub(crate) fn holders(cells: &[usize]) -> impl Iterator<Item = Unit> {
    units().filter(|unit| cells.iter().all(|cell| unit.contains(cell)))
}

/// Whether two digits in `cells` could swap: every unit has two of them or none.
pub(crate) fn is_deadly(cells: &[usize]) -> bool {
    units().all(|unit| matches!(unit.iter().filter(|c| cells.contains(c)).count(), 0 | 2))
}

pub(crate) fn set<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut set: Vec<T> = items.into_iter().collect();
    set.sort();
    set.dedup();
    set
}

/// Every choice of `size` of the `items`.
pub(crate) fn choices<T: Copy>(items: &[T], size: usize) -> Vec<Vec<T>> {
    if size == 0 {
        return vec![vec![]];
    }
    let mut all = Vec::new();
    for (index, &last) in items.iter().enumerate() {
        for mut choice in choices(&items[..index], size - 1) {
            choice.push(last);
            all.push(choice);
        }
    }
    all
}

impl Board {
    pub(crate) fn new(candidates: &Candidates) -> Self {
        let mut marks = marks(candidates);
        for cell in Cell::all().filter(|&cell| !candidates.blank().contains(cell)) {
            marks[cell.index()].clear();
        }
        Self { marks }
    }

    pub(crate) fn of_grid(grid: &Grid) -> Self {
        let marks = vec![DIGITS.to_vec(); 81];
        let mut board = Self { marks };
        for cell in grid.filled() {
            board.place(plain((cell, grid.get(cell).unwrap())));
        }
        board
    }

    /// Takes a cell's marks, if it has any, for all of its candidates.
    pub(crate) fn of_game(game: &Game) -> Self {
        let mut board = Self::of_grid(&game.grid());
        for cell in Cell::all().filter(|&cell| !game.marks(cell).is_empty()) {
            let is_marked = |&digit: &u8| game.marks(cell).contains(Digit::new(digit).unwrap());
            board.marks[cell.index()].retain(is_marked);
        }
        board
    }

    pub(crate) fn place(&mut self, (cell, digit): Candidate) {
        self.marks[cell].clear();
        for peer in (0..81).filter(|&peer| sees(cell, peer)) {
            self.remove((peer, digit));
        }
    }

    pub(crate) fn remove(&mut self, (cell, digit): Candidate) {
        self.marks[cell].retain(|&mark| mark != digit);
    }

    pub(crate) fn has(&self, (cell, digit): Candidate) -> bool {
        self.marks[cell].contains(&digit)
    }

    pub(crate) fn blanks(&self, cells: impl IntoIterator<Item = usize>) -> Vec<usize> {
        let is_blank = |&cell: &usize| !self.marks[cell].is_empty();
        set(cells.into_iter().filter(is_blank))
    }

    /// Those of `cells` that have any of `digits`.
    pub(crate) fn places(&self, cells: &[usize], digits: &[u8]) -> Vec<usize> {
        let has_one = |&cell: &usize| digits.iter().any(|&digit| self.has((cell, digit)));
        set(cells.iter().copied().filter(has_one))
    }

    pub(crate) fn digits(&self, cells: &[usize]) -> Vec<u8> {
        set(cells.iter().flat_map(|&cell| &self.marks[cell]).copied())
    }

    /// Those of `digits` that `cells` have.
    pub(crate) fn candidates(&self, cells: &[usize], digits: &[u8]) -> Vec<Candidate> {
        let in_cell = |&cell: &usize| digits.iter().map(move |&digit| (cell, digit));
        set(cells.iter().flat_map(in_cell).filter(|&it| self.has(it)))
    }
}
