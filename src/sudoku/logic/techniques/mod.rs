//! The patterns that a player can spot. Each finder is a function from candidates to a deduction,
//! and the `ladder` tries them in order.

mod cursor;
mod deduction;
mod fish;
mod ladder;
mod links;
mod locked;
mod singles;
mod subsets;
mod unique;
mod wings;

pub(super) use deduction::{Deduction, Effect, Form};
pub(super) use ladder::{ADVANCED, Climb, LARGEST_WING, PLAIN, Progress, Rung};
