//! Keeps the game's bytes in any NOR flash, as the one item of a sequential-storage map. A power cut
//! leaves all of the old save or all of the new, and the pages wear evenly.

use core::mem::take;
use core::ops::Range;

use embassy_futures::block_on;
use embedded_storage::nor_flash::{ErrorType, NorFlash};
use embedded_storage_async::nor_flash as asynchronous;
use pocketgrid::ui::SAVE_SIZE;
use sequential_storage::Error;
use sequential_storage::cache::{Cache, CacheImpl};
use sequential_storage::map::{MapConfig, MapStorage, SerializationError, Value};

/// The longest word of any flash.
const WORD: usize = 32;

/// Room for the longest save.
#[repr(align(4))]
struct Buffer([u8; SAVE_SIZE.next_multiple_of(WORD)]);

/// The pages of a flash from `START` up to `END`. Whatever else they hold is erased.
pub struct Storage<F, const START: u32, const END: u32>(pub F);

impl<F: NorFlash, const START: u32, const END: u32> Storage<F, START, END> {
    const PAGES: Range<u32> = {
        // A page also holds two words of state, and the item's header of 8 bytes or a word.
        let word = F::WRITE_SIZE;
        let needed = SAVE_SIZE.next_multiple_of(word) + 2 * word + 8usize.next_multiple_of(word);
        assert!(needed <= F::ERASE_SIZE, "a save must fit in a page");
        // Of two pages, one would have to hold both the old save and the new.
        assert!(END - START >= 3 * F::ERASE_SIZE as u32, "too few pages");
        START..END
    };

    /// Lends `open` the last bytes that were saved whole. If there are none, it lends what the pages
    /// start with, so that the game can tell a blank flash from a save that it could not open.
    #[inline(never)] // Here and in `save`, so that the buffer is on the stack only while in use.
    pub fn load<T>(&mut self, feed_watchdog: impl FnMut(), open: impl FnOnce(&[u8]) -> T) -> T {
        let (mut map, mut buffer) = (self.map(feed_watchdog), Buffer([0; _]));
        let bytes = match block_on(map.fetch_item(&mut buffer.0, &())) {
            Ok(Some(bytes)) => bytes,
            Err(Error::Storage { .. }) => b"unreadable".as_slice(),
            Ok(None) | Err(_) => {
                _ = map.flash().flash.read(START, &mut buffer.0);
                // Pages that only look blank would spoil a later save, and now there is none to lose.
                _ = block_on(map.erase_all());
                &buffer.0
            }
        };
        (map.flash().feed_watchdog)();
        open(bytes)
    }

    /// Stores the start of a buffer that `write` fills, and tells whether the flash took it.
    #[inline(never)]
    pub fn save(
        &mut self,
        feed_watchdog: impl FnMut(),
        write: impl Fn(&mut [u8; SAVE_SIZE]) -> &[u8],
    ) -> bool {
        let (mut map, mut buffer) = (self.map(feed_watchdog), Buffer([0; _]));
        for is_second_try in [false, true] {
            if is_second_try && block_on(map.erase_all()).is_err() {
                break;
            }
            // Another program's item can let a store succeed, and yet every fetch fail.
            let outcome = block_on(map.store_item(&mut buffer.0, &(), &Item(&write)))
                .and_then(|()| block_on(map.fetch_item::<&[u8]>(&mut buffer.0, &())));
            match (outcome, take(&mut map.flash().is_spoilt)) {
                (Ok(Some(_)), false) => return true,
                // The flash itself failed. Erasing would only lose the last save too.
                (Err(Error::Storage { .. }), _) => break,
                // The pages hold something else.
                _ => {}
            }
        }
        false
    }

    fn map<W: FnMut()>(
        &mut self,
        feed_watchdog: W,
    ) -> MapStorage<(), Watched<'_, F, W>, impl CacheImpl<()>> {
        let flash = Watched {
            flash: &mut self.0,
            feed_watchdog,
            is_spoilt: false,
        };
        let pages = const { MapConfig::new(Self::PAGES) };
        MapStorage::new(flash, pages, Cache::new_uncached())
    }
}

/// Writes itself straight into the store's buffer, which spares a second one.
struct Item<W>(W);

impl<W: Fn(&mut [u8; SAVE_SIZE]) -> &[u8]> Value<'_> for Item<W> {
    fn serialize_into(&self, buffer: &mut [u8]) -> Result<usize, SerializationError> {
        let buffer = buffer
            .first_chunk_mut()
            .ok_or(SerializationError::BufferTooSmall)?;
        Ok(self.0(buffer).len())
    }

    /// Items are fetched as bytes.
    fn deserialize_from(_: &[u8]) -> Result<(Self, usize), SerializationError> {
        Err(SerializationError::InvalidFormat)
    }
}

/// A flash as sequential-storage wants it, which feeds the watchdog before every access.
struct Watched<'a, F, W> {
    flash: &'a mut F,
    feed_watchdog: W,
    /// A write did not read back. One over another program's data reports no error.
    is_spoilt: bool,
}

impl<F: ErrorType, W> ErrorType for Watched<'_, F, W> {
    type Error = F::Error;
}

impl<F: NorFlash, W: FnMut()> asynchronous::ReadNorFlash for Watched<'_, F, W> {
    const READ_SIZE: usize = F::READ_SIZE;

    async fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), F::Error> {
        (self.feed_watchdog)();
        self.flash.read(offset, bytes)
    }

    fn capacity(&self) -> usize {
        self.flash.capacity()
    }
}

impl<F: NorFlash, W: FnMut()> asynchronous::NorFlash for Watched<'_, F, W> {
    const WRITE_SIZE: usize = F::WRITE_SIZE;
    const ERASE_SIZE: usize = F::ERASE_SIZE;

    /// A page at a time, so that the watchdog need outlast only one.
    async fn erase(&mut self, from: u32, to: u32) -> Result<(), F::Error> {
        (from..to).step_by(F::ERASE_SIZE).try_for_each(|page| {
            (self.feed_watchdog)();
            self.flash.erase(page, page + F::ERASE_SIZE as u32)
        })
    }

    async fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), F::Error> {
        (self.feed_watchdog)();
        self.flash.write(offset, bytes)?;
        for (wanted, offset) in bytes.chunks(WORD).zip((offset..).step_by(WORD)) {
            let found = &mut [0; WORD][..wanted.len()];
            self.flash.read(offset, found)?;
            self.is_spoilt |= found != wanted;
        }
        Ok(())
    }
}
