use core::fmt;
use core::iter::FusedIterator;
use core::ops::{BitAnd, BitOr, Sub};

use super::{Cell, CellSet, Digit, bits};

/// A set of digits: a cell's candidates or pencil marks.
///
/// `|`, `&` and `-` are union, intersection and difference.
///
/// ```
/// use pocketgrid::sudoku::{Digit, DigitSet};
///
/// let marks = DigitSet::from_iter([Digit::Seven, Digit::Two]);
/// assert!(marks.contains(Digit::Two));
/// assert_eq!((DigitSet::ALL - marks).len(), 7);
/// assert_eq!(marks.iter().next(), Some(Digit::Two));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DigitSet(u16);

impl DigitSet {
    /// No digit.
    pub const EMPTY: Self = Self(0);
    /// All nine digits.
    pub const ALL: Self = Self(0x1ff);

    /// The set in which bit 0 stands for the digit 1, or `None` if a bit above the ninth is set.
    #[must_use]
    pub const fn from_bits(bits: u16) -> Option<Self> {
        if bits <= Self::ALL.0 {
            Some(Self(bits))
        } else {
            None
        }
    }

    /// [`from_bits`](Self::from_bits) of the low nine bits.
    pub(crate) const fn from_low_bits(bits: u16) -> Self {
        Self(bits & Self::ALL.0)
    }

    /// The digits that have `cell` among their `places`, which are listed from the digit 1 up.
    #[cfg_attr(not(target_has_atomic = "32"), inline(never))]
    pub(crate) fn at(cell: Cell, places: &[CellSet; 9]) -> Self {
        let (band, bit) = CellSet::locate(cell);
        // The digits gather from the cell's bit upwards, round the end of the word.
        let append = |found: u32, cells: &CellSet| found.rotate_left(1) | cells.bands[band] & bit;
        let found = places.iter().rev().fold(0, append);
        Self::from_low_bits(found.rotate_right(bits::lowest(bit) as u32) as u16)
    }

    /// The set as a number, in which bit 0 stands for the digit 1.
    #[must_use]
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// Whether `digit` is in the set.
    #[must_use]
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 & (1 << digit.index()) != 0
    }

    /// Adds `digit`.
    pub const fn insert(&mut self, digit: Digit) {
        self.0 |= 1 << digit.index();
    }

    /// Takes `digit` out.
    pub const fn remove(&mut self, digit: Digit) {
        self.0 &= !(1 << digit.index());
    }

    #[cfg_attr(not(target_has_atomic = "32"), inline(never))]
    pub(crate) fn pop_lowest(&mut self) -> Option<Digit> {
        let lowest = *Digit::ALL.get(bits::lowest(self.0.into()))?;
        self.0 &= self.0 - 1;
        Some(lowest)
    }

    /// How many digits the set holds.
    #[must_use]
    pub const fn len(self) -> usize {
        bits::count(self.0 as u32)
    }

    /// Whether the set holds no digit.
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The digits, rising.
    pub const fn iter(self) -> Digits {
        Digits(self)
    }
}

impl From<Digit> for DigitSet {
    fn from(digit: Digit) -> Self {
        Self(1 << digit.index())
    }
}

impl BitOr for DigitSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for DigitSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for DigitSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        let add = |set: Self, digit: Digit| set | digit.into();
        digits.into_iter().fold(Self::EMPTY, add)
    }
}

impl IntoIterator for DigitSet {
    type Item = Digit;
    type IntoIter = Digits;

    fn into_iter(self) -> Digits {
        self.iter()
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Digit::get)).finish()
    }
}

crate::format::log_as_debug!(DigitSet);

/// The digits of a [`DigitSet`], rising.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use = "iterators are lazy"]
pub struct Digits(DigitSet);

impl Iterator for Digits {
    type Item = Digit;

    fn next(&mut self) -> Option<Digit> {
        self.0.pop_lowest()
    }
}

impl FusedIterator for Digits {}
