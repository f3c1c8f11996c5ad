use core::fmt::{self, Write};
use core::mem;
use core::str::FromStr;

use super::band::Band;
use super::{Cell, CellSet, Digit, Error};

/// 81 cells, each blank or holding a digit. Digits may clash, as a player's do.
///
/// `FromStr` reads 81 cells, `.` or `0` for a blank, and ignores white space; other layouts go
/// through the [`Reader`](crate::sudoku::Reader). `Display` writes 81 characters, `.` for a blank.
///
/// ```
/// use pocketgrid::sudoku::{Cell, Digit, Grid};
///
/// let mut grid: Grid = "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1
///                       7...2...6 .6....28. ...419..5 ....8..79".parse()?;
/// let cell = Cell::new(0, 2).unwrap();
/// assert_eq!(grid.get(cell), None);
/// grid.set(cell, Some(Digit::Four));
/// assert!(grid.to_string().starts_with("534.7...."));
/// assert_eq!(grid.filled().len(), 31);
/// # Ok::<(), pocketgrid::sudoku::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Grid {
    /// Plane `n` holds the cells whose value has bit `n` set, a blank being 0. The solvers work on
    /// whole sets of cells, which this layout gives and takes without visiting each cell.
    planes: [CellSet; 4],
}

impl Grid {
    /// The grid with every cell blank.
    pub const EMPTY: Self = Self {
        planes: [CellSet::EMPTY; 4],
    };

    /// Builds a grid from its rows, 0 standing for a blank.
    ///
    /// # Errors
    /// [`Error::Value`] for a number above 9.
    ///
    /// ```
    /// use pocketgrid::sudoku::Grid;
    ///
    /// const ROWS: [[u8; 9]; 9] = [[1, 2, 3, 0, 0, 0, 0, 0, 0]; 9];
    /// const IN_FLASH: Grid = match Grid::from_rows(&ROWS) {
    ///     Ok(grid) => grid,
    ///     Err(_) => panic!("checked at compile time"),
    /// };
    /// assert_eq!(IN_FLASH.to_rows(), ROWS);
    /// ```
    pub const fn from_rows(rows: &[[u8; 9]; 9]) -> Result<Self, Error> {
        let values = rows.as_flattened();
        let mut grid = Self::EMPTY;
        let mut index = 0;
        while index < Cell::COUNT {
            let (cell, found) = (Cell::at(index), values[index]);
            if found > 9 {
                return Err(Error::Value { cell, found });
            }
            grid.set(cell, Digit::new(found));
            index += 1;
        }
        Ok(grid)
    }

    /// The rows, 0 standing for a blank.
    #[must_use]
    pub fn to_rows(&self) -> [[u8; 9]; 9] {
        let mut rows = [[0; 9]; 9];
        for (value, cell) in rows.as_flattened_mut().iter_mut().zip(Cell::all()) {
            *value = self.value(cell);
        }
        rows
    }

