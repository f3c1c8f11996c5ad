//! The state of the search at one node.
//!
//! The board is 27 *words*: one digit's cells in one band. When a digit takes a cell, the other
//! eight are not told. Each finds out when the next sweep tests its word against `taken`.

mod settle;

use super::need::{self, Need, Options};
use super::tables;
use super::third::Third;
use crate::sudoku::values::band::{self, Band};
use crate::sudoku::values::{Cell, CellSet, Digit, DigitSet, Grid, bits};

/// Set in an `open` word that has lost cells, and always in `taken`. So the one test
/// `open & taken` tells whether a word is due for revision, for either reason.
const STALE: Band = 1 << 31;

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
    /// A [`Third::bit`] for each band in which a word may be due for revision.
    stale_bands: u32,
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
            stale_bands: 0,
        }
    }

    /// Leaves each given as its digit's only open cell in its box, for `settle` to place. Of two
    /// that clash, one is then left without a candidate, so they need no check of their own.
    pub(super) fn load(&mut self, grid: &Grid) {
        let blank = CellSet::ALL - grid.filled();
        self.taken = [STALE; 3];
        self.stale_bands = 0b111;
        // A loop of its own is unrolled, and the digits then share most of the work.
        for (places, &digit) in self.digits.iter_mut().zip(&Digit::ALL) {
            places.open = grid.places(digit).bands;
        }
        for places in &mut self.digits {
            let givens = places.open;
            let columns = band::columns(givens[0] | givens[1] | givens[2]);
            for &band in &Third::ALL {
                let boxes = tables::whole_triads(band::columns(givens[band]));
                let seen = band::whole_columns(columns | boxes);
                places.open[band] = blank.bands[band] & !seen | givens[band] | STALE;
            }
            places.placed = [0; 3];
        }
    }

    /// Leaves `digit` no other choice than `cell`.
    pub(super) fn force(&mut self, cell: Cell, digit: Digit) {
        let (band, index) = Third::locate(cell);
        self.strike(digit, band, tables::peers(index));
    }

    /// Keeps `digit` out of `cell`.
    pub(super) fn forbid(&mut self, cell: Cell, digit: Digit) {
        let (band, index) = Third::locate(cell);
        self.strike(digit, band, 1 << index);
    }

    fn strike(&mut self, digit: Digit, band: Third, cells: Band) {
        self.digits[digit.index()].strike(band, cells, &mut self.stale_bands);
    }

    /// The cells of a band with at least one, two, three and four candidates, all counted at once.
    #[inline(always)]
    fn with_at_least(&self, band: Third) -> [Band; 4] {
        let [mut one, mut two, mut three, mut four] = [0; 4];
        for places in &self.digits {
            let open = places.open[band];
            four |= three & open;
            three |= two & open;
            two |= one & open;
            one |= open;
        }
        [one, two, three, four]
    }

    /// Goes back to the node of `snapshot`, which is above this one.
    pub(super) fn restore(&mut self, snapshot: &Snapshot) {
        self.taken = snapshot.taken;
        self.stale_bands = 0;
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
    pub(super) fn is_full(&self) -> bool {
        self.taken[0] & self.taken[1] & self.taken[2] == band::ALL | STALE
    }

    pub(super) fn blank(&self, band: Third) -> Band {
        band::ALL & !self.taken[band]
    }

    /// The cells of a band with exactly two candidates, and with exactly three.
    pub(super) fn pairs_and_triples(&self, band: Third) -> [Band; 2] {
        let [_, two, three, four] = self.with_at_least(band);
        [two & !three, three & !four]
    }

    /// None if the need is met.
    // Inlined, it is copied for each of its three callers.
    #[inline(never)]
    pub(super) fn options(&self, need: Need) -> Options {
        let bits = match need {
            Need::Digit(cell) => {
                let (band, index) = Third::locate(cell);
                let append = |bits, places: &Places| bits << 1 | places.open[band] >> index & 1;
                self.digits.iter().rev().fold(0, append)
            }
            Need::Place(digit, unit) => in_unit(&self.digits[digit.index()].open, unit),
        };
        Options::from_low_bits(bits as u16)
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

impl Snapshot {
    /// Whether a lower digit has just the same open cells as the lowest of `digits`.
    pub(super) fn has_lower_twin(&self, digits: DigitSet) -> bool {
        let nth = bits::lowest(digits.bits().into());
        let is_same = |a: &[Band; 3], b: &[Band; 3]| a[0] == b[0] && a[1] == b[1] && a[2] == b[2];
        match self.open.split_at_checked(nth) {
            Some((lower, [own, ..])) => lower.iter().any(|other| is_same(own, other)),
            _ => false,
        }
    }
}

impl Places {
    /// Takes `cells` out of a word, which is then stale if it had any.
    #[inline(always)]
    fn strike(&mut self, band: Third, cells: Band, stale_bands: &mut u32) {
        if self.open[band] & cells != 0 {
            self.open[band] = self.open[band] & !cells | STALE;
            *stale_bands |= band.bit();
        }
    }
}

/// Gathers the nine cells of a unit, row by row, into the low nine bits. The rest are litter.
fn in_unit(bands: &[Band; 3], unit: need::UnitNumber) -> Band {
    match unit {
        ..need::FIRST_ROW => {
            let (band, nth) = Third::split(unit);
            let cells = bands[band] >> (3 * nth) & band::FIRST_BOX;
            cells | cells >> 6 | cells >> 12
        }
        need::FIRST_ROW..need::FIRST_COLUMN => {
            let (band, nth) = Third::split(unit - need::FIRST_ROW);
            bands[band] >> (9 * nth)
        }
        _ => {
            let column = |band: Band| band >> (unit - need::FIRST_COLUMN) & band::FIRST_COLUMN;
            let cells = column(bands[0]) | column(bands[1]) << 3 | column(bands[2]) << 6;
            cells | cells >> 8 | cells >> 16
        }
    }
}
