//! From a [`Job`](super::Job) to its [`Answer`].
//!
//! The `worker` loads one `solver` at a time, lets it `step`, and takes its `result`. A `batch`
//! numbers lines, and gives a `reply` to each.

mod answer;
mod batch;
mod proof;
mod reply;
mod result;
mod solver;
mod stack;
mod step;
mod worker;

pub use answer::{Answer, Value};
pub use batch::{Batch, replies, replies_with};
pub use reply::Reply;
pub use worker::Worker;
