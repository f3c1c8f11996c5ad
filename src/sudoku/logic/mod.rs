//! Solving as a person does: candidates, hints, grades and the tutor. Nothing here searches.
//!
//! Each module builds on those before it: `board` and `scale`, the `techniques`, the `hint` that
//! presents what they find, and then the drivers.

mod board;
mod grader;
mod hint;
mod hints;
mod notation;
mod propagator;
mod scale;
mod techniques;
mod tutor;

pub(crate) use board::CandidateSet;
pub use board::Candidates;
pub use grader::Grader;
pub use hint::{Hint, Role};
pub use hints::Hints;
pub(crate) use hints::Seeker;
pub use notation::*;
pub use propagator::Propagator;
pub use scale::{Grade, ParseGradeError, Rating, Technique};
pub use tutor::{Explainer, Explanation, Lesson, Link, Statement, Tutor};
