//! The patterns that a player can spot. Each finder looks at a part of the board through a `scan`
//! and writes a hint, and a `ladder` puts the finders in order.

mod deadly;
mod effect;
mod fish;
mod ladder;
mod links;
mod locked;
pub(super) mod nets;
mod scan;
mod singles;
mod subsets;
mod unique;
mod wings;

pub(super) use ladder::{Ladder, PLAIN, Parts, Rung, WHOLE_SCALE};
pub(super) use nets::Nets;
pub(super) use scan::{Cursor, Scan};
