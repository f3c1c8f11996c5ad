//! The stored form of a game. `docs/compatibility.md` is its specification.
//!
//! ```text
//! 0      2         3        84        95          194     198    200
//! | "PG" | version | digits | givens  | marks × 9 | CRC-32 | "GP" |
//! ```

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::{Game, RestoreError};
use crate::sudoku::values::{Cell, CellSet, Digit, Grid, Puzzle};

const START: [u8; 2] = *b"PG";
/// Neither byte is 0 or 0xFF, so a write that stops early can never look finished.
const END: [u8; 2] = *b"GP";
const VERSION: u8 = 1;

const SET_SIZE: usize = Cell::COUNT.div_ceil(8);

const VERSION_AT: usize = START.len();
const DIGITS_AT: usize = VERSION_AT + 1;
const GIVENS_AT: usize = DIGITS_AT + Cell::COUNT;
const MARKS_AT: usize = GIVENS_AT + SET_SIZE;
const CRC_AT: usize = MARKS_AT + Digit::ALL.len() * SET_SIZE;
const END_AT: usize = CRC_AT + size_of::<u32>();
const _: () = assert!(END_AT + END.len() == Game::SAVE_SIZE);

type Save = [u8; Game::SAVE_SIZE];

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
        save[..VERSION_AT].copy_from_slice(&START);
        save[VERSION_AT] = VERSION;
        let solution = self.puzzle.solution();
        for (byte, cell) in save[DIGITS_AT..GIVENS_AT].iter_mut().zip(Cell::all()) {
            *byte = solution.value(cell) << 4 | self.grid.value(cell);
        }
        let given = self.puzzle.given_cells();
        let sets = [&given].into_iter().chain(&self.marks);
        for (bytes, &cells) in save[GIVENS_AT..CRC_AT]
            .as_chunks_mut()
            .0
            .iter_mut()
            .zip(sets)
        {
            *bytes = pack(cells);
        }
        let checksum = checksum(&save);
        save[CRC_AT..END_AT].copy_from_slice(&checksum);
        save[END_AT..].copy_from_slice(&END);
        save
    }

    /// The game that [`save`](Self::save) wrote. It does not search: the checksum vouches that
    /// the puzzle has one solution.
    ///
    /// # Errors
    /// A [`RestoreError`], which says as much of the cause as the bytes tell.
    pub fn restore(bytes: &[u8]) -> Result<Self, RestoreError> {
        let save = check_frame(bytes)?;
        match save[VERSION_AT] {
            VERSION => Self::read(save).ok_or(RestoreError::Invalid),
            found => Err(RestoreError::Version { found }),
        }
    }

    fn read(save: &Save) -> Option<Self> {
        let mut sets = save[GIVENS_AT..CRC_AT].as_chunks().0.iter().map(unpack);
        let given = sets.next()??;
        let mut marks = [CellSet::EMPTY; 9];
        for (marked, cells) in marks.iter_mut().zip(sets) {
            *marked = cells.filter(|&cells| (cells & given).is_empty())?;
        }

        let (mut solution, mut grid) = (Grid::EMPTY, Grid::EMPTY);
        for (byte, cell) in save[DIGITS_AT..GIVENS_AT].iter().zip(Cell::all()) {
            solution.set(cell, Some(Digit::new(byte >> 4)?));
            if byte & 0xf != 0 {
                grid.set(cell, Some(Digit::new(byte & 0xf)?));
            }
        }
        solution.check().ok()?;

        let keeps_givens = (grid.differences(&solution) & given).is_empty();
        let puzzle = Puzzle::from_parts(solution, given);
        keeps_givens.then_some(Self {
            puzzle,
            grid,
            marks,
        })
    }
}

/// Checks all that every format version shares: size, start, checksum and end.
fn check_frame(bytes: &[u8]) -> Result<&Save, RestoreError> {
    let found = bytes.len();
    let save: &Save = bytes
        .try_into()
        .map_err(|_| RestoreError::Length { found })?;
    let is_all = |filler: u8| save.iter().all(|&byte| byte == filler);
    let (starts, ends) = (save[0] == START[0], save.ends_with(&END));
    if ends && save.starts_with(&START) && save[CRC_AT..END_AT] == checksum(save) {
        return Ok(save);
    }
    Err(match save {
        _ if is_all(0xff) => RestoreError::Erased,
        _ if is_all(0) => RestoreError::Zeroed,
        [.., 0 | 0xff] if starts => RestoreError::CutOff,
        _ if starts || ends => RestoreError::Damaged,
        _ => RestoreError::NotASave,
    })
}

fn checksum(save: &Save) -> [u8; 4] {
    // Saving is rare, so a table would not earn its KiB of flash.
    const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
    CRC.checksum(&save[..CRC_AT]).to_le_bytes()
}

/// Cell `n` is bit `n % 8` of byte `n / 8`.
fn pack(cells: CellSet) -> [u8; SET_SIZE] {
    let mut bytes = [0; SET_SIZE];
    for cell in cells {
        bytes[cell.index() / 8] |= 1 << (cell.index() % 8);
    }
    bytes
}

/// `None` if a bit past the last cell is set.
fn unpack(bytes: &[u8; SET_SIZE]) -> Option<CellSet> {
    let is_set = |cell: &Cell| bytes[cell.index() / 8] >> (cell.index() % 8) & 1 != 0;
    let cells = Cell::all().filter(is_set).collect();
    (pack(cells) == *bytes).then_some(cells)
}
