//! What one digit's places in a band imply, worked out at compile time.

use crate::sudoku::values::band::{self, Band};

/// The first cell of each triad.
const TRIAD_STARTS: Band = 0o111_111_111;

const fn triad_starts(cells: Band) -> Band {
    (cells | cells >> 1 | cells >> 2) & TRIAD_STARTS
}

/// The whole of each triad that holds any of `cells`.
pub(super) const fn whole_triads(cells: Band) -> Band {
    triad_starts(cells) * 0o7
}

/// Which of the nine triads hold any of `cells`, as bit `3 * box + row`.
const fn occupied_triads(cells: Band) -> usize {
    // Rows are nine bits apart, so copies shifted by 0, 8 and 16 interleave them without a carry.
    // Seven more bring the nine bits that we want to the top.
    const INTERLEAVE: Band = (1 | 1 << 8 | 1 << 16) << 7;
    (triad_starts(cells).wrapping_mul(INTERLEAVE) >> 23) as usize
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

/// The whole of each column that is the only one of its box to hold any of `cells`.
#[inline(always)]
pub(super) fn locked_columns(cells: Band) -> Band {
    let columns = band::columns(cells);
    band::whole_columns(columns & BOXES_WITH_ONE_COLUMN[columns as usize] as Band)
}

/// A mask of all three columns of each such box. Extending the sign supplies the ninth bit.
static BOXES_WITH_ONE_COLUMN: [i8; 512] = {
    let mut table = [0; 512];
    let mut columns = 0;
    while columns < table.len() {
        let mut block = 0o007;
        while block <= 0o700 {
            if (columns & block).is_power_of_two() {
                table[columns] |= block as i8;
            }
            block <<= 3;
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
