use core::fmt;

/// The smallest screen: its long side, and its short one.
pub(super) const SHORTEST: (u32, u32) = (128, 64);
pub(super) const LONGEST: u32 = 8192;

/// Why a [`View`](super::View) cannot use a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum SizeError {
    /// Neither 128×64 nor 64×128 fits on it.
    #[non_exhaustive]
    TooSmall {
        /// The screen's, in pixels.
        width: u32,
        /// The screen's, in pixels.
        height: u32,
    },
    /// A side is longer than 8,192 pixels.
    #[non_exhaustive]
    TooLarge {
        /// The longer side.
        side: u32,
    },
}

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (long, short) = SHORTEST;
        match *self {
            Self::TooSmall { width, height } => write!(
                f,
                "the screen is {width}x{height}, but the game needs {long}x{short} or {short}x{long}"
            ),
            Self::TooLarge { side } => {
                write!(f, "the screen has a side of {side}: the limit is {LONGEST}")
            }
        }
    }
}

impl core::error::Error for SizeError {}
