//! The stored form of a game. `docs/saves.md` is its specification.
//!
//! ```text
//! 0      2         3        84        95          194     198    200
//! | "PG" | version | digits | givens  | marks × 9 | CRC-32 | "GP" |
//! ```

use super::frame::{Checksum, Frame};
use super::{Game, RestoreError};
use crate::sudoku::values::band::{self, Band};
use crate::sudoku::values::{Cell, CellSet, Digit, Grid, Puzzle};

const FRAME: Frame = Frame {
    letters: *b"PG",
    version: 1,
    foreign: RestoreError::NotASave,
};

const SET_SIZE: usize = Cell::COUNT.div_ceil(8);
const SETS: usize = 1 + Digit::ALL.len();
const _: () = assert!(Frame::SIZE + Cell::COUNT + SETS * SET_SIZE == Game::SAVE_SIZE);

impl Game {
    /// The size of a saved game in bytes: a multiple of 8, as flash writes need.
    pub const SAVE_SIZE: usize = 200;

    /// The whole game as bytes that every later release restores.
    ///
    /// ```
    /// use pocketgrid::sudoku::{Game, Grid, Puzzle, RestoreError};
    ///
    /// let grid: Grid = "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1
    ///                   7...2...6 .6....28. ...419..5 ....8..79".parse()?;
    /// let game = Game::new(&Puzzle::new(&grid)?);
    /// let mut bytes = game.save();
    /// assert_eq!(Game::restore(&bytes), Ok(game));
    ///
    /// bytes[100] ^= 1;
    /// assert_eq!(Game::restore(&bytes), Err(RestoreError::Damaged));
    /// # Ok::<(), pocketgrid::sudoku::Error>(())
    /// ```
    #[must_use]
    pub fn save(&self) -> [u8; Self::SAVE_SIZE] {
        let mut save = [0; Self::SAVE_SIZE];
        self.write(&mut save);
        save
    }

    // Out of line and in place, the bytes lie on the stack only once.
    #[inline(never)]
    fn write(&self, save: &mut [u8; Self::SAVE_SIZE]) {
        let mut body = save[Frame::HEAD..].iter_mut();
        let solution = self.puzzle.solution();
        for (cell, byte) in Cell::all().zip(&mut body) {
            *byte = solution.value(cell) << 4 | self.grid.value(cell);
        }
        for &cells in [&self.puzzle.given_cells()].into_iter().chain(&self.marks) {
            for (packed, byte) in pack(cells).iter().zip(&mut body) {
                *byte = *packed;
            }
        }
        FRAME.seal(save);
    }

    /// The game that [`save`](Self::save) wrote. It does not search: the checksum vouches that
    /// the puzzle has one solution.
    ///
    /// # Errors
    /// A [`RestoreError`], which says as much of the cause as the bytes tell.
    pub fn restore(bytes: &[u8]) -> Result<Self, RestoreError> {
        match bytes.len() {
            Self::SAVE_SIZE => Self::read(FRAME.open(bytes)?).ok_or(RestoreError::Invalid),
            found => Err(RestoreError::Length { found }),
        }
    }

    /// [`restore`](Self::restore) from the start of a slot, whatever follows the save: for flash
    /// that writes 16 bytes or more at a time.
    ///
    /// # Errors
    /// As for `restore`. [`RestoreError::Length`] means that the slot is too short.
    ///
    /// ```
    /// # use pocketgrid::sudoku::{Game, Grid, Puzzle};
    /// # let grid: Grid = "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1
    /// #                   7...2...6 .6....28. ...419..5 ....8..79".parse()?;
    /// # let game = Game::new(&Puzzle::new(&grid)?);
    /// let mut slot = [0xff; Game::SAVE_SIZE.next_multiple_of(32)];
    /// slot[..Game::SAVE_SIZE].copy_from_slice(&game.save());
    /// assert_eq!(Game::restore_padded(&slot), Ok(game));
    /// # Ok::<(), pocketgrid::sudoku::Error>(())
    /// ```
    pub fn restore_padded(slot: &[u8]) -> Result<Self, RestoreError> {
        Self::restore(slot.get(..Self::SAVE_SIZE).unwrap_or(slot))
    }

    /// The checksum in this game's save, by which a history knows its game.
    pub(super) fn checksum(&self) -> Checksum {
        let mut save = [0; Self::SAVE_SIZE];
        self.write(&mut save);
        let [.., a, b, c, d, _, _] = save;
        [a, b, c, d]
    }

    /// The CRC-32 that saves use.
    #[cfg(feature = "ui")]
    pub(crate) fn crc(bytes: &[u8]) -> Checksum {
        super::frame::checksum(bytes)
    }

    // Inlined, its locals lie under the stack of all that the caller does next.
    #[inline(never)]
    fn read(body: &[u8]) -> Option<Self> {
        let (digits, mut sets) = body.split_first_chunk::<{ Cell::COUNT }>()?;
        let given = take_set(&mut sets)?;
        let mut marks = [CellSet::EMPTY; 9];
        for marked in &mut marks {
            *marked = take_set(&mut sets).filter(|&cells| (cells & given).is_empty())?;
        }

        let (mut solution, mut grid) = (Grid::EMPTY, Grid::EMPTY);
        for (byte, cell) in digits.iter().zip(Cell::all()) {
            let (right, entered) = (byte >> 4, byte & 0xf);
            if entered != right && given.contains(cell) {
                return None;
            }
            solution.set(cell, Some(Digit::new(right)?));
            if entered != 0 {
                grid.set(cell, Some(Digit::new(entered)?));
            }
        }

        if !is_solved(&solution) {
            return None;
        }
        Some(Self {
            puzzle: Puzzle::from_parts(solution, given),
            grid,
            marks,
        })
    }
}

/// Whether every unit has every digit. `Grid::check` would take ten times as long.
fn is_solved(grid: &Grid) -> bool {
    let is_in_each_row_and_box = |cells: &Band| {
        (0..3).all(|nth| {
            cells & band::FIRST_ROW << (9 * nth) != 0 && cells & band::FIRST_BOX << (3 * nth) != 0
        })
    };
    Digit::ALL.iter().all(|&digit| {
        let bands = grid.places(digit).bands;
        band::columns(bands[0] | bands[1] | bands[2]) == band::FIRST_ROW
            && bands.iter().all(is_in_each_row_and_box)
    })
}

/// Cell `n` is bit `n % 8` of byte `n / 8`.
fn pack(cells: CellSet) -> [u8; SET_SIZE] {
    let [top, middle, bottom] = cells.bands;
    let append = |bits: u128, cells| bits << band::CELLS | u128::from(cells);
    let [bytes @ .., _, _, _, _, _] = append(append(bottom.into(), middle), top).to_le_bytes();
    bytes
}

/// Takes a set from the front of `sets`. `None` if a bit past the last cell is set.
fn take_set(sets: &mut &[u8]) -> Option<CellSet> {
    let (bytes, rest) = sets.split_first_chunk::<SET_SIZE>()?;
    *sets = rest;
    let append = |bits: u128, &byte| bits << 8 | u128::from(byte);
    let bits = bytes.iter().rev().fold(0, append);
    let band = |index: usize| (bits >> (index * band::CELLS)) as Band & band::ALL;
    let bands = [band(0), band(1), band(2)];
    (bits >> Cell::COUNT == 0).then_some(CellSet { bands })
}