    /// The digit in `cell`, or `None` for a blank.
    #[must_use]
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.value(cell))
    }

    /// The digit in `cell` as a number, 0 for a blank.
    pub(crate) const fn value(&self, cell: Cell) -> u8 {
        let (band, bit) = CellSet::locate(cell);
        let (mut value, mut planes) = (0, self.planes.as_slice());
        while let [lower @ .., plane] = planes {
            value = value << 1 | (plane.bands[band] & bit != 0) as u8;
            planes = lower;
        }
        value
    }

    /// Writes `digit` into `cell`, or blanks it for `None`.
    pub const fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        let (band, bit) = CellSet::locate(cell);
        let mut value = match digit {
            Some(digit) => digit.get(),
            None => 0,
        };
        let mut planes: &mut [CellSet] = &mut self.planes;
        while let [plane, higher @ ..] = planes {
            plane.bands[band] = plane.bands[band] & !bit | (bit * (value & 1) as Band);
            (value, planes) = (value >> 1, higher);
        }
    }

    /// The cells that hold a digit.
    #[must_use]
    pub fn filled(&self) -> CellSet {
        let [ones, twos, fours, eights] = self.planes;
        ones | twos | fours | eights
    }

    /// The cells that hold `digit`.
    #[must_use]
    #[inline]
    pub fn places(&self, digit: Digit) -> CellSet {
        let mut places = CellSet::ALL;
        for (bit, &plane) in self.planes.iter().enumerate() {
            places = match digit.get() >> bit & 1 {
                0 => places - plane,
                _ => places & plane,
            };
        }
        places
    }

    /// Writes `digit` into all of `cells`, which are blank.
    #[inline]
    pub(crate) fn fill(&mut self, cells: CellSet, digit: Digit) {
        for (bit, plane) in self.planes.iter_mut().enumerate() {
            if digit.get() >> bit & 1 != 0 {
                *plane = *plane | cells;
            }
        }
    }

    /// This grid with everything outside `cells` blanked.
    pub(crate) fn only(mut self, cells: CellSet) -> Self {
        for plane in &mut self.planes {
            *plane = *plane & cells;
        }
        self
    }

    /// The cells in which the two grids differ.
    pub(crate) fn differences(&self, other: &Self) -> CellSet {
        let planes = self.planes.iter().zip(&other.planes);
        planes.fold(CellSet::EMPTY, |cells, (&ours, &theirs)| {
            cells | (ours - theirs) | (theirs - ours)
        })
    }

    /// Checks that no digit stands twice in a row, column or box.
    ///
    /// # Errors
    /// [`Error::Clash`], naming the digit and both cells.
    ///
    /// ```
    /// use pocketgrid::sudoku::Grid;
    ///
    /// let grid: Grid = format!(".99{}", ".".repeat(78)).parse()?;
    /// let clash = grid.check().unwrap_err();
    /// assert_eq!(clash.to_string(), "9 is twice in row 1 (r1c2 and r1c3)");
    /// # Ok::<(), pocketgrid::sudoku::Error>(())
    /// ```
    pub fn check(&self) -> Result<(), Error> {
        for &digit in &Digit::ALL {
            // For each unit, the index of the cell where the digit was seen, or one past the last.
            let mut seen = [[Cell::COUNT; 9]; 3];
            for cell in self.places(digit) {
                // A line is easier to spot than a box, so it is named first.
                for &unit in cell.units().iter().rev() {
                    let seen = &mut seen[unit.kind() as usize][unit.index()];
                    if let Some(first) = Cell::from_index(mem::replace(seen, cell.index())) {
                        let cells = [first, cell];
                        return Err(Error::Clash { digit, unit, cells });
                    }
                }
            }
        }
        Ok(())
    }
}

impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut grid = Self::EMPTY;
        let mut found = 0;
        for symbol in text.chars().filter(|&symbol| !is_white_space(symbol)) {
            match (Cell::from_index(found), symbol) {
                (None, _) | (_, '.') => {}
                (Some(cell), '0'..='9') => grid.set(cell, Digit::new(symbol as u8 - b'0')),
                (Some(cell), found) => return Err(Error::Character { cell, found }),
            }
            found += 1;
        }
        match found {
            Cell::COUNT => Ok(grid),
            _ => Err(Error::CellCount { found }),
        }
    }
}

/// [`char::is_whitespace`], without its table of 256 bytes.
const fn is_white_space(symbol: char) -> bool {
    matches!(
        symbol as u32,
        0x09..=0x0d | 0x20 | 0x85 | 0xa0 | 0x1680 | 0x2000..=0x200a | 0x2028 | 0x2029 | 0x202f | 0x205f | 0x3000
    )
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Cell::all().try_for_each(|cell| match self.value(cell) {
            0 => f.write_char('.'),
            value => f.write_char(char::from(b'0' + value)),
        })
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}

crate::format::log_as_display!(Grid);
