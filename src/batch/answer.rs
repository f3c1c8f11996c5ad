use core::fmt;

use super::Usage;
use crate::pizza::Plan;
use crate::sudoku::{Candidates, Cell, Digit, Grade, Grid, Hint};

/// What a [`Job`](super::Job) found. `Display` and defmt give the answer line, such as `pizza 3`.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    usage: &'static Usage,
    value: Value,
}

/// What follows the job's name in the answer line.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Value {
    None,
    Solved,
    Count(u64),
    Real(f64),
    Plan(Plan),
    Grid(Grid),
    Candidates(Candidates),
    Grade(Grade),
    Hint {
        cell: Cell,
        digit: Digit,
        /// The hardest of the steps that only removed candidates on the way. Any such step is
        /// harder than the single that places the digit.
        removal: Option<Hint>,
        placement: Hint,
    },
}

impl Answer {
    pub(super) const fn new(usage: &'static Usage, value: Value) -> Self {
        Self { usage, value }
    }

    /// The solution that `sudoku` found, or the puzzle that `sudoku-new` made.
    #[must_use]
    pub const fn grid(&self) -> Option<Grid> {
        match self.value {
            Value::Grid(grid) => Some(grid),
            _ => None,
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A fresh `write!` keeps the caller's width and precision away from the parts.
        write!(f, "{} {}", self.usage.name(), self.value)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => f.write_str("none"),
            Self::Solved => f.write_str("solved"),
            Self::Count(count) => count.fmt(f),
            Self::Real(real) => f.write_str(ryu::Buffer::new().format(*real)),
            Self::Plan(plan) => plan.fmt(f),
            Self::Grid(grid) => grid.fmt(f),
            Self::Candidates(candidates) => candidates.fmt(f),
            Self::Grade(grade) => grade.fmt(f),
            Self::Hint {
                cell,
                digit,
                removal,
                placement,
            } => {
                let hardest = removal.as_ref().unwrap_or(placement);
                write!(f, "{} {cell}={digit}: {hardest}", hardest.technique())?;
                match removal {
                    Some(_) => write!(f, "; then {placement}"),
                    None => Ok(()),
                }
            }
        }
    }
}

crate::format::log_as_display!(Answer);
