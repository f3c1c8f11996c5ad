//! The state of the search at one node, and the inference that runs at every node.
//!
//! The board is 27 *words*: one digit's cells in one band. When a digit takes a cell, the other
//! eight are not told. Each finds out when the next sweep tests its word against `taken`.

use super::tables;
use crate::sudoku::values::band::{self, Band};
use crate::sudoku::values::{Cell, CellSet, Digit, DigitSet, Grid};

/// Set in an `open` word that has lost cells, and always in `taken`. So the one test
/// `open & taken` tells whether a word is due for revision, for either reason.
const STALE: Band = 1 << 31;

/// No solution lies at or below this node.
pub(super) struct Contradiction;

/// One digit's three words.
#[derive(Clone, Copy)]
struct Places {
    /// Where it may yet stand.
    open: [Band; 3],
    /// Where it stands.
    placed: [Band; 3],
}

#[derive(Clone)]
pub(super) struct Board {
    digits: [Places; 9],
    /// Where any digit stands.
    taken: [Band; 3],
    /// The cells with exactly two candidates, once settled.
    pairs: CellSet,
}

/// Enough to take a board back to an earlier node. Placed cells only grow on the way down, so
/// the old `taken` says which of them to keep.
#[derive(Clone, Default)]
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
            pairs: CellSet::EMPTY,
        }
    }

    /// Leaves each given as its digit's only open cell in its row and box, for `settle` to place.
    /// Clashing givens strike each other out, and so need no check of their own.
    pub(super) fn load(&mut self, grid: &Grid) {
        let blank = CellSet::ALL - grid.filled();
        self.taken = [STALE; 3];
        for (places, &digit) in self.digits.iter_mut().zip(&Digit::ALL) {
            let givens = grid.places(digit).bands;
            let seen = band::whole_columns(band::columns(givens[0] | givens[1] | givens[2]));
            for (band, open) in places.open.iter_mut().enumerate() {
                *open = narrowed(blank.bands[band] & !seen | givens[band], givens[band]);
            }
            places.placed = [0; 3];
        }
    }

    /// Leaves `digit` no other choice than `cell`.
    pub(super) fn force(&mut self, cell: Cell, digit: Digit) {
        let (band, bit) = CellSet::locate(cell);
        let open = &mut self.digits[digit.index()].open[band];
        *open = *open & !tables::peers_of_lowest(bit) | STALE;
    }

    /// Keeps `digit` out of `cell`.
    pub(super) fn forbid(&mut self, cell: Cell, digit: Digit) {
        let (band, bit) = CellSet::locate(cell);
        let open = &mut self.digits[digit.index()].open[band];
        *open = *open & !bit | STALE;
    }

    /// Applies singles and locked candidates until none is left.
    pub(super) fn settle(&mut self) -> Result<(), Contradiction> {
        while self.revise_stale_words()? || self.find_naked_singles()? {}
        Ok(())
    }

    /// One sweep over the words. Tells whether any was stale.
    // Inlined, this loop is merged with the caller's and runs out of registers.
    #[inline(never)]
    fn revise_stale_words(&mut self) -> Result<bool, Contradiction> {
        let mut any_stale = false;
        let mut taken = self.taken;
        for places in &mut self.digits {
            for (band, taken) in taken.iter_mut().enumerate() {
                if places.open[band] & *taken != 0 {
                    *taken |= places.revise(band, *taken)?;
                    any_stale = true;
                }
            }
        }
        self.taken = taken;
        Ok(any_stale)
    }

    /// Forces each cell that has one candidate left. Tells whether there was any.
    #[inline(never)]
    fn find_naked_singles(&mut self) -> Result<bool, Contradiction> {
        let mut any_single = false;
        for band in 0..3 {
            let [one, two, three, _] = self.with_at_least(band);
            if one | self.taken[band] != band::ALL | STALE {
                return Err(Contradiction);
            }
            self.pairs.bands[band] = two & !three;
            if one != two {
                any_single = true;
                self.force_singles(band, one & !two);
            }
        }
        Ok(any_single)
    }

    #[inline(never)]
    fn force_singles(&mut self, band: usize, singles: Band) {
        for open in self
            .digits
            .iter_mut()
            .filter_map(|places| places.open.get_mut(band))
        {
            if *open & singles != 0 {
                *open = narrowed(*open, *open & singles);
            }
        }
    }

    /// The cells of a band with at least one, two, three and four candidates, all counted at once.
    #[inline(always)]
    fn with_at_least(&self, band: usize) -> [Band; 4] {
        self.digits
            .iter()
            .fold([0; 4], |[one, two, three, four], places| {
                let open = places.open[band];
                [
                    one | open,
                    two | one & open,
                    three | two & open,
                    four | three & open,
                ]
            })
    }

    /// Goes back to the node of `snapshot`, which is above this one.
    pub(super) fn restore(&mut self, snapshot: &Snapshot) {
        self.taken = snapshot.taken;
        for (places, open) in self.digits.iter_mut().zip(&snapshot.open) {
            places.open = *open;
            for (placed, taken) in places.placed.iter_mut().zip(&snapshot.taken) {
                *placed &= taken;
            }
        }
    }
}

