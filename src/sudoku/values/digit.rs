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

    /// From 0 to 8, a bound that the compiler knows.
    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self as usize - 1
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}
