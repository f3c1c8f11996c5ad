use core::fmt::{self, Write};
use core::str::FromStr;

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
        let (mut value, mut plane) = (0, 0);
        while plane < self.planes.len() {
            value |= (self.planes[plane].contains(cell) as u8) << plane;
            plane += 1;
        }
        value
    }

    /// Writes `digit` into `cell`, or blanks it for `None`.
    pub const fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        let mut plane = 0;
        while plane < self.planes.len() {
            match digit {
                Some(digit) if digit.get() >> plane & 1 != 0 => self.planes[plane].insert(cell),
                _ => self.planes[plane].remove(cell),
            }
            plane += 1;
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
        for digit in Digit::ALL {
            let places = self.places(digit);
            for first in places {
                // A line is easier to spot than a box, so it is named first.
                let [block, row, column] = first.units();
                for unit in [row, column, block] {
                    if let Some(second) = ((places & unit.cells()) - first.into()).iter().next() {
                        let cells = [first, second];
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
        let mut cells = Cell::all();
        let mut found = 0;
        for symbol in text.chars().filter(|symbol| !symbol.is_whitespace()) {
            found += 1;
            match (cells.next(), symbol) {
                (None, _) | (_, '.') => {}
                (Some(cell), '0'..='9') => grid.set(cell, Digit::new(symbol as u8 - b'0')),
                (Some(cell), found) => return Err(Error::Character { cell, found }),
            }
        }
        match found {
            Cell::COUNT => Ok(grid),
            _ => Err(Error::CellCount { found }),
        }
    }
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
