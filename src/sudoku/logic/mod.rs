//! Solving as a person does: candidates, hints and grades. Nothing here searches.

mod candidates;
mod deduction;
mod grade;
mod hint;
mod ladder;
mod propagate;
mod sentence;
mod sets;
mod techniques;
mod tight;

pub use candidates::Candidates;
pub(crate) use grade::Grader;
pub use grade::{Grade, ParseGradeError};
pub use hint::{Hint, Hints};
pub use ladder::Technique;
