use core::fmt::{self, Write};

use super::arcs::Revision;
use super::candidate_set::CandidateSet;
use crate::sudoku::values::{Cell, CellSet, Digit, DigitSet, Error, Grid, Unit, bits};

/// The digits that may still stand in each cell.
///
/// `Display` writes 81 groups of rising digits with a space between, and `-` for a cell that has
/// no candidate.
///
/// ```
/// use pocketgrid::sudoku::{Candidates, Cell, Digit, Grid};
///
/// let grid: Grid = "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1
///                   7...2...6 .6....28. ...419..5 ....8..79".parse()?;
/// let mut candidates = Candidates::new(&grid);
/// assert!(candidates.to_string().starts_with("5 3 124 26 7 "));
///
/// candidates.propagate()?;
/// assert_eq!(candidates.get(Cell::new(0, 2).unwrap()), Digit::Four.into());
/// # Ok::<(), pocketgrid::sudoku::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Candidates {
    /// For each digit, the cells where it stands or may stand.
    pub(crate) places: CandidateSet,
    blank: CellSet,
}

impl Candidates {
    /// All zeros, for memory that is loaded later.
    pub(crate) const NONE: Self = Self {
        places: CandidateSet::EMPTY,
        blank: CellSet::EMPTY,
    };

    /// Forward checking: a blank cell has the digits that are not in its row, column or box, and
    /// a filled cell has its own digit, even one that clashes.
    #[must_use]
    pub fn new(grid: &Grid) -> Self {
        let mut candidates = Self::NONE;
        candidates.load(grid);
        candidates
    }

    pub(crate) fn load(&mut self, grid: &Grid) {
        for &digit in &Digit::ALL {
            self.places[digit] = grid.places(digit);
        }
        self.start_from(grid.filled());
    }

    /// Keeps only the digits of the `filled` cells, and gives the others all that those allow.
    pub(crate) fn start_from(&mut self, filled: CellSet) {
        self.blank = CellSet::ALL - filled;
        for places in &mut self.places.0 {
            let own = *places & filled;
            let unseen = |open: CellSet, cell: Cell| open - cell.peers();
            *places = own.iter().fold(self.blank, unseen) | own;
        }
    }

    /// The candidates of `cell`.
    #[must_use]
    pub fn get(&self, cell: Cell) -> DigitSet {
        self.places.at(cell)
    }

    /// The digits of the filled ones of `cells`.
    pub(crate) fn digits(&self, cells: CellSet) -> Grid {
        let (mut grid, filled) = (Grid::EMPTY, cells - self.blank);
        for &digit in &Digit::ALL {
            grid.fill(self.places[digit] & filled, digit);
        }
        grid
    }

    /// The cells that are not filled yet. A blank cell may be down to one candidate too.
    #[must_use]
    pub const fn blank(&self) -> CellSet {
        self.blank
    }

    /// Takes `digit` from the candidates of `cell`, and draws no conclusion from that.
    pub const fn remove(&mut self, cell: Cell, digit: Digit) {
        self.places.remove((cell, digit));
    }

    /// Arc consistency: removes candidates until each one that is left fits some complete filling
    /// of its row, of its column and of its box. No solution is lost.
    ///
    /// Blocks until it is done, in under 1 KiB of stack. A
    /// [`Propagator`](crate::sudoku::Propagator) works in slices.
    ///
    /// # Errors
    /// [`Error::NoSolution`] if some unit cannot be filled, as when digits clash. The candidates
    /// are then left as they were. `Ok` does not promise that there is a solution.
    pub fn propagate(&mut self) -> Result<(), Error> {
        let (mut narrowed, mut revision) = (self.places, Revision::START);
        while !revision.is_done() {
            revision.step(&mut narrowed)?;
        }
        self.places = narrowed;
        Ok(())
    }

    /// Fills `cell` with `digit`, and checks forward.
    pub(crate) fn place(&mut self, cell: Cell, digit: Digit) {
        self.blank.remove(cell);
        let others = CellSet::ALL - cell.into();
        for places in &mut self.places.0 {
            *places = *places & others;
        }
        self.places[digit] = (self.places[digit] - cell.peers()) | cell.into();
    }

    /// The blank cells where `digit` may stand.
    #[cfg_attr(not(target_has_atomic = "32"), inline(never))]
    pub(crate) fn open(&self, digit: Digit) -> CellSet {
        self.places[digit] & self.blank
    }

    /// The digits that may stand in any of the blank ones of `cells`.
    pub(crate) fn digits_in(&self, cells: CellSet) -> DigitSet {
        let is_there = |&digit: &Digit| !(self.open(digit) & cells).is_empty();
        Digit::ALL.iter().copied().filter(is_there).collect()
    }

    /// The blank cells with exactly `count` candidates, which is from 1 to 3.
    // Out of line, the many callers share one copy.
    #[inline(never)]
    pub(crate) fn with_exactly(&self, count: u8) -> CellSet {
        let in_band = |band: usize| {
            let sets = self.places.0.iter().filter_map(|set| set.bands.get(band));
            let [one, two, three, four] = sets.fold([0; 4], |[a, b, c, d], new| {
                [a | new, b | a & new, c | b & new, d | c & new]
            });
            match count {
                1 => one & !two,
                2 => two & !three,
                _ => three & !four,
            }
        };
        let bands = [in_band(0), in_band(1), in_band(2)];
        CellSet { bands } & self.blank
    }

    /// For each digit, its positions among the blank cells of `unit`.
    #[inline(always)]
    pub(crate) fn places_of_digits(&self, unit: Unit) -> [u16; 9] {
        let mut places = [0; 9];
        self.places.locate(unit, self.blank, &mut places);
        places
    }

    /// For each position of `unit`, the bits of its digits, or 0 if it is filled.
    #[inline(always)]
    pub(crate) fn digits_of_cells(&self, unit: Unit) -> [u16; 9] {
        let mut digits_of_cells = [0; 9];
        self.list_digits(unit, &mut digits_of_cells);
        digits_of_cells
    }

    // Out of line, the callers share one copy, and no array is copied.
    #[inline(never)]
    fn list_digits(&self, unit: Unit, digits_of_cells: &mut [u16; 9]) {
        for (digit, &places) in self.places_of_digits(unit).iter().enumerate() {
            let mut places = places;
            while let Some(digits) = digits_of_cells.get_mut(bits::lowest(places.into())) {
                *digits |= 1 << digit;
                places &= places - 1;
            }
        }
    }

    /// The first blank cell with the fewest candidates.
    pub(crate) fn tightest(&self) -> Option<Cell> {
        self.blank.iter().min_by_key(|&cell| self.get(cell).len())
    }
}

impl fmt::Display for Candidates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in Cell::all() {
            if cell.index() > 0 {
                f.write_char(' ')?;
            }
            let digits = self.get(cell);
            if digits.is_empty() {
                f.write_char('-')?;
            }
            for digit in digits {
                f.write_char(char::from(b'0' + digit.get()))?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Candidates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Candidates({self})")
    }
}

crate::format::log_as_display!(Candidates);
