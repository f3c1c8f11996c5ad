//! The tutor: the whole scale, up to dynamic forcing chains. Only it links them.
//!
//! A `net` of `fact`s follows from one assumption. `chains` and `forcing` read steps from nets, an
//! `inquiry` keeps the best as a `finding`, and the `teacher` hands that out as a `lesson`.

mod absences;
mod chains;
mod explainer;
mod explanation;
mod fact;
mod finding;
mod forcing;
mod inquiry;
mod lesson;
mod net;
mod teacher;

pub use explainer::Explainer;
pub use explanation::Explanation;
pub use lesson::{Lesson, Link, Statement};
pub use teacher::Tutor;
