use core::fmt;

use super::grade::Grade;

/// How hard a step or a puzzle is, on the Sudoku Explainer scale. `Display` writes `7.2`.
///
/// ```
/// use pocketgrid::sudoku::{Grade, Technique};
///
/// let rating = Technique::XyWing.rating();
/// assert_eq!((rating.tenths(), rating.grade()), (42, Grade::Hard));
/// assert_eq!(rating.to_string(), "4.2");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(pub(super) u8);

/// A chain gains a tenth for each of these numbers of statements that it exceeds.
const LENGTHS: [u8; 10] = [6, 8, 10, 14, 18, 26, 34, 50, 66, 98];

impl Rating {
    /// That of a full grid.
    pub(crate) const ZERO: Self = Self(0);
    /// Above that of any step.
    pub(crate) const BEYOND: Self = Self(u8::MAX);

    /// The rating times ten: 72 for 7.2.
    #[must_use]
    pub const fn tenths(self) -> u8 {
        self.0
    }

    /// The band that it lies in.
    #[must_use]
    pub const fn grade(self) -> Grade {
        match self.0 {
            ..15 => Grade::Easy,
            15..25 => Grade::Medium,
            25..50 => Grade::Hard,
            50.. => Grade::Diabolical,
        }
    }

    pub(crate) const fn plus(self, tenths: u8) -> Self {
        Self(self.0.saturating_add(tenths))
    }

    /// This base rating, for a conclusion that rests on so many `statements`.
    pub(crate) fn for_length(self, statements: usize) -> Self {
        let exceeded = LENGTHS.iter().filter(|&&most| statements > most.into());
        self.plus(exceeded.count() as u8)
    }

    /// The most statements with which this base rating stays under `bound`.
    pub(crate) fn longest_under(self, bound: Self) -> usize {
        let Some(spare) = bound.0.checked_sub(self.0 + 1) else {
            return 0;
        };
        let most = LENGTHS.get(usize::from(spare));
        most.map_or(usize::MAX, |&most| most.into())
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

crate::format::log_as_display!(Rating);
