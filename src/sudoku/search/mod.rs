//! Backtracking search, in slices and in memory that the caller owns.

mod board;
mod choice;
mod matching;
mod tables;

use core::fmt;

use heapless::Vec;

use super::{Cell, Digit, DigitSet, Grid, Step};
use board::{Board, Snapshot};

const SNAPSHOTS: usize = 16;
const PATIENCE: u16 = 256;

#[derive(Clone, Copy)]
struct Guess {
    cell: Cell,
    digit: Digit,
    untried: DigitSet,
}

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
enum Phase {
    Done = 0,
    Descend,
    Backtrack,
}

/// Search.
#[derive(Clone)]
pub struct Search {
    board: Board,
    phase: Phase,
    dead_ends: u16,
    givens: Grid,
    forbidden: (Cell, DigitSet),
    guesses: Vec<Guess, { Cell::COUNT }>,
    snapshots: Vec<Snapshot, SNAPSHOTS>,
}

impl Search {
    /// New.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            board: Board::new(),
            phase: Phase::Done,
            dead_ends: 0,
            givens: Grid::EMPTY,
            forbidden: (Cell::at(0), DigitSet::EMPTY),
            guesses: Vec::new(),
            snapshots: Vec::new(),
        }
    }

    /// Load.
    pub fn load(&mut self, grid: &Grid) {
        self.givens = *grid;
        self.forbidden.1 = DigitSet::EMPTY;
        self.guesses.clear();
        self.snapshots.clear();
        self.dead_ends = 0;
        self.phase = Phase::Descend;
        self.board.load(grid);
    }

    pub(crate) fn forbid(&mut self, cell: Cell, digit: Digit) {
        self.forbidden = (cell, digit.into());
        self.board.forbid(cell, digit);
    }

    /// Step.
    pub fn step(&mut self, budget: u32) -> Step {
        for _ in 0..budget {
            if self.phase == Phase::Backtrack {
                self.backtrack();
            }
            if self.phase == Phase::Done {
                break;
            }
            if self.visit() {
                return Step::Solution(self.board.grid());
            }
        }
        match self.phase {
            Phase::Done => Step::Done,
            _ => Step::Pending,
        }
    }

    fn visit(&mut self) -> bool {
        self.phase = Phase::Backtrack;
        let Ok(pairs) = self.board.settle() else {
            self.dead_ends = self.dead_ends.saturating_add(1);
            return false;
        };
        let Some(cell) = choice::choose(&self.board, pairs) else {
            self.dead_ends = 0;
            return true;
        };
        if self.dead_ends >= PATIENCE {
            if !matching::every_unit_fits(&self.board) {
                return false;
            }
            self.dead_ends = 0;
        }
        let mut untried = self.board.candidates(cell);
        let Some(digit) = untried.iter().next() else {
            return false;
        };
        untried.remove(digit);
        if self.snapshots.is_full() {
            self.snapshots.clear();
        }
        let pushed = self.snapshots.push(self.board.snapshot()).is_ok()
            & self
                .guesses
                .push(Guess {
                    cell,
                    digit,
                    untried,
                })
                .is_ok();
        debug_assert!(pushed);
        self.board.place(cell, digit);
        self.phase = Phase::Descend;
        false
    }

    fn backtrack(&mut self) {
        let guess = loop {
            let Some(guess) = self.guesses.last_mut() else {
                self.phase = Phase::Done;
                return;
            };
            if let Some(digit) = guess.untried.iter().next() {
                guess.digit = digit;
                guess.untried.remove(digit);
                break *guess;
            }
            self.guesses.pop();
        };
        self.phase = Phase::Descend;
        if let Some(snapshot) = self.snapshots.last() {
            self.board.restore(snapshot);
            self.board.place(guess.cell, guess.digit);
            if guess.untried.is_empty() {
                self.snapshots.pop();
            }
        } else {
            self.board.load(&self.givens);
            for digit in self.forbidden.1 {
                self.board.forbid(self.forbidden.0, digit);
            }
            for guess in &self.guesses {
                self.board.place(guess.cell, guess.digit);
            }
        }
    }
}

impl Default for Search {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").finish_non_exhaustive()
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Search {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Search {{ .. }}");
    }
}
