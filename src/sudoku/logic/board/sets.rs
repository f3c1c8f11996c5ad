//! What the techniques ask of cells and units.
//!
//! A unit's cells have *positions* 0 to 8, in reading order, and a set of them is nine bits.

use crate::sudoku::values::band::{self, Band};
use crate::sudoku::values::bits::by_three;
use crate::sudoku::values::{Cell, CellSet, Digit, DigitSet, Unit, UnitKind};

impl Cell {
    /// The cell's box, row or column.
    pub(crate) const fn unit(self, kind: UnitKind) -> Unit {
        let [block, row, column] = self.units();
        match kind {
            UnitKind::Box => block,
            UnitKind::Row => row,
            UnitKind::Column => column,
        }
    }
}

impl CellSet {
    pub(crate) fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// The set's cell, if it has exactly one.
    #[cfg_attr(not(target_has_atomic = "32"), inline(never))]
    pub(crate) fn sole_cell(self) -> Option<Cell> {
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
    pub(crate) fn common_peers(self) -> Self {
        self.iter()
            .fold(Self::ALL, |common, cell| common & cell.peers())
    }
}

impl DigitSet {
    pub(crate) fn first(self) -> Option<Digit> {
        self.iter().next()
    }

    /// The set's digit, if it has exactly one.
    pub(crate) fn sole_digit(self) -> Option<Digit> {
        self.bits().is_power_of_two().then(|| self.first())?
    }
}

impl Unit {
    /// The nine units of a kind.
    pub(crate) fn all_of(kind: UnitKind) -> impl Iterator<Item = Self> {
        (0..9).map(move |index| Self::at(kind, index))
    }

    /// The positions of those of `cells` that are in this unit.
    #[cfg_attr(not(target_has_atomic = "32"), inline(never))]
    pub(crate) fn positions(self, cells: CellSet) -> u16 {
        let index = self.index();
        let (band, within) = by_three(index as u8);
        let in_band = cells.bands[usize::from(band).min(2)];
        let positions = match self.kind() {
            UnitKind::Row => in_band >> (within * 9),
            UnitKind::Box => {
                let rows = in_band >> (within * 3) & band::FIRST_BOX;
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
    pub(crate) fn cells_at(self, positions: u16) -> CellSet {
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
