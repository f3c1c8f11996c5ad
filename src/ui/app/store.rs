//! What outlasts power-off. Each part has its own checksum and a fixed place, so damage to one
//! costs no other. `docs/ui.md` is the specification.
//!
//! ```text
//! version 2   | record: 19                        | game: 200 | history: up to 789 |
//! version 1   | seconds: 4 | grade: 1 | daily: 1  | game: 200 | history: up to 789 |
//! ```

use super::record::{Record, Source};
use super::{App, Help};
use crate::sudoku::{Game, History};
use crate::ui::scene::Phrase;

pub(super) const LONGEST_HISTORY: usize = 256;
const VERSION_1_HEAD: usize = 6;

/// The most bytes that [`App::save`] writes.
pub const SAVE_SIZE: usize = Record::SIZE + Game::SAVE_SIZE + History::<LONGEST_HISTORY>::SAVE_SIZE;

// A flash page of 1 KiB must hold it, with the 16 bytes that a store adds.
const _: () = assert!(SAVE_SIZE <= 1024 - 16);

impl<H: Help, const HISTORY: usize> App<H, HISTORY> {
    /// Writes the game, its history, the clock and the best times to the start of `buffer`, and
    /// returns that part. [`start`](Self::start) takes it back, in every later release.
    #[must_use]
    pub fn save<'a>(&self, buffer: &'a mut [u8; SAVE_SIZE]) -> &'a [u8] {
        let mut length = Record::SIZE;
        if let Some((record, rest)) = buffer.split_first_chunk_mut() {
            self.record.write(record);
            if let (Some(game), Some((saved, rest))) = (&self.game, rest.split_first_chunk_mut()) {
                write_game(game, saved);
                length += saved.len() + self.history.save(game, rest).map_or(0, <[u8]>::len);
            }
        }
        buffer.get(..length).unwrap_or_default()
    }

    /// Takes every sound part of `stored`, and tells the player of the others.
    pub(super) fn open(&mut self, stored: &[u8]) {
        let (mut record, mut start) = (Record::read(stored), Record::SIZE);
        // Only where its game lies tells a save of version 1.
        if record.is_none() && stored.get(VERSION_1_HEAD..VERSION_1_HEAD + 2) == Some(b"PG") {
            (record, start) = (Record::read_version_1(stored), VERSION_1_HEAD);
        }
        let rest = stored.get(start..).unwrap_or_default();
        self.read_game(rest);
        self.history.clear();
        self.say(Phrase::Blank);

        let [lost_game, lost_history, lost_record] = &mut self.message;
        let is_filler =
            |&first: &u8| matches!(first, 0 | 0xff) && stored.iter().all(|&byte| byte == first);
        let is_blank = stored.first().is_none_or(is_filler);
        if let Some(game) = &self.game {
            let history = rest.get(Game::SAVE_SIZE..).unwrap_or_default();
            if self.history.restore(game, history).is_err() {
                *lost_history = Phrase::LostHistory;
            }
        } else if !is_blank && record.is_none_or(|record| record.label.source != Source::NoGame) {
            *lost_game = Phrase::LostGame;
        }
        if record.is_none() && !is_blank {
            *lost_record = Phrase::LostRecord;
        }
        self.spares_store = *lost_game != Phrase::Blank;
        self.record = record.unwrap_or(Record::UNKNOWN);
        if self.game.is_none() {
            self.record.start(super::Label::NONE);
        }
    }

    // Out of line, here and below, the copy does not lie under the history's stack.
    #[inline(never)]
    fn read_game(&mut self, slot: &[u8]) {
        self.game = Game::restore_padded(slot).ok();
    }
}

#[inline(never)]
fn write_game(game: &Game, saved: &mut [u8; Game::SAVE_SIZE]) {
    *saved = game.save();
}
