//! The patterns that a player can spot. Each finder is a function from candidates to a deduction,
//! and a `climb` tries them in the order of a `ladder`.

mod climb;
mod cursor;
mod deadly;
mod deduction;
mod fish;
mod ladder;
mod links;
mod locked;
mod singles;
mod subsets;
mod unique;
mod wings;

pub(super) use climb::{Climb, Progress};
pub(super) use deduction::{Deduction, Effect, Form};
pub(super) use ladder::{ADVANCED, LARGEST_WING, PLAIN, Rung};
