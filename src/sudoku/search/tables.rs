//! What one digit's places in a band imply, worked out at compile time.

use crate::sudoku::band::{self, Band};

/// The first cell of each triad.
const TRIAD_STARTS: Band = 0o111_111_111;

/// Which of the nine triads hold any of `cells`, as bit `3 * box + row`.
const fn occupied_triads(cells: Band) -> usize {
    let starts = (cells | cells >> 1 | cells >> 2) & TRIAD_STARTS;
    // Rows are nine bits apart, so shifts of 0, 8 and 16 interleave them without a collision.
    (starts.wrapping_mul(0x0001_0101) << 7 >> 23) as usize
}

/// The `cells` that fit some way to put a digit once in each row and each box of the band.
/// That one lookup finds hidden singles and locked candidates along the rows.
#[inline(always)]
pub(super) fn feasible(cells: Band) -> Band {
    cells & FEASIBLE_TRIADS[occupied_triads(cells)]
}

static FEASIBLE_TRIADS: [Band; 512] = {
    const BOX_OF_EACH_ROW: [[usize; 3]; 6] = [
        [0, 1, 2],
        [0, 2, 1],
        [1, 0, 2],
        [1, 2, 0],
        [2, 0, 1],
        [2, 1, 0],
    ];
    let mut table = [0; 512];
    let mut way = 0;
    while way < BOX_OF_EACH_ROW.len() {
        let [top, middle, bottom] = BOX_OF_EACH_ROW[way];
        let cells = 0o7 << (3 * top) | 0o7_000 << (3 * middle) | 0o7_000_000 << (3 * bottom);
        let mut triads = 0;
        while triads < table.len() {
            if occupied_triads(cells) & !triads == 0 {
                table[triads] |= cells;
            }
            triads += 1;
        }
        way += 1;
    }
    table
};

/// Of the nine `columns`, those that are the only one in their box.
#[inline(always)]
pub(super) fn alone_in_box(columns: Band) -> Band {
    ALONE_IN_BOX[(columns & band::FIRST_ROW) as usize].into()
}

static ALONE_IN_BOX: [u16; 512] = {
    let mut table = [0; 512];
    let mut columns = 0;
    while columns < table.len() {
        let mut shift = 0;
        while shift < 9 {
            let in_box = columns as u16 & 0o7 << shift;
            if in_box.is_power_of_two() {
                table[columns] |= in_box;
            }
            shift += 3;
        }
        columns += 1;
    }
    table
};

/// The other cells in the row and the box of the lowest of `cells`.
#[inline(always)]
pub(super) fn peers_of_lowest(cells: Band) -> Band {
    PEERS[cells.trailing_zeros() as usize % PEERS.len()]
}

/// One entry for each bit of a word, so that no index can miss.
static PEERS: [Band; 32] = {
    let mut table = [0; 32];
    let mut cell = 0;
    while cell < band::CELLS {
        let row = band::FIRST_ROW << (cell / 9 * 9);
        let block = band::FIRST_BOX << (cell % 9 / 3 * 3);
        table[cell] = (row | block) & !(1 << cell);
        cell += 1;
    }
    table
};
