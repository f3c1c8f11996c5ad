//! Which cell to guess in.

use super::board::Board;
use super::tables;
use crate::sudoku::values::band::{self, Band};
use crate::sudoku::values::{Cell, CellSet};

/// A blank cell with few candidates and many blank peers, where a guess has the most effect.
/// `None` if the board is full.
#[inline(never)]
pub(super) fn best_cell(board: &Board) -> Option<Cell> {
    let blank = board.blank();
    if blank.is_empty() {
        return None;
    }
    let mut tightest = board.with_two_candidates();
    if tightest.is_empty() {
        tightest = board.with_three_candidates();
    }
    // On a board this open, filling it in order is the quickest way to make it tight.
    with_most_blank_peers(tightest, blank).or_else(|| blank.iter().next())
}

fn with_most_blank_peers(choices: CellSet, blank: CellSet) -> Option<Cell> {
    // Every blank cell of a settled board has a blank peer, so any choice beats this.
    let (mut best, mut most) = (None, 0);
    let [mut own, mut next, mut last] = blank.bands;
    for (number, mut cells) in choices.bands.into_iter().enumerate() {
        while cells != 0 {
            let index = cells.trailing_zeros() as u8;
            let peers = (own & tables::peers_of_lowest(cells)).count_ones()
                + count_in_column([next, last], index % 9);
            if peers > most {
                most = peers;
                best = Some(Cell::at(number * band::CELLS + usize::from(index)));
            }
            cells &= cells - 1;
        }
        [own, next, last] = [next, last, own];
    }
    best
}

#[inline(always)]
fn count_in_column([first, second]: [Band; 2], column: u8) -> u32 {
    let in_each_row =
        (first >> column & band::FIRST_COLUMN) + (second >> column & band::FIRST_COLUMN);
    (in_each_row + (in_each_row >> 9) + (in_each_row >> 18)) & band::FIRST_ROW
}
