//! The stored form of a history. `docs/saves.md` is its specification.
//!
//! ```text
//! 0      2         3        7                 11         15
//! | "PH" | version | length | game's checksum | standing | changes × 3 | CRC-32 | "HP" |
//! ```

use core::iter;

use super::History;
use super::change::Change;
use crate::sudoku::game::frame::{Frame, blank};
use crate::sudoku::game::{Game, RestoreError};

const FRAME: Frame = Frame {
    letters: *b"PH",
    version: 1,
    foreign: RestoreError::NotAHistory,
};

/// The length, the game's checksum or the count of standing changes.
type Field = [u8; 4];

const fn size(changes: usize) -> usize {
    Frame::SIZE + 3 * size_of::<Field>() + changes * Change::SIZE
}

impl<const N: usize> History<N> {
    /// The most bytes that [`save`](Self::save) writes: 21, and 3 for each changed cell.
    pub const SAVE_SIZE: usize = size(N);

    /// Writes the moves that can be undone and redone in `game` to the start of `buffer`, and
    /// returns that part. Every later release restores it.
    ///
    /// `None`, and nothing is written, if it does not fit; [`SAVE_SIZE`](Self::SAVE_SIZE) bytes are
    /// always enough.
    ///
    /// ```
    /// use pocketgrid::sudoku::{Game, Grid, History, Puzzle, RestoreError};
    ///
    /// let grid: Grid = "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1
    ///                   7...2...6 .6....28. ...419..5 ....8..79".parse()?;
    /// let mut game = Game::new(&Puzzle::new(&grid)?);
    /// let mut history = History::<256>::new();
    /// history.play(&mut game, Game::take_hint);
    ///
    /// let mut slot = [0xff; History::<256>::SAVE_SIZE];
    /// assert_eq!(history.save(&game, &mut slot).unwrap().len(), 24);
    ///
    /// let mut resumed = History::<256>::new();
    /// resumed.restore(&game, &slot)?;
    /// assert!(resumed.undo(&mut game));
    /// assert_eq!(resumed.restore(&game, &slot), Err(RestoreError::OtherGame));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use = "the buffer may be too short"]
    pub fn save<'a>(&self, game: &Game, buffer: &'a mut [u8]) -> Option<&'a [u8]> {
        let checksum = game.checksum();
        let (standing, len) = if checksum == self.checksum {
            (self.standing, self.changes.len())
        } else {
            (0, 0)
        };
        let save = buffer.get_mut(..size(len))?;
        let fields = [field(save.len())?, checksum, field(standing)?];
        let changes = (0..len).filter_map(|index| self.changes.get(index));
        let body = fields.into_iter().flatten();
        let body = body.chain(changes.flat_map(|change| change.0));
        for (byte, value) in save.iter_mut().skip(Frame::HEAD).zip(body) {
            *byte = value;
        }
        FRAME.seal(save);
        Some(save)
    }

    /// Replaces this history with the one that was saved with `game`, at the start of `slot`.
    /// Whatever follows it there is ignored.
    ///
    /// It may come from a history of any size. If it does not fit, the oldest moves give way, and
    /// undone moves get the room that is left.
    ///
    /// # Errors
    /// A [`RestoreError`], and nothing changes.
    pub fn restore(&mut self, game: &Game, slot: &[u8]) -> Result<(), RestoreError> {
        let saved = Saved::read(FRAME.open(unpadded(slot)?)?).ok_or(RestoreError::Invalid)?;
        if saved.checksum != game.checksum() {
            return Err(RestoreError::OtherGame);
        }
        if !is_possible(saved.standing, game) || !is_possible(saved.undone, game) {
            return Err(RestoreError::Invalid);
        }

        self.clear();
        self.checksum = saved.checksum;
        changes(saved.standing).for_each(|change| self.changes.push(change));
        self.standing = self.changes.len();

        let after = |count: usize| saved.undone.get(count * Change::SIZE..).unwrap_or_default();
        let ends_move = |&count: &usize| starts_move(after(count));
        let fitting = (0..=N - self.standing).rfind(ends_move).unwrap_or(0);
        let undone = changes(saved.undone).take(fitting);
        undone.for_each(|change| self.changes.push(change));
        Ok(())
    }
}

/// The body of a save, taken apart.
struct Saved<'a> {
    checksum: Field,
    standing: &'a [u8],
    undone: &'a [u8],
}

impl<'a> Saved<'a> {
    fn read(body: &'a [u8]) -> Option<Self> {
        let (_length, rest): (&Field, _) = body.split_first_chunk()?;
        let (&checksum, rest) = rest.split_first_chunk()?;
        let (&standing, rest) = rest.split_first_chunk()?;
        let standing = number(standing)?.checked_mul(Change::SIZE)?;
        let (standing, undone) = rest.split_at_checked(standing)?;
        Some(Self {
            checksum,
            standing,
            undone,
        })
    }
}

/// As much of `slot` as its length field claims.
fn unpadded(slot: &[u8]) -> Result<&[u8], RestoreError> {
    let length = slot.get(Frame::HEAD..).and_then(<[u8]>::first_chunk);
    let length = length.and_then(|&field| number(field));
    match (length.and_then(|length| slot.get(..length)), slot) {
        (Some(save), _) if save.len() >= size(0) => Ok(save),
        (_, [b'P'] | [b'P', b'H' | 0 | 0xff, ..]) => Err(RestoreError::CutOff),
        _ => Err(blank(slot).unwrap_or(FRAME.foreign)),
    }
}

/// Not `as_chunks`, whose division would link 400 bytes on a chip with no divider.
fn changes(mut saved: &[u8]) -> impl Iterator<Item = Change> {
    iter::from_fn(move || take_change(&mut saved))
}

fn take_change(saved: &mut &[u8]) -> Option<Change> {
    let (&change, rest) = saved.split_first_chunk()?;
    *saved = rest;
    Some(Change(change))
}

/// The end of the changes counts as the start of the next move.
fn starts_move(mut saved: &[u8]) -> bool {
    take_change(&mut saved).is_none_or(Change::starts_move)
}

/// Whether these are whole moves that could be made in `game`.
fn is_possible(mut saved: &[u8], game: &Game) -> bool {
    starts_move(saved)
        && iter::from_fn(|| take_change(&mut saved)).all(|change| change.is_possible(game))
        && saved.is_empty()
}

fn field(number: usize) -> Option<Field> {
    u32::try_from(number).ok().map(u32::to_le_bytes)
}

fn number(field: Field) -> Option<usize> {
    u32::from_le_bytes(field).try_into().ok()
}
