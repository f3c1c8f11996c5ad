use core::fmt;

use super::{CellSet, band};

/// Whether a [`Unit`] is a box, a row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum UnitKind {
    /// Three rows by three columns.
    Box,
    /// Nine cells across.
    Row,
    /// Nine cells down.
    Column,
}

/// Nine cells that must hold every digit once: a box, a row or a column.
///
/// ```
/// use pocketgrid::sudoku::{Error, Grid, UnitKind};
///
/// let grid: Grid = format!("9.......9{}", ".".repeat(72)).parse()?;
/// let Err(Error::Clash { unit, .. }) = grid.solve() else { unreachable!() };
/// assert_eq!((unit.kind(), unit.index()), (UnitKind::Row, 0));
/// assert_eq!(unit.cells().len(), 9);
/// assert_eq!(unit.to_string(), "row 1");
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Unit {
    kind: UnitKind,
    index: u8,
}

impl Unit {
    /// The cells of each of [`ALL`](Self::ALL).
    pub(crate) const CELLS: &[CellSet] = CELLS.as_flattened();

    /// The box, row or column with this [`index`](Self::index), or `None` above 8.
    #[must_use]
    pub const fn new(kind: UnitKind, index: u8) -> Option<Self> {
        if index < 9 {
            Some(Self::at(kind, index))
        } else {
            None
        }
    }

    pub(crate) const fn box_at(index: u8) -> Self {
        Self::at(UnitKind::Box, index)
    }

    pub(crate) const fn row_at(index: u8) -> Self {
        Self::at(UnitKind::Row, index)
    }

    pub(crate) const fn column_at(index: u8) -> Self {
        Self::at(UnitKind::Column, index)
    }

    /// The caller keeps `index` below 9.
    pub(crate) const fn at(kind: UnitKind, index: u8) -> Self {
        debug_assert!(index < 9);
        Self { kind, index }
    }

    /// All 27 units: the boxes, the rows, then the columns.
    pub(crate) const ALL: [Self; 27] = {
        let kinds = [UnitKind::Box, UnitKind::Row, UnitKind::Column];
        let mut all = [Self::box_at(0); 27];
        let mut next = 0;
        while next < all.len() {
            all[next] = Self::at(kinds[next / 9], next as u8 % 9);
            next += 1;
        }
        all
    };

    /// Box, row or column.
    #[must_use]
    pub const fn kind(self) -> UnitKind {
        self.kind
    }

    /// Which of its kind, from 0 to 8. Boxes count row by row.
    #[must_use]
    #[inline(always)]
    pub const fn index(self) -> usize {
        // The clamp changes nothing, but spares every array of 9 its bounds check.
        if self.index < 8 {
            self.index as usize
        } else {
            8
        }
    }

    /// The unit's nine cells.
    #[must_use]
    #[cfg_attr(not(target_has_atomic = "32"), inline(never))]
    pub const fn cells(self) -> CellSet {
        CELLS[self.kind as usize][self.index()]
    }
}

static CELLS: [[CellSet; 9]; 3] = {
    let (mut boxes, mut rows) = ([CellSet::EMPTY; 9], [CellSet::EMPTY; 9]);
    let mut columns = [CellSet::EMPTY; 9];
    let mut index = 0;
    while index < 9 {
        boxes[index].bands[index / 3] = band::FIRST_BOX << (index % 3 * 3);
        rows[index].bands[index / 3] = band::FIRST_ROW << (index % 3 * 9);
        columns[index].bands = [band::FIRST_COLUMN << index; 3];
        index += 1;
    }
    [boxes, rows, columns]
};

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self.kind {
            UnitKind::Box => "box",
            UnitKind::Row => "row",
            UnitKind::Column => "column",
        };
        f.write_str(kind)?;
        write!(f, " {}", self.index + 1)
    }
}
