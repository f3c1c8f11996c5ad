//! The guesses that lead to the current node, and the way back up.

use core::mem;

use heapless::Vec;

use super::board::Board;
use super::need::{Need, Options};
use super::snapshots::Snapshots;
use crate::sudoku::values::Cell;

/// In the hardest puzzles, guesses that have not moved for long seldom have more options waiting
/// than this. More mean that the trouble lies below guesses that have nothing to do with it.
const MOST_WAITING: usize = 4;

#[derive(Clone, Copy)]
struct Guess {
    need: Need,
    /// The lowest is being tried, and the others are still to come.
    options: Options,
}

impl Guess {
    fn is_open(&self) -> bool {
        !self.options.bits().is_power_of_two()
    }

    // Inlined, it is copied for each of its three callers.
    #[inline(never)]
    fn apply(self, board: &mut Board) {
        if let Some(option) = self.options.iter().next() {
            let (cell, digit) = self.need.candidate(option);
            board.force(cell, digit);
        }
    }
}

/// Never runs out of room. Each guess fills a cell that was blank, so there are at most 81.
/// Snapshots are only a shortcut, and the oldest gives way.
#[derive(Clone)]
pub(super) struct Path {
    guesses: Vec<Guess, { Cell::COUNT }>,
    /// How many guesses, from the first, have led to a solution. They say which solutions have
    /// been given, so they are never taken back with options left.
    with_solution: usize,
    /// How many guesses, from the first, have not moved on since the last solution or chance to restart.
    unmoved: usize,
    /// The boards from just before the latest open guesses, one each.
    snapshots: Snapshots,
}

impl Path {
    // Inlined, it is built on the stack and then copied.
    #[inline(never)]
    pub(super) const fn new() -> Self {
        Self {
            guesses: Vec::new(),
            with_solution: 0,
            unmoved: 0,
            snapshots: Snapshots::new(),
        }
    }

    pub(super) fn clear(&mut self) {
        self.with_solution = 0;
        self.unmoved = Cell::COUNT;
        self.start_over();
    }

    pub(super) fn latest(&self) -> Option<Need> {
        self.guesses.last().map(|guess| guess.need)
    }

    /// Tries the lowest of `options`, which are all that `need` has on the settled `board`.
    pub(super) fn descend(&mut self, board: &mut Board, need: Need, options: Options) {
        let guess = Guess { need, options };
        debug_assert!(guess.is_open() && !self.guesses.is_full());
        let _ = self.guesses.push(guess);
        self.snapshots.push(board);
        guess.apply(board);
    }

    /// Notes that the current node is a solution.
    pub(super) fn mark_solution(&mut self) {
        self.with_solution = self.guesses.len();
        self.unmoved = Cell::COUNT;
    }

    /// Starts over if that promises to be quicker, and tells whether it did. Each option waiting
    /// at an unmoved guess may well cost as much as all the work since the last call.
    pub(super) fn restart_if_stuck(&mut self) -> bool {
        let unmoved = mem::replace(&mut self.unmoved, Cell::COUNT);
        let unmoved = self
            .guesses
            .get(self.with_solution..unmoved)
            .unwrap_or_default();
        let waiting = unmoved.iter().map(|guess| guess.options.len() - 1);
        let is_stuck = waiting.sum::<usize>() > MOST_WAITING;
        if is_stuck {
            self.start_over();
        }
        is_stuck
    }

    /// Takes back every guess that has led to no solution. No solution below them has been given.
    fn start_over(&mut self) {
        self.guesses.truncate(self.with_solution);
        self.snapshots.clear();
    }

    /// Moves the latest open guess on to its next option. Tells whether there was any.
    pub(super) fn next_option(&mut self) -> bool {
        while let Some(guess) = self.guesses.last_mut() {
            guess.options.pop_lowest();
            if !guess.options.is_empty() {
                self.with_solution = self.with_solution.min(self.guesses.len());
                self.unmoved = self.unmoved.min(self.guesses.len() - 1);
                return true;
            }
            self.guesses.pop();
        }
        false
    }

    /// Whether the option that `next_option` has moved to is sure to fail. It is if a twin of its
    /// digit led to no solution in the same cell, since twins can change places in any solution.
    pub(super) fn is_futile(&self) -> bool {
        let latest = self.snapshots.latest().zip(self.guesses.last());
        latest.is_some_and(|(snapshot, guess)| {
            self.guesses.len() > self.with_solution
                && matches!(guess.need, Need::Digit(_))
                && snapshot.has_lower_twin(guess.options)
        })
    }

    /// Brings `board` to the end of the path, after `next_option` or a restart. Where the snapshot
    /// is gone, it replays the guesses after a `reload`.
    pub(super) fn rebuild(&mut self, board: &mut Board, reload: impl FnOnce(&mut Board)) {
        let (Some(snapshot), Some(guess)) = (self.snapshots.latest(), self.guesses.last()) else {
            reload(board);
            return self.guesses.iter().for_each(|guess| guess.apply(board));
        };
        board.restore(snapshot);
        guess.apply(board);
        if !guess.is_open() {
            self.snapshots.pop();
        }
    }
}
