//! The state of a search at one node, and the inference that runs at every node.

use super::tables;
use crate::sudoku::band::{self, Band};
use crate::sudoku::{Cell, CellSet, Digit, Grid};

/// Set in an `open` word that has changed, and always in a `taken` word. One `open & taken` test
/// then tells whether a word needs another look for either reason.
const STALE: Band = 1 << 31;

/// No solution lies below this node.
pub(super) struct Contradiction;

/// Where one digit stands, and may yet stand, in each band.
#[derive(Clone, Copy)]
struct Places {
    open: [Band; 3],
    placed: [Band; 3],
}

#[derive(Clone)]
pub(super) struct Board {
    digits: [Places; 9],
    taken: [Band; 3],
}

/// A settled board at half the size: `taken` tells its open cells from its placed ones.
#[derive(Clone)]
pub(super) struct Snapshot {
    open: [[Band; 3]; 9],
    taken: [Band; 3],
}

impl Board {
    pub(super) const fn new() -> Self {
        Self {
            digits: [Places {
                open: [0; 3],
                placed: [0; 3],
            }; 9],
            taken: [0; 3],
        }
    }

    pub(super) fn load(&mut self, grid: &Grid) {
        let blank = CellSet::ALL - grid.filled();
        self.taken = [STALE; 3];
        for (places, digit) in self.digits.iter_mut().zip(Digit::ALL) {
            let givens = grid.places(digit).bands;
            let columns = band::whole_columns(band::fold_rows(givens[0] | givens[1] | givens[2]));
            for band in 0..3 {
                let open = blank.bands[band] & !columns | givens[band];
                places.open[band] = without_peers(open, givens[band]);
                places.placed[band] = 0;
            }
        }
    }

    pub(super) fn place(&mut self, cell: Cell, digit: Digit) {
        let (band, bit) = CellSet::locate(cell);
        let open = &mut self.digits[digit.index()].open[band];
        *open = without_peers(*open, bit);
    }

    pub(super) fn forbid(&mut self, cell: Cell, digit: Digit) {
        let (band, bit) = CellSet::locate(cell);
        let open = &mut self.digits[digit.index()].open[band];
        *open = *open & !bit | STALE;
    }

    #[inline(never)]
    pub(super) fn settle(&mut self) -> Result<CellSet, Contradiction> {
        loop {
            self.settle_digits()?;
            let mut pairs = CellSet::EMPTY;
            let mut progress = false;
            for band in 0..3 {
                if self.taken[band] == band::ALL | STALE {
                    continue;
                }
                let (mut once, mut twice, mut thrice) = (0, 0, 0);
                for places in &self.digits {
                    let open = places.open[band];
                    thrice |= twice & open;
                    twice |= once & open;
                    once |= open;
                }
                if once | self.taken[band] != band::ALL | STALE {
                    return Err(Contradiction);
                }
                pairs.bands[band] = twice & !thrice;
                let singles = once & !twice;
                if singles != 0 {
                    progress = true;
                    for places in &mut self.digits {
                        let open = &mut places.open[band];
                        if *open & singles != 0 {
                            *open = without_peers(*open, *open & singles);
                        }
                    }
                }
            }
            if !progress {
                return Ok(pairs);
            }
        }
    }

    #[inline(never)]
    fn settle_digits(&mut self) -> Result<(), Contradiction> {
        let mut taken = self.taken;
        loop {
            let mut changed = false;
            for places in &mut self.digits {
                for band in 0..3 {
                    if places.open[band] & taken[band] != 0 {
                        places.revise(band, &mut taken[band])?;
                        changed = true;
                    }
                }
            }
            if !changed {
                self.taken = taken;
                return Ok(());
            }
        }
    }

    pub(super) fn blank(&self) -> CellSet {
        CellSet {
            bands: self.taken.map(|taken| !taken & band::ALL),
        }
    }

    pub(super) fn open(&self, digit: Digit) -> CellSet {
        CellSet {
            bands: self.digits[digit.index()].open,
        }
    }

    pub(super) fn candidates(&self, cell: Cell) -> crate::sudoku::DigitSet {
        let (band, bit) = CellSet::locate(cell);
        let mut bits = 0;
        for (index, places) in self.digits.iter().enumerate() {
            if places.open[band] & bit != 0 {
                bits |= 1 << index;
            }
        }
        crate::sudoku::DigitSet::from_bits(bits)
    }

    pub(super) fn grid(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for (places, digit) in self.digits.iter().zip(Digit::ALL) {
            grid.fill(
                CellSet {
                    bands: places.placed,
                },
                digit,
            );
        }
        grid
    }

    #[inline(always)]
    pub(super) fn snapshot(&self) -> Snapshot {
        Snapshot {
            open: core::array::from_fn(|digit| self.digits[digit].open),
            taken: self.taken,
        }
    }

    pub(super) fn restore(&mut self, snapshot: &Snapshot) {
        self.taken = snapshot.taken;
        for (places, open) in self.digits.iter_mut().zip(&snapshot.open) {
            places.open = *open;
            for (placed, taken) in places.placed.iter_mut().zip(snapshot.taken) {
                *placed &= taken;
            }
        }
    }
}

impl Places {
    #[inline(always)]
    fn revise(&mut self, band: usize, taken: &mut Band) -> Result<(), Contradiction> {
        let cells = tables::feasible(self.open[band] & !*taken | self.placed[band]);
        if cells == 0 {
            return Err(Contradiction);
        }
        let locked = tables::alone_in_box(band::fold_rows(cells));
        let crowded = cells & cells >> 9 | (cells | cells >> 9) & cells >> 18;
        let placed = cells & band::whole_columns(locked & !crowded);
        self.placed[band] = placed;
        self.open[band] = cells & !placed;
        *taken |= placed;

        let locked = locked * band::FIRST_COLUMN;
        for (other, open) in self.open.iter_mut().enumerate() {
            if other != band && *open & locked != 0 {
                *open = *open & !locked | STALE;
            }
        }
        Ok(())
    }
}

#[inline(always)]
fn without_peers(mut open: Band, mut cells: Band) -> Band {
    while cells != 0 {
        open &= !tables::peers_of_lowest(cells);
        cells &= cells - 1;
    }
    open | STALE
}
