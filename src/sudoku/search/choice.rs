//! Which cell to guess in.

use super::board::Board;
use super::tables;
use crate::sudoku::band::{self};
use crate::sudoku::{Cell, CellSet, Digit};

#[inline(never)]
pub(super) fn choose(board: &Board, mut pairs: CellSet) -> Option<Cell> {
    let blank = board.blank();
    if blank.is_empty() {
        return None;
    }
    if pairs.is_empty() {
        let mut seen = [CellSet::EMPTY; 4];
        for digit in Digit::ALL {
            let open = board.open(digit);
            seen[3] = seen[3] | seen[2] & open;
            seen[2] = seen[2] | seen[1] & open;
            seen[1] = seen[1] | seen[0] & open;
            seen[0] = seen[0] | open;
        }
        pairs = blank - seen[3];
        if pairs.is_empty() {
            pairs = blank;
        }
    }
    let (mut best, mut best_score) = (0, 0);
    for band in 0..3 {
        let mut cells = pairs.bands[band];
        while cells != 0 {
            let index = cells.trailing_zeros();
            let column = index % 9;
            let others = (blank.bands[(band + 1) % 3] >> column & band::FIRST_COLUMN)
                + (blank.bands[(band + 2) % 3] >> column & band::FIRST_COLUMN);
            let score = 1
                + (blank.bands[band] & tables::peers_of_lowest(cells)).count_ones()
                + (others.wrapping_mul(band::FIRST_COLUMN) >> 18 & 7);
            if score > best_score {
                best_score = score;
                best = band * 27 + index as usize;
            }
            cells &= cells - 1;
        }
    }
    Some(Cell::at(best))
}
