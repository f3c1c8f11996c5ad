//! What the techniques ask of cells and units.
//!
//! A unit's cells have *positions* 0 to 8, in reading order, and a set of them is nine bits.

use crate::sudoku::values::band::{self, Band};
use crate::sudoku::values::{Cell, CellSet, Digit, DigitSet, Unit, UnitKind};

impl Cell {
    /// The cell's box, row or column.
    pub(super) const fn unit(self, kind: UnitKind) -> Unit {
        self.units()[kind as usize]
    }
}

impl CellSet {
    /// The set's cell, if it has exactly one.
    #[inline(always)]
    pub(super) fn sole_cell(self) -> Option<Cell> {
        let [top, middle, bottom] = self.bands;
        let merged = top | middle | bottom;
        // The sum tells one cell from the same cell of several bands.
        if merged != 0 && merged & (merged - 1) == 0 && top + middle + bottom == merged {
            self.iter().next()
        } else {
            None
        }
    }

    /// The cells that see every one of these.
    pub(super) fn common_peers(self) -> Self {
        self.iter()
            .fold(Self::ALL, |common, cell| common & cell.peers())
    }
}

impl DigitSet {
    /// The set's digit, if it has exactly one.
    pub(super) fn sole_digit(self) -> Option<Digit> {
        self.iter().next().filter(|_| self.bits().is_power_of_two())
    }
}

impl Unit {
    /// The nine units of a kind.
    pub(super) fn all_of(kind: UnitKind) -> impl Iterator<Item = Self> {
        (0..9).map(move |index| Self::at(kind, index))
    }

    /// The positions of those of `cells` that are in this unit.
    #[inline]
    pub(super) fn positions(self, cells: CellSet) -> u16 {
        let index = self.index();
        let in_band = cells.bands[index / 3];
        let positions = match self.kind() {
            UnitKind::Row => in_band >> (index % 3 * 9),
            UnitKind::Box => {
                let rows = in_band >> (index % 3 * 3) & band::FIRST_BOX;
                rows | rows >> 6 | rows >> 12
            }
            UnitKind::Column => {
                // Each band's three cells are nine bits apart, and close up in one go.
                let column = |cells: Band| cells >> index & band::FIRST_COLUMN;
                let [top, middle, bottom] = cells.bands;
                let rows = column(top) | column(middle) << 3 | column(bottom) << 6;
                rows | rows >> 8 | rows >> 16
            }
        };
        (positions & band::FIRST_ROW) as u16
    }

    /// The cells at `positions`.
    pub(super) fn cells_at(self, positions: u16) -> CellSet {
        // Copy the pattern into every unit of the kind, and then keep this one.
        let positions = Band::from(positions);
        let third = |number: usize| positions >> (3 * number) & 0o7;
        let bands = match self.kind() {
            UnitKind::Row => [band::whole_columns(positions); 3],
            UnitKind::Box => [(third(0) | third(1) << 9 | third(2) << 18) * 0o111; 3],
            UnitKind::Column => {
                let rows = |three: Band| (three | three << 8 | three << 16) & band::FIRST_COLUMN;
                [0, 1, 2].map(|number| rows(third(number)) * band::FIRST_ROW)
            }
        };
        CellSet { bands } & self.cells()
    }
}

/// A set of units, with one bit for each of [`Unit::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct UnitSet(u32);

impl UnitSet {
    pub(super) const EMPTY: Self = Self(0);

    /// The units of a kind whose indices are the bits of `indices`.
    pub(super) const fn of(kind: UnitKind, indices: u16) -> Self {
        Self((indices as u32) << (9 * kind as u32))
    }

    pub(super) fn with(self, unit: Unit) -> Self {
        Self(self.0 | Self::from(unit).0)
    }

    pub(super) fn iter(mut self) -> impl Iterator<Item = Unit> {
        core::iter::from_fn(move || {
            let &unit = Unit::ALL.get(self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(unit)
        })
    }

    /// The cells in any of the units.
    pub(super) fn cells(self) -> CellSet {
        self.iter()
            .fold(CellSet::EMPTY, |cells, unit| cells | unit.cells())
    }
}

impl From<Unit> for UnitSet {
    fn from(unit: Unit) -> Self {
        Self::of(unit.kind(), 1 << unit.index())
    }
}
