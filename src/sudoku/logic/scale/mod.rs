//! What the techniques are called and how hard they are. Finding them is elsewhere, so naming one
//! links none.

mod grade;
mod rating;
mod technique;
mod technique_set;

pub use grade::{Grade, ParseGradeError};
pub use rating::Rating;
pub use technique::Technique;
pub use technique_set::{ParseTechniqueError, TechniqueSet};
