use core::fmt;

use super::bits::{by_nine, by_three};
use super::{CellSet, Unit, band};

/// One of the 81 cells, ordered row by row.
///
/// Code counts rows and columns from 0. `Display` counts from 1, as players do.
///
/// ```
/// use pocketgrid::sudoku::Cell;
///
/// let cell = Cell::new(0, 2).unwrap();
/// assert_eq!((cell.row(), cell.column()), (0, 2));
/// assert_eq!(cell.to_string(), "r1c3");
/// assert_eq!(Cell::new(9, 0), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub(super) u8);

impl Cell {
    pub(crate) const COUNT: usize = 81;

    /// The cell in `row` and `column`, or `None` if either is above 8.
    #[must_use]
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        if row < 9 && column < 9 {
            Some(Self(row * 9 + column))
        } else {
            None
        }
    }

    /// The cell with this [`index`](Self::index), or `None` above 80.
    #[must_use]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Self::COUNT {
            Some(Self::at(index))
        } else {
            None
        }
    }

    /// The cell at `index`, which the caller keeps below 81.
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    /// All 81 cells, row by row.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..Self::COUNT).map(Self::at)
    }

    /// The row, from 0 at the top.
    #[must_use]
    pub const fn row(self) -> u8 {
        by_nine(self.0).0
    }

    /// The column, from 0 at the left.
    #[must_use]
    pub const fn column(self) -> u8 {
        by_nine(self.0).1
    }

    /// The place in row-by-row order, from 0 to 80.
    #[must_use]
    #[inline(always)]
    pub const fn index(self) -> usize {
        // The clamp changes nothing, but spares every array of 81 its bounds check.
        if self.0 < 80 { self.0 as usize } else { 80 }
    }

    /// The cell's box, row and column, in that order.
    #[must_use]
    pub const fn units(self) -> [Unit; 3] {
        let (row, column) = (self.row(), self.column());
        [
            Unit::box_at(by_three(row).0 * 3 + by_three(column).0),
            Unit::row_at(row),
            Unit::column_at(column),
        ]
    }

    /// The 20 other cells that share a box, row or column with this one.
    #[must_use]
    pub fn peers(self) -> CellSet {
        let (row, column) = (by_three(self.row()).1, self.column());
        let nearby = band::FIRST_ROW << (9 * row) | band::FIRST_BOX << (by_three(column).0 * 3);
        let (own, bit) = CellSet::locate(self);
        let mut bands = [band::FIRST_COLUMN << column; 3];
        bands[own] = (bands[own] | nearby) & !bit;
        CellSet { bands }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

crate::format::log_as_display!(Cell);
