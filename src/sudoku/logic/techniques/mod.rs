//! Each technique is a function from candidates to the first deduction of its kind.

pub(super) mod fish;
pub(super) mod links;
pub(super) mod locked;
pub(super) mod rectangle;
pub(super) mod singles;
pub(super) mod subsets;
pub(super) mod wings;

use super::Candidates;
use super::deduction::{Deduction, Effect, Pattern};
