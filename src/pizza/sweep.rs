//! Counting, in one sweep from the bottom right cell to the top left.
//!
//! The *rest* at a cell is the part of the pizza that has it as its top left corner. A cut gives
//! away an apple and leaves a smaller rest, so the ways to cut a rest `n + 1` times are a sum of
//! the ways to cut `n` times the rests below it and to its right. Both sums are kept running.
//!
//! A cut must give away an apple, so a rest joins a sum only once the sweep comes to one. Until
//! then it waits. Rests that wait together differ by empty rows or columns, so their ways are
//! equal, and it is enough to know how many they are.

use core::{mem, slice};

use heapless::Vec;

use super::sums::{Rest, Sums, keep_rolled, visit};
use super::{SIDE, apple_columns, width};

#[derive(Clone)]
pub(super) struct Sweep {
    /// Those of the row in hand, from the left.
    rests: Vec<Rest, SIDE>,
    /// The columns with an apple in a row that is swept.
    apples: u64,
    /// How many cuts are to be made.
    cuts: u8,
    /// The ways to make them, starting with a first cut that the sweep has passed.
    ways: u64,
}

impl Sweep {
    pub(super) const fn new() -> Self {
        Self {
            rests: Vec::new(),
            apples: 0,
            cuts: 0,
            ways: 0,
        }
    }

    pub(super) fn load(&mut self, columns: u8, cuts: u8) {
        self.rests.clear();
        // No pizza has more than `SIDE` columns.
        let _ = self.rests.resize_default(columns.into());
        (self.apples, self.cuts, self.ways) = (0, cuts, 0);
    }

    pub(super) fn is_loaded(&self) -> bool {
        !self.rests.is_empty()
    }

    /// The count, once every row is swept.
    pub(super) fn ways(&self) -> u64 {
        match self.cuts {
            0 => (self.apples != 0).into(),
            _ => self.ways,
        }
    }

    /// Visits those rests in the next row up that have an apple.
    pub(super) fn add_row(&mut self, row: u64, above: Option<u64>) {
        for column in apple_columns(row & !self.apples) {
            self.add_apple_column(column);
        }
        let with_apple = self.rests.get_mut(..width(self.apples).into());
        let rests = with_apple.unwrap_or_default();
        join_below(rests, above.map_or(0, width));

        // The first cut leaves a rest in the left column or in the top row. Such a rest joins one
        // sum only, once for each first cut that it stands for.
        let later_cuts = self.cuts.saturating_sub(1).into();
        let mut count = |rest: &Rest, right: &Sums| {
            let first_cuts = u64::from(rest.joins.below + rest.joins.right);
            self.ways += first_cuts * rest.ways(right, later_cuts);
        };
        let mut right = Sums::default();
        if above.is_none() {
            for rest in rests.iter_mut().rev() {
                count(rest, &right);
                visit(slice::from_mut(rest), &mut right);
            }
        } else if let Some(left) = rests.first().cloned() {
            visit(rests, &mut right);
            count(&left, &right);
        }
    }

    /// Notes the first apple in a column. The rest just right of such a column joins the sums of
    /// its row for all the rests up to the next one.
    fn add_apple_column(&mut self, column: u8) {
        let after_previous = width(self.apples & ((1 << column) - 1));
        if after_previous > 0
            && let Some(rest) = self.rests.get_mut(usize::from(after_previous))
        {
            rest.joins.right = column + 1 - after_previous;
        }
        if let Some(rest) = self.rests.get_mut(usize::from(column) + 1) {
            rest.joins.right = apple_columns(self.apples >> column).next().unwrap_or(0);
        }
        self.apples |= 1 << column;
    }
}

/// Decides how many rests join the sums of each column: all that wait, or none.
fn join_below(rests: &mut [Rest], width_above: u8) {
    let under_apple = rests.len().min(width_above.into());
    let (joining, others) = rests.split_at_mut_checked(under_apple).unwrap_or_default();
    for rest in joining {
        rest.joins.below = mem::take(&mut rest.waiting) + 1;
        keep_rolled();
    }
    for rest in others {
        rest.joins.below = 0;
        rest.waiting += 1;
        keep_rolled();
    }
}
