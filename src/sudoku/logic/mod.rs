//! Solving as a person does: positions, hints, grades and the tutor. Nothing here searches.
//!
//! ```text
//! board, scale    the candidates; the techniques' names and ratings
//! hint            the one record of a step
//! techniques      the finders, which write a hint, and the ladders that order them
//! engine          walks a ladder; `hints` and the `grader` drive it from the givens
//! seeker          drives it from a player's `position`, for a game's hints
//! solve           a seeker with a position of its own, for the `tutor`
//! ```

mod board;
mod engine;
mod grader;
mod hint;
mod hints;
mod mistake;
mod notation;
mod position;
mod propagator;
mod scale;
mod seeker;
mod solve;
mod techniques;
mod tutor;

pub use board::Candidates;
pub use grader::Grader;
#[cfg(feature = "ui")]
pub(crate) use hint::Form;
pub use hint::{Hint, Role};
pub use hints::Hints;
pub use mistake::Mistake;
pub use notation::*;
pub use position::{Marks, Position};
pub use propagator::Propagator;
pub use scale::{Grade, ParseGradeError, ParseTechniqueError, Rating, Technique, TechniqueSet};
pub(crate) use seeker::{Phase, Seeker};
#[cfg(feature = "ui")]
pub(crate) use solve::Solve;
pub use tutor::*;
