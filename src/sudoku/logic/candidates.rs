use core::fmt::{self, Write};

use crate::sudoku::values::{Cell, CellSet, Digit, DigitSet, Grid, Unit};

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
    places: [CellSet; 9],
    blank: CellSet,
}

impl Candidates {
    /// All zeros, for memory that is loaded later.
    pub(super) const NONE: Self = Self {
        places: [CellSet::EMPTY; 9],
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

    pub(super) fn load(&mut self, grid: &Grid) {
        self.blank = CellSet::ALL - grid.filled();
        for (places, &digit) in self.places.iter_mut().zip(&Digit::ALL) {
            let filled = grid.places(digit);
            let unseen = |open: CellSet, cell: Cell| open - cell.peers();
            *places = filled.iter().fold(self.blank, unseen) | filled;
        }
    }

    /// The candidates of `cell`.
    #[must_use]
    pub fn get(&self, cell: Cell) -> DigitSet {
        DigitSet::at(cell, &self.places)
    }

    /// Takes `digit` from the candidates of `cell`, and draws no conclusion from that.
    pub const fn remove(&mut self, cell: Cell, digit: Digit) {
        self.places[digit.index()].remove(cell);
    }

    /// Takes all of `digits` from all of `cells`.
    pub(super) fn remove_all(&mut self, cells: CellSet, digits: DigitSet) {
        for digit in digits {
            self.places[digit.index()] = self.places[digit.index()] - cells;
        }
    }

    /// Fills `cell` with `digit`, and checks forward.
    pub(super) fn place(&mut self, cell: Cell, digit: Digit) {
        self.blank.remove(cell);
        let (band, bit) = CellSet::locate(cell);
        for places in &mut self.places {
            places.bands[band] &= !bit;
        }
        let places = &mut self.places[digit.index()];
        *places = *places - cell.peers();
        places.insert(cell);
    }

    pub(super) const fn blank(&self) -> CellSet {
        self.blank
    }

    /// The blank cells where `digit` may stand.
    #[inline(always)]
    pub(super) fn open(&self, digit: Digit) -> CellSet {
        self.places[digit.index()] & self.blank
    }

    /// The blank cells with exactly one, two and three candidates.
    pub(super) fn by_count(&self) -> [CellSet; 3] {
        let mut exactly = [CellSet::EMPTY; 3];
        for (band, blank) in self.blank.bands.into_iter().enumerate() {
            let cells = self.places.iter().map(|places| places.bands[band] & blank);
            let [one, two, three, four] = cells.fold([0; 4], |[a, b, c, d], new| {
                [a | new, b | a & new, c | b & new, d | c & new]
            });
            exactly[0].bands[band] = one & !two;
            exactly[1].bands[band] = two & !three;
            exactly[2].bands[band] = three & !four;
        }
        exactly
    }

    /// For each digit, its positions in `unit` that are `among` some cells.
    #[inline(never)]
    pub(super) fn positions(&self, unit: Unit, among: CellSet) -> [u16; 9] {
        let among = unit.positions(among);
        let mut sets = [0; 9];
        for (set, &places) in sets.iter_mut().zip(&self.places) {
            *set = unit.positions(places) & among;
        }
        sets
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
