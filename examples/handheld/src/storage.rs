//! What outlasts power-off. It is one item of a sequential-storage map, so a power cut leaves all
//! of the old save or all of the new.
//!
//! ```text
//! | seconds: 4 | grade: 1 | daily: 1 | game: 200 | history: up to 789 |
//! ```

use embassy_futures::block_on;
use embedded_storage::nor_flash::{ErrorType, NorFlash, ReadNorFlash};
use embedded_storage_async::nor_flash as asynchronous;
use pocketgrid::sudoku::{Game, Grade, History, Puzzle};
use sequential_storage::Error;
use sequential_storage::cache::{Cache, CacheImpl};
use sequential_storage::map::{MapConfig, MapStorage};

use crate::Board;

/// The most that lets a save fit in a 1 KiB page.
type Undo = History<256>;

/// The clock, the grade and whether it is a daily puzzle.
type Head = [u8; 6];

/// Room for the longest save, in whole words of any flash.
#[repr(align(4))]
struct Buffer([u8; BUFFER_SIZE]);
const BUFFER_SIZE: usize = LONGEST.next_multiple_of(32);
const LONGEST: usize = size_of::<Head>() + Game::SAVE_SIZE + Undo::SAVE_SIZE;

#[derive(Clone)]
pub struct Session {
    pub game: Game,
    pub history: Undo,
    pub seconds: u32,
    pub grade: Grade,
    pub is_daily: bool,
}

impl Session {
    pub fn new(puzzle: &Puzzle, grade: Grade, is_daily: bool) -> Self {
        Self {
            game: Game::new(puzzle),
            history: Undo::new(),
            seconds: 0,
            grade,
            is_daily,
        }
    }

    /// The last session that was saved whole.
    #[inline(never)] // Here and in `save`, so that the buffers are on the stack only while in use.
    pub fn load(board: &mut impl Board) -> Option<Self> {
        let mut buffer = Buffer([0; BUFFER_SIZE]);
        let bytes = block_on(map(board).fetch_item(&mut buffer.0, &())).ok()??;
        Self::read(board, bytes)
    }

    /// `false` if the flash would not take it.
    #[inline(never)]
    pub fn save(&self, board: &mut impl Board) -> bool {
        let (mut bytes, mut buffer) = ([0; LONGEST], Buffer([0; BUFFER_SIZE]));
        let Some(length) = self.write(board, &mut bytes) else {
            return false;
        };
        board.feed_watchdog();
        let (mut map, item) = (map(board), &bytes[..length]);
        let mut store =
            |map: &mut MapStorage<_, _, _>| block_on(map.store_item(&mut buffer.0, &(), &item));
        match store(&mut map) {
            // The pages hold something else, as on a chip that was never erased.
            Err(Error::Corrupted { .. }) => {
                block_on(map.erase_all()).is_ok() && store(&mut map).is_ok()
            }
            outcome => outcome.is_ok(),
        }
    }

    /// Here and in `read`, each checksum is a slice of its own.
    fn write(&self, board: &mut impl Board, bytes: &mut [u8]) -> Option<usize> {
        let (head, rest): (&mut Head, _) = bytes.split_first_chunk_mut()?;
        let (game, rest) = rest.split_first_chunk_mut()?;
        let [a, b, c, d] = self.seconds.to_le_bytes();
        *head = [a, b, c, d, self.grade as u8, self.is_daily.into()];
        board.feed_watchdog();
        *game = self.game.save();
        board.feed_watchdog();
        Some(head.len() + game.len() + self.history.save(&self.game, rest)?.len())
    }

    fn read(board: &mut impl Board, bytes: &[u8]) -> Option<Self> {
        let (&[seconds @ .., grade, is_daily], rest): (&Head, _) = bytes.split_first_chunk()?;
        let (game, history) = rest.split_at_checked(Game::SAVE_SIZE)?;
        board.feed_watchdog();
        let mut session = Self {
            game: Game::restore(game).ok()?,
            history: Undo::new(),
            seconds: u32::from_le_bytes(seconds),
            grade: *Grade::ALL.get(usize::from(grade))?,
            is_daily: is_daily != 0,
        };
        board.feed_watchdog();
        session.history.restore(&session.game, history).ok()?;
        board.feed_watchdog();
        Some(session)
    }
}

fn map<B: Board>(board: &mut B) -> MapStorage<(), Sliced<'_, B>, impl CacheImpl<()>> {
    const {
        // A page also holds two words of state, and the item's header of 8 bytes or a word.
        let word = B::Flash::WRITE_SIZE;
        let needed = LONGEST.next_multiple_of(word) + 2 * word + 8usize.next_multiple_of(word);
        assert!(
            needed <= B::Flash::ERASE_SIZE,
            "make `Undo` smaller, to fit in a page"
        );
        // Of two pages, one would have to hold both the old save and the new.
        assert!(B::SAVES.end - B::SAVES.start >= 3 * B::Flash::ERASE_SIZE as u32);
    }
    let pages = const { MapConfig::new(B::SAVES) };
    MapStorage::new(Sliced(board), pages, Cache::new_uncached())
}

/// The board's flash as sequential-storage wants it, feeding the watchdog at every access.
struct Sliced<'a, B>(&'a mut B);

impl<B: Board> Sliced<'_, B> {
    fn flash(&mut self) -> &mut B::Flash {
        self.0.feed_watchdog();
        self.0.flash()
    }
}

impl<B: Board> ErrorType for Sliced<'_, B> {
    type Error = <B::Flash as ErrorType>::Error;
}

impl<B: Board> asynchronous::ReadNorFlash for Sliced<'_, B> {
    const READ_SIZE: usize = B::Flash::READ_SIZE;

    async fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        self.flash().read(offset, bytes)
    }

    fn capacity(&self) -> usize {
        B::SAVES.end as usize
    }
}

impl<B: Board> asynchronous::NorFlash for Sliced<'_, B> {
    const WRITE_SIZE: usize = B::Flash::WRITE_SIZE;
    const ERASE_SIZE: usize = B::Flash::ERASE_SIZE;

    async fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        self.flash().erase(from, to)
    }

    async fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        self.flash().write(offset, bytes)
    }
}
