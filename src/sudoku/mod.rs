//! 9×9 sudoku: solving, hints, new puzzles, play and files.
//!
//! | to | use |
//! |---|---|
//! | solve, or count solutions | [`Grid`], or [`Search`] for slices |
//! | see what may stand where | [`Candidates`], or [`Propagator`] for slices |
//! | give plain hints | [`Puzzle::hints`] |
//! | grade | [`Puzzle::grade`], or [`Grader`] for slices |
//! | explain and rate, up to forcing chains | [`Tutor`], or [`Explainer`] for the next digit |
//! | make a puzzle | [`Puzzle::generate`], or [`Generator`] for slices |
//! | play, undo and save | [`Game`], [`History`] |
//! | read a file | [`Reader`] |

// Each layer imports only those that it points to, by name, and chooses what it makes public.
//
//     generator ──> search ──> values <── reader
//         └───────> logic ───────^
//     game ───────────^
pub(crate) mod game;
pub(crate) mod generator;
pub(crate) mod logic;
pub(crate) mod reader;
pub(crate) mod search;
pub(crate) mod values;

pub use game::*;
pub use generator::*;
pub use logic::*;
pub use reader::*;
pub use search::*;
pub use values::*;
