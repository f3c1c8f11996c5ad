use core::fmt;

/// A digit from 1 to 9.
///
/// ```
/// use pocketgrid::sudoku::Digit;
///
/// assert_eq!(Digit::new(7), Some(Digit::Seven));
/// assert_eq!(Digit::Seven.get(), 7);
/// assert_eq!(Digit::new(0), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(u8)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Digit {
    One = 1,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
}

impl Digit {
    /// The nine digits, rising.
    pub const ALL: [Self; 9] = [
        Self::One,
        Self::Two,
        Self::Three,
        Self::Four,
        Self::Five,
        Self::Six,
        Self::Seven,
        Self::Eight,
        Self::Nine,
    ];

    /// The digit with this value, or `None` outside 1 to 9.
    #[must_use]
    pub const fn new(value: u8) -> Option<Self> {
        match value {
            1..=9 => Some(Self::ALL[value as usize - 1]),
            _ => None,
        }
    }

    /// The value, from 1 to 9.
    #[must_use]
    pub const fn get(self) -> u8 {
        self as u8
    }

    /// From 0 to 8.
    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        // The clamp changes nothing, but spares every array of 9 its bounds check.
        let index = (self as usize).wrapping_sub(1);
        if index < 8 { index } else { 8 }
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}
