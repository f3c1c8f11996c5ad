//! The pages hold something else: noise, or another program's store.

use fastrand::Rng;
use handheld::Storage;
use pocketgrid::ui::SAVE_SIZE;
use sequential_storage::cache::Cache;
use sequential_storage::map::{MapConfig, MapStorage};

use crate::flash::Flash;
use crate::{Store, save, stored, switch_on};

/// Saves go twice round the pages, and each is read back.
fn assert_taken_over<const WORD: usize, const PAGE: usize, const END: u32>(bytes: &[u8]) {
    for is_loaded_first in [false, true] {
        let mut store: Store<WORD, PAGE, END> = Storage(Flash::holding(bytes.to_vec()));
        if is_loaded_first {
            stored(&mut store);
        }
        for turn in 0..2 * END as usize / SAVE_SIZE {
            let bytes = [turn as u8; SAVE_SIZE];
            assert!(save(&mut store, &bytes), "turn {turn}");
            assert!(stored(&mut store) == bytes, "turn {turn}");
        }
    }
}

/// Each page is blank, zeros or noise. Its first and last words, where a store notes a page's
/// state, are chosen apart from the rest.
fn noise(random: &mut Rng, word: usize, page: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    for length in [word, page - 2 * word, word].repeat(3) {
        let filler = [Some(0xff), Some(0), None][random.usize(..3)];
        bytes.extend((0..length).map(|_| filler.unwrap_or_else(|| random.u8(..))));
    }
    bytes
}

#[test]
fn noise_is_taken_over() {
    let mut random = Rng::with_seed(1);
    for _ in 0..300 {
        assert_taken_over::<4, 1024, 3072>(&noise(&mut random, 4, 1024));
        assert_taken_over::<1, 4096, 12288>(&noise(&mut random, 1, 4096));
    }
}

/// A save that is written over one reports no error, and leaves the save before it as the newest.
#[test]
fn a_stray_byte_spoils_no_save() {
    for address in (0..3072).step_by(7) {
        let mut bytes = [0xff; 3072];
        bytes[address] = 0;
        assert_taken_over::<4, 1024, 3072>(&bytes);
    }
}

/// An item that is longer than any save gives `BufferTooSmall`, not `Corrupted`.
#[test]
fn another_programs_store_is_taken_over() {
    for length in [0, 1, 500, 1100, 3000] {
        for items in 1..10u8 {
            let flash = Flash::<1, 4096>::holding(vec![0xff; 12288]);
            let mut map = MapStorage::new(flash, MapConfig::new(0..12288), Cache::new_uncached());
            for item in 0..items {
                let (key, value, mut buffer) = (0u8, vec![item; length], [0; 4096]);
                embassy_futures::block_on(map.store_item(&mut buffer, &key, &&value[..])).unwrap();
            }
            assert_taken_over::<1, 4096, 12288>(&map.flash().bytes);
        }
    }
}

#[test]
fn the_player_is_told_unless_the_flash_is_blank() {
    let first_words = |filler: u8| {
        let mut store: Store = Storage(Flash::holding(vec![filler; 3072]));
        crate::message(&switch_on(&mut store))
    };
    assert_eq!(first_words(0xff), None);
    assert_eq!(first_words(0), None);
    assert!(first_words(0x5a).unwrap().contains("Could not open"));
}
