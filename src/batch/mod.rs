//! One job line in, one answer out.
//!
//! A [`Job`] is parsed from a line and run for its [`Answer`]. A [`Worker`] runs it in slices
//! instead. A [`Batch`] answers line after line, skipping comments and numbering errors, and a
//! [`LineBuffer`] makes lines of a serial port's bytes. [`Usage::ALL`] lists the jobs.
//!
//! ```
//! use pocketgrid::batch::Job;
//!
//! let job: Job = "knight 3 2 0 0".parse()?;
//! assert_eq!(job.run()?.to_string(), "knight 0.0625");
//! # Ok::<(), pocketgrid::batch::Error>(())
//! ```

// `parse` turns text into jobs and calls no solver; `run` imports it, and answers them.
mod parse;
mod run;

pub use parse::{Arguments, Error, Excerpt, Job, Kind, LineBuffer, Usage};
pub use run::{Answer, Batch, Reply, Value, Worker, replies, replies_with};

/// The bytes in the longest plain job line, without its line ending: `pizza-exact` with 50×50
/// cells in 10 pieces.
///
/// Plain means single spaces and no names, brackets or comment. Longer lines are read too.
pub const MAX_JOB_LEN: usize = 2564;

/// The bytes in the longest answer or error line, without its line ending: `sudoku-candidates` of
/// the empty grid.
pub const MAX_ANSWER_LEN: usize = 827;
