use core::fmt;
use core::str::FromStr;

/// How hard a puzzle is, as a band of the [`Rating`](super::Rating) of its hardest step.
///
/// `Display` writes the name in lower case, and `FromStr` reads it in any case.
///
/// ```
/// use pocketgrid::sudoku::Grade;
///
/// assert_eq!("Hard".parse(), Ok(Grade::Hard));
/// assert_eq!(Grade::Hard.to_string(), "hard");
/// assert!(Grade::Hard < Grade::Diabolical);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Grade {
    /// Below 1.5: needs only last cells of units and hidden singles in boxes.
    Easy,
    /// Below 2.5: needs other singles too, or a pair or locked digit that leads straight to one.
    Medium,
    /// Below 5.0: needs subsets, fish, short wings or unique rectangles.
    Hard,
    /// From 5.0: needs more.
    Diabolical,
}

impl Grade {
    /// Every grade, from the easiest.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Diabolical];

    /// The name that `Display` writes.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Diabolical => "diabolical",
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Grade {
    type Err = ParseGradeError;

    fn from_str(text: &str) -> Result<Self, ParseGradeError> {
        Self::ALL
            .into_iter()
            .find(|grade| text.eq_ignore_ascii_case(grade.name()))
            .ok_or(ParseGradeError)
    }
}

/// The text is not the name of a [`Grade`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct ParseGradeError;

impl fmt::Display for ParseGradeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a grade is easy, medium, hard or diabolical")
    }
}

impl core::error::Error for ParseGradeError {}
