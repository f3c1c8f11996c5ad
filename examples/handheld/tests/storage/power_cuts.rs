//! The power fails at every byte that a save writes or erases.

use fastrand::Rng;
use handheld::Storage;
use pocketgrid::ui::SAVE_SIZE;

use crate::flash::Flash;
use crate::{Store, save, stored};

fn cut_every_save<const WORD: usize, const PAGE: usize, const END: u32>() {
    let mut store: Store<WORD, PAGE, END> = Storage(Flash::holding(vec![0xff; END as usize]));
    let mut random = Rng::with_seed(1);
    let mut old = None;
    // The saves grow to the longest, as with a history, and go round the pages.
    for turn in 1..=20 {
        let length = SAVE_SIZE.min(200 + 200 * turn);
        let new = Vec::from_iter((0..length).map(|_| random.u8(..)));

        for power in 0.. {
            let mut cut: Store<WORD, PAGE, END> = Storage(Flash {
                power,
                ..store.0.clone()
            });
            let is_saved = save(&mut cut, &new);
            cut.0.power = usize::MAX;

            let found = stored(&mut cut);
            // With no save, the store lends more bytes than any save has.
            let is_old = old
                .as_ref()
                .map_or(found.len() > SAVE_SIZE, |old| *old == found);
            assert!(
                found == new || is_old && !is_saved,
                "turn {turn}, byte {power}"
            );
            if is_saved {
                store = cut;
                break;
            }
            assert!(save(&mut cut, &new), "turn {turn}, byte {power}");
            assert_eq!(stored(&mut cut), new);
        }
        old = Some(new);
    }
    assert!(store.0.erases >= 2, "too few pages were erased");
}

#[test]
fn a_cut_leaves_the_old_save_or_the_new() {
    cut_every_save::<4, 1024, 3072>();
}

#[test]
fn the_same_on_the_picos_flash() {
    cut_every_save::<1, 4096, 12288>();
}

#[test]
fn the_same_with_words_of_32_bytes() {
    cut_every_save::<32, 2048, 6144>();
}

#[test]
fn a_flash_that_fails_is_reported_and_keeps_the_last_save() {
    let mut store: Store = Storage(Flash::holding(vec![0xff; 3072]));
    assert!(save(&mut store, b"old"));
    store.0.power = 0;
    assert!(!save(&mut store, b"new"));
    assert_eq!(store.0.erases, 0);
    assert_eq!(stored(&mut store), b"old");
}
