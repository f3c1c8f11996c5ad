use core::fmt;

use super::Game;

/// Why bytes are not a saved [`Game`] or [`History`](super::History).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum RestoreError {
    /// There are not exactly [`Game::SAVE_SIZE`] bytes.
    #[non_exhaustive]
    Length {
        /// How many there are.
        found: usize,
    },
    /// Every byte is 0xFF, as in erased flash.
    Erased,
    /// Every byte is 0, as in cleared memory.
    Zeroed,
    /// The bytes start as a save does, but end in erased flash or zeros, or before a history does.
    CutOff,
    /// The bytes neither start nor end as a saved game does.
    NotASave,
    /// The checksum does not match: a bit has flipped, or a write stopped in an older save.
    Damaged,
    /// The save is whole, but in a format that this release does not know.
    #[non_exhaustive]
    Version {
        /// The save's format.
        found: u8,
    },
    /// The checksum matches, but no game gives these bytes.
    Invalid,
    /// The bytes neither start nor end as a saved history does.
    NotAHistory,
    /// The history is whole, but was saved with another game, or with this one at another move.
    OtherGame,
}

impl fmt::Display for RestoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Length { found } => {
                write!(f, "a saved game has {} bytes, not {found}", Game::SAVE_SIZE)
            }
            Self::Erased => f.write_str("no game is saved here: the flash is erased"),
            Self::Zeroed => f.write_str("no game is saved here: the memory is all zeros"),
            Self::CutOff => f.write_str("the save was cut off before its end"),
            Self::NotASave => f.write_str("these bytes are not a saved game"),
            Self::Damaged => f.write_str("the save is damaged: its checksum does not match"),
            Self::Version { found } => {
                write!(
                    f,
                    "the save is in format {found}, which this release does not know"
                )
            }
            Self::Invalid => f.write_str("the save is whole, but holds no possible game"),
            Self::NotAHistory => f.write_str("these bytes are not a saved history"),
            Self::OtherGame => f.write_str("the history was saved with another game"),
        }
    }
}

impl core::error::Error for RestoreError {}
