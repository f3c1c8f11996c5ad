//! The candidates, and the ways in which logic looks at them.

mod arcs;
mod candidate_set;
mod candidates;
mod sets;
pub(super) mod spread;
pub(super) mod tight;
mod unit_set;

pub(super) use arcs::Revision;
pub(super) use candidate_set::Candidate;
pub(crate) use candidate_set::CandidateSet;
pub use candidates::Candidates;
pub(super) use unit_set::UnitSet;
