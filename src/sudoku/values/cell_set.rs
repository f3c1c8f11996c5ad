use core::fmt;
use core::iter::FusedIterator;
use core::ops::{BitAnd, BitOr, Sub};

use super::Cell;
use super::band::{self, Band};
use super::bits;

/// A set of cells, such as those to highlight.
///
/// `|`, `&` and `-` are union, intersection and difference.
///
/// ```
/// use pocketgrid::sudoku::{Cell, CellSet};
///
/// let diagonal: CellSet = Cell::all().filter(|cell| cell.row() == cell.column()).collect();
/// assert!(diagonal.contains(Cell::new(4, 4).unwrap()));
/// assert_eq!((CellSet::ALL - diagonal).len(), 72);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet {
    /// Top to bottom. The five high bits of each are clear.
    pub(crate) bands: [Band; 3],
}

impl CellSet {
    /// No cell.
    pub const EMPTY: Self = Self { bands: [0; 3] };
    /// All 81 cells.
    pub const ALL: Self = Self {
        bands: [band::ALL; 3],
    };

    /// The band that holds `cell`, and its bit there.
    #[cfg_attr(not(target_has_atomic = "32"), inline(never))]
    pub(crate) const fn locate(cell: Cell) -> (usize, Band) {
        // Comparing beats dividing on chips with no divider.
        match cell.0 {
            index @ ..27 => (0, 1 << index),
            index @ 27..54 => (1, 1 << (index - 27)),
            index => (2, 1 << (index - 54)),
        }
    }

    /// Whether `cell` is in the set.
    #[must_use]
    #[cfg_attr(not(target_has_atomic = "32"), inline(never))]
    pub const fn contains(&self, cell: Cell) -> bool {
        let (band, bit) = Self::locate(cell);
        self.bands[band] & bit != 0
    }

    /// Adds `cell`.
    pub const fn insert(&mut self, cell: Cell) {
        let (band, bit) = Self::locate(cell);
        self.bands[band] |= bit;
    }

    /// Takes `cell` out.
    pub const fn remove(&mut self, cell: Cell) {
        let (band, bit) = Self::locate(cell);
        self.bands[band] &= !bit;
    }

    /// How many cells the set holds.
    #[must_use]
    pub const fn len(&self) -> usize {
        let [top, middle, bottom] = self.bands;
        bits::count(top) + bits::count(middle) + bits::count(bottom)
    }

    /// Whether the set holds no cell.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        let [top, middle, bottom] = self.bands;
        top | middle | bottom == 0
    }

    /// The cells, row by row.
    pub const fn iter(&self) -> Cells {
        Cells {
            left: self.bands,
            first: 0,
        }
    }

    #[inline(always)]
    fn combine(self, other: Self, operation: impl Fn(Band, Band) -> Band) -> Self {
        let band = |index: usize| operation(self.bands[index], other.bands[index]);
        Self {
            bands: [band(0), band(1), band(2)],
        }
    }
}

impl From<Cell> for CellSet {
    #[cfg_attr(not(target_has_atomic = "32"), inline(never))]
    fn from(cell: Cell) -> Self {
        let mut set = Self::EMPTY;
        set.insert(cell);
        set
    }
}

impl BitOr for CellSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours | theirs)
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours & theirs)
    }
}

impl Sub for CellSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours & !theirs)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    fn into_iter(self) -> Cells {
        self.iter()
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

crate::format::log_as_debug!(CellSet);

/// The cells of a [`CellSet`], row by row.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use = "iterators are lazy"]
pub struct Cells {
    /// The bands move up as they are used up, and so stay in registers.
    left: [Band; 3],
    /// The index of the first band's first cell.
    first: usize,
}

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        while let [0, middle, bottom] = self.left {
            (middle | bottom != 0).then_some(())?;
            (self.left, self.first) = ([middle, bottom, 0], self.first + band::CELLS);
        }
        let cells = self.left[0];
        self.left[0] = cells & (cells - 1);
        Some(Cell::at(self.first + bits::lowest(cells)))
    }
}

impl FusedIterator for Cells {}