/// What a settled board tells.
impl Board {
    pub(super) fn blank(&self) -> CellSet {
        CellSet::ALL - CellSet { bands: self.taken }
    }

    pub(super) const fn with_two_candidates(&self) -> CellSet {
        self.pairs
    }

    pub(super) fn with_three_candidates(&self) -> CellSet {
        let mut triples = CellSet::EMPTY;
        for (band, cells) in triples.bands.iter_mut().enumerate() {
            let [_, _, three, four] = self.with_at_least(band);
            *cells = three & !four;
        }
        triples
    }

    /// None for a cell that is taken.
    pub(super) fn candidates(&self, cell: Cell) -> DigitSet {
        let (band, bit) = CellSet::locate(cell);
        let append =
            |bits: u16, places: &Places| bits << 1 | u16::from(places.open[band] & bit != 0);
        DigitSet::from_low_bits(self.digits.iter().rev().fold(0, append))
    }

    pub(super) fn write_to(&self, grid: &mut Grid) {
        *grid = Grid::EMPTY;
        for (places, &digit) in self.digits.iter().zip(&Digit::ALL) {
            grid.fill(
                CellSet {
                    bands: places.placed,
                },
                digit,
            );
        }
    }

    pub(super) fn save(&self, snapshot: &mut Snapshot) {
        snapshot.taken = self.taken;
        for (open, places) in snapshot.open.iter_mut().zip(&self.digits) {
            *open = places.open;
        }
    }
}

impl Places {
    /// Draws every conclusion that one word allows, and returns the cells that it has placed.
    #[inline(always)]
    fn revise(&mut self, band: usize, taken: Band) -> Result<Band, Contradiction> {
        let cells = tables::feasible(self.open[band] & !taken | self.placed[band]);
        if cells == 0 {
            return Err(Contradiction);
        }

        // Alone in a column that is alone in its box, a cell is the digit's last in the box.
        let locked = tables::locked_columns(cells);
        let placed = cells & locked & !(cells >> 9 | cells >> 18 | cells << 9 | cells << 18);
        self.placed[band] = placed;
        self.open[band] = cells & !placed;

        for (other, open) in self.open.iter_mut().enumerate() {
            if other != band && *open & locked != 0 {
                *open = *open & !locked | STALE;
            }
        }
        Ok(placed)
    }
}

/// An `open` word without the row and box peers of the cells that are `certain`.
#[inline(always)]
fn narrowed(mut open: Band, mut certain: Band) -> Band {
    while certain != 0 {
        open &= !tables::peers_of_lowest(certain);
        certain &= certain - 1;
    }
    open | STALE
}
