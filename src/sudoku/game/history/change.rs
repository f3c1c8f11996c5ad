use crate::sudoku::game::Game;
use crate::sudoku::values::{Cell, Digit, DigitSet};

/// One cell of a move, with what the cell holds on the other side of that move: before it while the
/// move stands, and after it once it is undone. So undo and redo are the same swap.
///
/// ```text
///   byte 0                  bytes 1 and 2, little-endian
///   7             6..0      15..12       11..9   8..0
/// | starts move | cell    | digit or 0 | 0     | marks |
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Change(pub(super) [u8; Self::SIZE]);

const STARTS_MOVE: u8 = 0x80;
const DIGIT_SHIFT: u16 = 12;

impl Change {
    pub(super) const SIZE: usize = 3;

    /// What `cell` holds in `game`.
    pub(super) fn of(game: &Game, cell: Cell, starts_move: bool) -> Self {
        let flag = if starts_move { STARTS_MOVE } else { 0 };
        let digit = u16::from(game.grid.value(cell));
        let [low, high] = (digit << DIGIT_SHIFT | game.marks(cell).bits()).to_le_bytes();
        Self([flag | cell.index() as u8, low, high])
    }

    pub(super) const fn starts_move(self) -> bool {
        self.0[0] & STARTS_MOVE != 0
    }

    /// `None` only for bytes that no move gave.
    pub(super) const fn cell(self) -> Option<Cell> {
        Cell::from_index((self.0[0] & !STARTS_MOVE) as usize)
    }

    pub(super) const fn digit(self) -> Option<Digit> {
        Digit::new((self.contents() >> DIGIT_SHIFT) as u8)
    }

    const fn marks(self) -> DigitSet {
        DigitSet::from_low_bits(self.contents())
    }

    const fn contents(self) -> u16 {
        u16::from_le_bytes([self.0[1], self.0[2]])
    }

    /// Whether a move in `game` could have given these bytes.
    pub(super) fn is_possible(self, game: &Game) -> bool {
        let digit = u16::from(self.digit().map_or(0, Digit::get));
        self.contents() == digit << DIGIT_SHIFT | self.marks().bits()
            && self.open_cell(game).is_some()
    }

    /// Trades contents with the cell in `game`.
    pub(super) fn swap(&mut self, game: &mut Game) {
        if let Some(cell) = self.open_cell(game) {
            let replaced = Self::of(game, cell, self.starts_move());
            game.grid.set(cell, self.digit());
            game.write_marks(cell, self.marks());
            *self = replaced;
        }
    }

    fn open_cell(self, game: &Game) -> Option<Cell> {
        self.cell().filter(|&cell| !game.is_given(cell))
    }
}
