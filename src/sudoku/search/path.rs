//! The guesses that lead to the current node, and the way back up.

use heapless::Vec;

use super::board::{Board, Snapshot};
use crate::sudoku::values::{Cell, Digit, DigitSet};

/// Deep enough for the hardest puzzles. Any number is correct; fewer only means more replays.
const SNAPSHOTS: usize = 16;

/// One cell's candidates, split in two: the digit being tried, and the rest.
#[derive(Clone, Copy)]
struct Guess {
    cell: Cell,
    digit: Digit,
    untried: DigitSet,
}

/// Never runs out of room. Each guess fills a cell that was blank, so there are at most 81.
/// Snapshots are only a shortcut, and are thrown away when they fill up.
#[derive(Clone)]
pub(super) struct Path {
    guesses: Vec<Guess, { Cell::COUNT }>,
    /// The boards from just before the latest guesses that have untried digits, one each.
    snapshots: Vec<Snapshot, SNAPSHOTS>,
}

impl Path {
    // Inlined, the compiler takes the unused capacity for zeros, and clears all of it.
    #[inline(never)]
    pub(super) const fn new() -> Self {
        Self {
            guesses: Vec::new(),
            snapshots: Vec::new(),
        }
    }

    pub(super) fn clear(&mut self) {
        self.guesses.clear();
        self.snapshots.clear();
    }

    /// Tries the lowest candidate of `cell`, which is blank on the settled `board`.
    pub(super) fn descend(&mut self, board: &mut Board, cell: Cell) {
        if self.snapshots.is_full() {
            self.snapshots.clear();
        }
        let mut untried = board.candidates(cell);
        let recorded = untried.pop_lowest().is_some_and(|digit| {
            // Pushing a finished snapshot would copy it twice more.
            let saved = self.snapshots.push(Snapshot::default()).is_ok();
            if let Some(snapshot) = self.snapshots.last_mut() {
                board.save(snapshot);
            }
            board.force(cell, digit);
            saved
                && self
                    .guesses
                    .push(Guess {
                        cell,
                        digit,
                        untried,
                    })
                    .is_ok()
        });
        debug_assert!(
            recorded,
            "a blank cell has candidates, and the path has room"
        );
    }

    /// Moves `board` to the next untried digit of the latest guess that has one, and tells whether
    /// there was any. Where the snapshot is gone, it replays the guesses after a `reload`.
    pub(super) fn backtrack(&mut self, board: &mut Board, reload: impl FnOnce(&mut Board)) -> bool {
        let guess = loop {
            let Some(guess) = self.guesses.last_mut() else {
                return false;
            };
            if let Some(digit) = guess.untried.pop_lowest() {
                guess.digit = digit;
                break *guess;
            }
            self.guesses.pop();
        };

        if let Some(snapshot) = self.snapshots.last() {
            board.restore(snapshot);
            board.force(guess.cell, guess.digit);
            if guess.untried.is_empty() {
                self.snapshots.pop();
            }
        } else {
            reload(board);
            for guess in &self.guesses {
                board.force(guess.cell, guess.digit);
            }
        }
        true
    }
}
