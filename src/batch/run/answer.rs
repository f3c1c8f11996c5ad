use core::fmt;

use crate::batch::parse::Kind;
use crate::pizza::Plan;
use crate::sudoku::{Candidates, Explanation, Finding, Grade, Grid, Rating, Technique};
use crate::text::Decimal;

/// What a [`Job`](crate::batch::Job) found. `Display` and defmt give the answer line, such as
/// `pizza 3`.
///
/// ```
/// use pocketgrid::batch::{Job, Value};
///
/// let answer = "pizza A../AAA/... 3".parse::<Job>()?.run()?;
/// assert_eq!(answer.value(), &Value::Count(3));
/// # Ok::<(), pocketgrid::batch::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub(super) kind: Kind,
    pub(super) value: Value,
}

/// The value of an [`Answer`]. `Display` and defmt give what follows the job's name.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// There is no way to cut or no solution, or logic finds no hint or step.
    None,
    /// The grid is full, so there is nothing for logic to do.
    Solved,
    /// Of `pizza`, `pizza-exact` and `sudoku-count`.
    Count(u64),
    /// Of `knight` and `knight-at`.
    Chance(f64),
    /// Of `knight-ln`.
    LnChance(f64),
    /// Of `pizza-cut`.
    Plan(Plan),
    /// Of `sudoku`.
    Solution(Grid),
    /// Of `sudoku-candidates` and `sudoku-propagate`.
    Candidates(Candidates),
    /// Of `sudoku-hint`.
    Hint(Explanation),
    /// Of `sudoku-grade`.
    Grade(Grade),
    /// Of `sudoku-new`.
    Givens(Grid),
    /// Of `sudoku-rate`, with the technique that set it.
    Rating(Rating, Technique),
    /// Logic runs out before `sudoku-rate` has solved the puzzle.
    Beyond,
    /// Of `sudoku-find`.
    Step(Finding),
}

impl Answer {
    /// Which job it answers.
    #[must_use]
    pub const fn kind(&self) -> Kind {
        self.kind
    }

    /// What was found.
    #[must_use]
    pub const fn value(&self) -> &Value {
        &self.value
    }

    /// The solution that `sudoku` found, or the puzzle that `sudoku-new` made.
    #[must_use]
    pub const fn grid(&self) -> Option<Grid> {
        match self.value {
            Value::Solution(grid) | Value::Givens(grid) => Some(grid),
            _ => None,
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A fresh `write!` keeps the caller's width and precision away from the parts.
        write!(f, "{} {}", self.kind.name(), self.value)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => f.write_str("none"),
            Self::Solved => f.write_str("solved"),
            Self::Count(count) => Decimal(*count).fmt(f),
            Self::Chance(real) | Self::LnChance(real) => {
                f.write_str(ryu::Buffer::new().format(*real))
            }
            Self::Plan(plan) => plan.fmt(f),
            Self::Solution(grid) | Self::Givens(grid) => grid.fmt(f),
            Self::Candidates(candidates) => candidates.fmt(f),
            Self::Hint(explanation) => explanation.fmt(f),
            Self::Grade(grade) => grade.fmt(f),
            Self::Rating(rating, technique) => write!(f, "{rating} {technique}"),
            Self::Beyond => f.write_str("beyond"),
            Self::Step(finding) => finding.fmt(f),
        }
    }
}

crate::format::log_as_display!(Answer);
crate::format::log_as_display!(Value);
