//! What the app knows of a game besides its grid, and the stored form of that.
//!
//! ```text
//! 0         1                2              3         7              15
//! | version | source, grade | flags, held | seconds | best times × 4 | CRC-32 |
//! ```

use crate::sudoku::{Digit, Game, Grade};

/// The handheld of release 1.1.0 stored no version, and counts as 1.
const VERSION: u8 = 2;

const IS_STARTED: u8 = 1;
const IS_HELPED: u8 = 2;

/// Where a puzzle came from. The numbers are stored.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    NoGame = 0,
    Random = 1,
    Daily = 2,
    Typed = 3,
    Practice = 4,
    /// The record was lost, and with it the grade.
    Unknown = 5,
}

#[derive(Clone, Copy)]
pub(super) struct Label {
    pub(super) source: Source,
    pub(super) grade: Grade,
}

impl Label {
    pub(super) const NONE: Self = Self::new(Source::NoGame, Grade::Easy);
    pub(super) const FIRST: Self = Self::new(Source::Random, Grade::Easy);

    pub(super) const fn new(source: Source, grade: Grade) -> Self {
        Self { source, grade }
    }
}

#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Record {
    pub(super) label: Label,
    /// The player has put work into this game.
    pub(super) is_started: bool,
    pub(super) is_helped: bool,
    /// The digit that A enters, in digit-first play.
    pub(super) held: Option<Digit>,
    /// Seconds for each grade, or 0.
    pub(super) best: [u16; 4],
    pub(super) seconds: u32,
}

impl Record {
    pub(super) const SIZE: usize = 19;

    pub(super) const NEW: Self = Self {
        label: Label::NONE,
        is_started: false,
        is_helped: false,
        held: None,
        best: [0; 4],
        seconds: 0,
    };

    /// For a game of which nothing is known. It may have had help.
    pub(super) const UNKNOWN: Self = Self {
        label: Label::new(Source::Unknown, Grade::Easy),
        is_started: true,
        is_helped: true,
        ..Self::NEW
    };

    pub(super) fn start(&mut self, label: Label) {
        (self.label, self.seconds, self.is_helped) = (label, 0, false);
        self.is_started = label.source == Source::Typed;
    }

    pub(super) fn note_win(&mut self) {
        if let Some(time) = self.time_that_counts() {
            let best = &mut self.best[self.label.grade as usize];
            if *best == 0 || time < *best {
                *best = time;
            }
        }
    }

    pub(super) fn is_best(&self) -> bool {
        self.time_that_counts() == Some(self.best[self.label.grade as usize])
    }

    /// A typed puzzle may be all but solved, and a practice puzzle gives its technique away.
    fn time_that_counts(&self) -> Option<u16> {
        let counts = matches!(self.label.source, Source::Random | Source::Daily) && !self.is_helped;
        self.seconds
            .try_into()
            .ok()
            .filter(|&time| counts && time > 0)
    }

    pub(super) fn write(&self, bytes: &mut [u8; Self::SIZE]) {
        let [checked @ .., _, _, _, _] = bytes;
        let [version, label, flags, a, b, c, d, best @ ..] = checked;
        *version = VERSION;
        *label = self.label.source as u8 | (self.label.grade as u8) << 4;
        *flags = (u8::from(self.is_started) * IS_STARTED)
            | (u8::from(self.is_helped) * IS_HELPED)
            | self.held.map_or(0, Digit::get) << 4;
        [*a, *b, *c, *d] = self.seconds.to_le_bytes();
        for (stored, time) in best.as_chunks_mut().0.iter_mut().zip(&self.best) {
            *stored = time.to_le_bytes();
        }
        [bytes[15], bytes[16], bytes[17], bytes[18]] = Game::crc(checked);
    }

    pub(super) fn read(stored: &[u8]) -> Option<Self> {
        use Source::*;
        let [checked @ .., a, b, c, d] = stored.first_chunk::<{ Self::SIZE }>()?;
        if checked[0] != VERSION || Game::crc(checked) != [*a, *b, *c, *d] {
            return None;
        }
        let &[_, label, flags, a, b, c, d, ref times @ ..] = checked;
        let sources = &[NoGame, Random, Daily, Typed, Practice, Unknown];
        let (source, grade) = (usize::from(label & 0xf), usize::from(label >> 4));
        let mut best = [0; 4];
        for (time, &stored) in best.iter_mut().zip(times.as_chunks().0) {
            *time = u16::from_le_bytes(stored);
        }
        Some(Self {
            label: Label::new(*sources.get(source)?, *Grade::ALL.get(grade)?),
            is_started: flags & IS_STARTED != 0,
            is_helped: flags & IS_HELPED != 0,
            held: Digit::new(flags >> 4),
            best,
            seconds: u32::from_le_bytes([a, b, c, d]),
        })
    }

    /// From the six bytes that start a save of version 1.
    pub(super) fn read_version_1(stored: &[u8]) -> Option<Self> {
        let &[a, b, c, d, grade, is_daily] = stored.first_chunk()?;
        let source = *[Source::Random, Source::Daily].get(usize::from(is_daily))?;
        Some(Self {
            label: Label::new(source, *Grade::ALL.get(usize::from(grade))?),
            seconds: u32::from_le_bytes([a, b, c, d]),
            ..Self::UNKNOWN
        })
    }
}
