//! One job line in, one answer out.
//!
//! A [`Job`] is parsed from a line and run for its [`Answer`]. A [`Batch`] does that for line after
//! line, skipping comments and numbering errors. [`Usage::ALL`] lists the jobs.
//!
//! ```
//! use pocketgrid::batch::Job;
//!
//! let job: Job = "knight 3 2 0 0".parse()?;
//! assert_eq!(job.run()?.to_string(), "knight 0.0625");
//! # Ok::<(), pocketgrid::batch::Error>(())
//! ```

mod answer;
mod arguments;
mod error;
mod excerpt;
mod job;
mod lines;
mod parameter;
mod scanner;
mod solvers;
mod usage;

pub use answer::Answer;
pub use error::Error;
pub use excerpt::Excerpt;
pub use job::Job;
pub use lines::{Batch, Reply, replies};
pub use usage::Usage;

/// The bytes in the longest plain job line, without its line ending: `pizza-exact` with 50×50
/// cells in 10 pieces.
///
/// Plain means single spaces and no names, brackets or comment. Longer lines are read too.
pub const MAX_JOB_LEN: usize = 2564;

/// The bytes in the longest answer or error line, without its line ending: `sudoku-candidates` of
/// the empty grid.
pub const MAX_ANSWER_LEN: usize = 827;
