//! Which cell to guess in while no open need has a weight.

use super::board::Board;
use super::need::{Need, Options};
use super::tables;
use super::third::Third;
use crate::sudoku::values::band::{self, Band};
use crate::sudoku::values::{Cell, bits};

/// A blank cell with few candidates and many blank peers, where a guess has the most effect. The
/// board is settled, and not full.
pub(super) fn best_cell(board: &Board) -> (Need, Options) {
    let mut best = Choice {
        merit: 0,
        cell: Cell::at(0),
    };
    for &band in &Third::ALL {
        best.consider(board, band);
    }
    let need = Need::Digit(best.cell);
    (need, board.options(need))
}

struct Choice {
    /// The blank peers, of which there are 1 to 20, plus 32 for a triple or 64 for a pair.
    merit: u32,
    cell: Cell,
}

impl Choice {
    // Inlined, it is copied for each band.
    #[inline(never)]
    fn consider(&mut self, board: &Board, band: Third) {
        let blank = board.blank(band);
        let others = [board.blank(band.next()), board.blank(band.next().next())];
        let (mut cells, tightness) = match board.pairs_and_triples(band) {
            [0, _] if self.merit >= 64 => return,
            // On a board this open, filling it in order is the quickest way to make it tight.
            [0, 0] if self.merit > 0 => return,
            [0, 0] => (blank & blank.wrapping_neg(), 0),
            [0, triples] => (triples, 32),
            [pairs, _] => (pairs, 64),
        };
        while cells != 0 {
            let index = bits::lowest(cells);
            let merit = tightness
                + bits::count(blank & tables::peers(index)) as u32
                + count_in_column(others, bits::by_nine(index as u8).1);
            if merit > self.merit {
                self.merit = merit;
                self.cell = Cell::at(band as usize * band::CELLS + index);
            }
            cells &= cells - 1;
        }
    }
}

fn count_in_column([first, second]: [Band; 2], column: u8) -> u32 {
    let in_each_row =
        (first >> column & band::FIRST_COLUMN) + (second >> column & band::FIRST_COLUMN);
    (in_each_row + (in_each_row >> 9) + (in_each_row >> 18)) & band::FIRST_ROW
}
