use core::fmt;
use core::ops::{BitOr, Sub};
use core::str::FromStr;

use super::technique::Technique::{self, *};

/// A set of techniques, to [`limit`](crate::sudoku::Tutor::limit) a tutor to.
///
/// `|` and `-` are union and difference. `FromStr` reads one technique's name, in any case;
/// `hidden-single` is both kinds.
///
/// ```
/// use pocketgrid::sudoku::{Technique, TechniqueSet};
///
/// let singles = "hidden-single".parse::<TechniqueSet>()? | Technique::NakedSingle.into();
/// assert!(singles.contains(Technique::HiddenSingleInLine));
/// assert_eq!(singles.iter().count(), 3);
/// assert!(!(TechniqueSet::RATED - singles).contains(Technique::NakedSingle));
/// # Ok::<(), pocketgrid::sudoku::ParseTechniqueError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct TechniqueSet([u32; 2]);

impl TechniqueSet {
    /// No technique.
    pub const EMPTY: Self = Self([0; 2]);
    /// Every technique.
    pub const ALL: Self = Self::of(Technique::ALL);
    /// Those of the rating scale: all but the finned fish.
    pub const RATED: Self =
        Self::ALL.without(Self::of(&[FinnedXWing, FinnedSwordfish, FinnedJellyfish]));
    /// Those that decide a grade.
    pub(crate) const GRADED: Self = Self::RATED.up_to(UniqueLoop);

    /// The set of `techniques`, for a `const`.
    #[must_use]
    pub const fn of(mut techniques: &[Technique]) -> Self {
        let mut words = [0; 2];
        while let [technique, rest @ ..] = techniques {
            let (word, bit) = Self::locate(*technique);
            words[word] |= bit;
            techniques = rest;
        }
        Self(words)
    }

    /// Two words, since 64-bit shifts are calls on the smallest chips.
    const fn locate(technique: Technique) -> (usize, u32) {
        (technique as usize / 32, 1 << (technique as u32 % 32))
    }

    /// Whether `technique` is in the set.
    #[must_use]
    pub const fn contains(self, technique: Technique) -> bool {
        let (word, bit) = Self::locate(technique);
        self.0[word] & bit != 0
    }

    /// The techniques, from the simplest.
    pub fn iter(self) -> impl Iterator<Item = Technique> + Clone {
        (Technique::ALL.iter().copied()).filter(move |&technique| self.contains(technique))
    }

    pub(crate) const fn includes(self, other: Self) -> bool {
        matches!(other.without(self).0, [0, 0])
    }

    pub(crate) const fn without(self, other: Self) -> Self {
        Self([self.0[0] & !other.0[0], self.0[1] & !other.0[1]])
    }

    /// Those in just one of the two.
    pub(crate) const fn differing(self, other: Self) -> Self {
        Self([self.0[0] ^ other.0[0], self.0[1] ^ other.0[1]])
    }

    /// Those that come no later than `last` in [`Technique::ALL`].
    pub(crate) const fn up_to(self, last: Technique) -> Self {
        let mut simpler = Technique::ALL;
        while let [rest @ .., hardest] = simpler
            && *hardest as u8 != last as u8
        {
            simpler = rest;
        }
        self.without(Self::ALL.without(Self::of(simpler)))
    }
}

impl From<Technique> for TechniqueSet {
    fn from(technique: Technique) -> Self {
        Self::of(&[technique])
    }
}

impl BitOr for TechniqueSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.differing(other.without(self))
    }
}

impl Sub for TechniqueSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.without(other)
    }
}

impl FromIterator<Technique> for TechniqueSet {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        let add = |set: Self, technique: Technique| set | technique.into();
        techniques.into_iter().fold(Self::EMPTY, add)
    }
}

impl FromStr for TechniqueSet {
    type Err = ParseTechniqueError;

    fn from_str(text: &str) -> Result<Self, ParseTechniqueError> {
        let is_named = |technique: &Technique| text.eq_ignore_ascii_case(technique.name());
        match Self::ALL.iter().filter(is_named).collect() {
            Self::EMPTY => Err(ParseTechniqueError),
            named => Ok(named),
        }
    }
}

impl fmt::Debug for TechniqueSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

crate::format::log_as_debug!(TechniqueSet);

/// The text is not the name of a [`Technique`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct ParseTechniqueError;

impl fmt::Display for ParseTechniqueError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a technique has a name such as naked-pair, x-wing or two-string-kite")
    }
}

impl core::error::Error for ParseTechniqueError {}
