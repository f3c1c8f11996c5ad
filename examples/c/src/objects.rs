//! The objects that C allocates, and the Rust values inside them.
//!
//! cbindgen cannot evaluate `size_of`, so the sizes are literals, checked in `memory.rs`.

use pocketgrid::knight::{Landing, Walk};
use pocketgrid::pizza::{Counter, Cuttings, Pizza};
use pocketgrid::sudoku::{
    Explainer, Game, Generator, Grader, History, Propagator, Puzzle, Search, Tutor,
};

use crate::app::Playing;
use crate::arguments::WordAligned;
use crate::history::PG_HISTORY_CELLS;
use crate::memory::Object;

/// The alignment that suits every object below, though 4 is enough. Their sizes may change between
/// releases.
pub const PG_ALIGN: usize = 8;
pub const PG_PIZZA_SIZE: usize = 448;
pub const PG_COUNTER_SIZE: usize = 3840;
pub const PG_CUTTINGS_SIZE: usize = 1024;
pub const PG_WALK_SIZE: usize = 3840;
pub const PG_LANDING_SIZE: usize = 5376;
pub const PG_SEARCH_SIZE: usize = 1792;
pub const PG_PUZZLE_SIZE: usize = 72;
pub const PG_GENERATOR_SIZE: usize = 2560;
pub const PG_GAME_SIZE: usize = 232;
pub const PG_HISTORY_SIZE: usize = 832;
pub const PG_GRADER_SIZE: usize = 448;
pub const PG_PROPAGATOR_SIZE: usize = 192;
pub const PG_TUTOR_SIZE: usize = 3136;
pub const PG_EXPLAINER_SIZE: usize = 5184;
pub const PG_APP_SIZE: usize = 5376;

// These never move within their objects, so a copy may be `const`, and may lie in flash.
const _: () = assert!(align_of::<Puzzle>() <= 4 && align_of::<Game>() <= 4);

/// A pizza. Copy it by assignment, if you wish.
#[repr(C)]
pub union pg_pizza {
    opaque: [u8; PG_PIZZA_SIZE],
    alignment: u64,
}

impl Object for pg_pizza {
    // Never moved within its object, so a copy may be `const`.
    type Value = WordAligned<Pizza>;
    const TAG: u32 = u32::from_le_bytes(*b"pgPZ");
}

/// Working memory for counting the ways to cut a pizza.
#[repr(C)]
pub union pg_counter {
    opaque: [u8; PG_COUNTER_SIZE],
    alignment: u64,
}

impl Object for pg_counter {
    type Value = Counter;
    const TAG: u32 = u32::from_le_bytes(*b"pgCO");
}

/// A place in the list of a pizza's plans.
#[repr(C)]
pub union pg_cuttings {
    opaque: [u8; PG_CUTTINGS_SIZE],
    alignment: u64,
}

impl Object for pg_cuttings {
    type Value = Cuttings;
    const TAG: u32 = u32::from_le_bytes(*b"pgCU");
}

/// Working memory for a knight's chance to stay on the board.
#[repr(C)]
pub union pg_walk {
    opaque: [u8; PG_WALK_SIZE],
    alignment: u64,
}

impl Object for pg_walk {
    type Value = Walk;
    const TAG: u32 = u32::from_le_bytes(*b"pgWA");
}

/// Working memory for, and then the map of, where a knight lands.
#[repr(C)]
pub union pg_landing {
    opaque: [u8; PG_LANDING_SIZE],
    alignment: u64,
}

impl Object for pg_landing {
    type Value = Landing;
    const TAG: u32 = u32::from_le_bytes(*b"pgLA");
}

/// Working memory for solving a sudoku.
#[repr(C)]
pub union pg_search {
    opaque: [u8; PG_SEARCH_SIZE],
    alignment: u64,
}

impl Object for pg_search {
    type Value = Search;
    const TAG: u32 = u32::from_le_bytes(*b"pgSE");
}

/// Givens together with their one solution. Copy it by assignment, if you wish.
#[repr(C)]
pub union pg_puzzle {
    opaque: [u8; PG_PUZZLE_SIZE],
    alignment: u64,
}

impl Object for pg_puzzle {
    type Value = Puzzle;
    const TAG: u32 = u32::from_le_bytes(*b"pgPU");
}

/// Working memory for making a new puzzle.
#[repr(C)]
pub union pg_generator {
    opaque: [u8; PG_GENERATOR_SIZE],
    alignment: u64,
}

impl Object for pg_generator {
    type Value = Generator;
    const TAG: u32 = u32::from_le_bytes(*b"pgGE");
}

/// A puzzle with a player's digits and marks. A copy by assignment serves as an undo.
#[repr(C)]
pub union pg_game {
    opaque: [u8; PG_GAME_SIZE],
    alignment: u64,
}

impl Object for pg_game {
    type Value = Game;
    const TAG: u32 = u32::from_le_bytes(*b"pgGA");
}

/// Undo and redo for a game.
#[repr(C)]
pub union pg_history {
    opaque: [u8; PG_HISTORY_SIZE],
    alignment: u64,
}

impl Object for pg_history {
    type Value = History<PG_HISTORY_CELLS>;
    const TAG: u32 = u32::from_le_bytes(*b"pgHI");
}

/// Working memory for grading a puzzle.
#[repr(C)]
pub union pg_grader {
    opaque: [u8; PG_GRADER_SIZE],
    alignment: u64,
}

impl Object for pg_grader {
    type Value = Grader;
    const TAG: u32 = u32::from_le_bytes(*b"pgGR");
}

/// Working memory for narrowing candidates.
#[repr(C)]
pub union pg_propagator {
    opaque: [u8; PG_PROPAGATOR_SIZE],
    alignment: u64,
}

impl Object for pg_propagator {
    type Value = Propagator;
    const TAG: u32 = u32::from_le_bytes(*b"pgPR");
}

/// Working memory for solving by logic, and then the lesson that it has found.
#[repr(C)]
pub union pg_tutor {
    opaque: [u8; PG_TUTOR_SIZE],
    alignment: u64,
}

impl Object for pg_tutor {
    type Value = Tutor;
    const TAG: u32 = u32::from_le_bytes(*b"pgTU");
}

/// Working memory for finding the next digit of a puzzle, and why.
#[repr(C)]
pub union pg_explainer {
    opaque: [u8; PG_EXPLAINER_SIZE],
    alignment: u64,
}

impl Object for pg_explainer {
    type Value = Explainer;
    const TAG: u32 = u32::from_le_bytes(*b"pgEX");
}

/// The whole game, with its working memory and what it last drew.
#[repr(C)]
pub union pg_app {
    opaque: [u8; PG_APP_SIZE],
    alignment: u64,
}

impl Object for pg_app {
    type Value = Playing;
    const TAG: u32 = u32::from_le_bytes(*b"pgAP");
}
