//! What one digit's places in a band imply.

use crate::sudoku::values::band::{self, Band};

/// The first cell of each triad.
const TRIAD_STARTS: Band = 0o111_111_111;

#[inline(always)]
const fn triad_starts(cells: Band) -> Band {
    (cells | cells >> 1 | cells >> 2) & TRIAD_STARTS
}

/// The whole of each triad that holds any of `cells`.
#[inline(always)]
pub(super) const fn whole_triads(cells: Band) -> Band {
    triad_starts(cells) * 0o7
}

/// Those of `cells` that are alone in their triad.
#[inline(always)]
pub(super) const fn alone_in_triads(cells: Band) -> Band {
    let shared = cells & cells >> 1 | (cells | cells >> 1) & cells >> 2;
    cells & ((TRIAD_STARTS & !shared) * 0o7)
}

/// Which of the nine triads hold any of `cells`, as bit `3 * box + row`.
#[inline(always)]
const fn occupied_triads(cells: Band) -> usize {
    // Rows are nine bits apart, so copies shifted by 0, 8 and 16 interleave them without a carry.
    // Seven more bring the nine bits that we want to the top.
    const INTERLEAVE: Band = (1 | 1 << 8 | 1 << 16) << 7;
    (triad_starts(cells).wrapping_mul(INTERLEAVE) >> 23) as usize
}

/// The six ways to choose a triad in each row and each box of a band.
const WAYS: [Band; 6] = [
    0o700_070_007,
    0o070_700_007,
    0o700_007_070,
    0o007_700_070,
    0o070_007_700,
    0o007_070_700,
];

/// The `cells` that fit some way to put a digit once in each row and each box of the band.
/// That finds hidden singles and locked candidates along the rows.
#[inline(always)]
pub(super) fn feasible(cells: Band) -> Band {
    let ways = usize::from(TABLES.ways_within[occupied_triads(cells)]);
    cells & TABLES.cells_of_ways[ways % 64]
}

/// In one place, they need only one register between them.
#[repr(C)]
struct Tables {
    /// For each set of triads, a bit for each of the [`WAYS`] that lies within it.
    ways_within: [u8; 512],
    /// For each set of [`WAYS`], all their cells.
    cells_of_ways: [Band; 64],
}

static TABLES: Tables = Tables {
    ways_within: ways_within(),
    cells_of_ways: cells_of_ways(),
};

const fn ways_within() -> [u8; 512] {
    let mut table = [0; 512];
    let mut entry = 0;
    while entry < table.len() * WAYS.len() {
        let (triads, way) = (entry / WAYS.len(), entry % WAYS.len());
        if occupied_triads(WAYS[way]) & !triads == 0 {
            table[triads] |= 1 << way;
        }
        entry += 1;
    }
    table
}

const fn cells_of_ways() -> [Band; 64] {
    let mut table = [0; 64];
    let mut ways = 1;
    while ways < table.len() {
        table[ways] = table[ways & (ways - 1)] | WAYS[ways.trailing_zeros() as usize];
        ways += 1;
    }
    table
}

/// The other cells in the row and the box of the cell at `index`.
#[inline(always)]
pub(super) fn peers(index: usize) -> Band {
    PEERS[index % PEERS.len()]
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
