//! Three grid problems for microcontroller firmware, solved in a few KiB of RAM, with no heap, no
//! recursion and no panic.
//!
//! | module | answers | start from | in your own memory |
//! |---|---|---|---|
//! | [`pizza`] | the ways to cut a pizza, up to 50×50 | [`Pizza`](pizza::Pizza) | [`Counter`](pizza::Counter), [`Cuttings`](pizza::Cuttings) |
//! | [`knight`] | the chances of a random knight, up to 25×25 | [`Knight`](knight::Knight) | [`Walk`](knight::Walk), [`Landing`](knight::Landing) |
//! | [`sudoku`] | solutions, hints, new puzzles and games, 9×9 | [`Grid`](sudoku::Grid) | [`Search`](sudoku::Search), [`Generator`](sudoku::Generator) |
//! | [`batch`] | any of those, from a line of text | [`Job`](batch::Job) | |
//!
//! ```
//! use pocketgrid::{knight::Knight, pizza::Pizza, sudoku::Grid};
//!
//! assert_eq!("A../AAA/...".parse::<Pizza>()?.ways(3)?, 3);
//! assert_eq!(Knight::new(3, 0, 0)?.survival(2), 0.0625);
//! assert_eq!(Grid::EMPTY.count_solutions(2), 2);
//! # Ok::<(), Box<dyn core::error::Error>>(())
//! ```
//!
//! Calls like these block, and keep their working memory on the stack. Under each lies the same
//! solver in memory that you own: `const fn new` for a `static`, `load` to start in place and, for
//! long work, `step` to advance by a slice. Firmware pays flash only for what it calls.
//!
//! The one feature, `defmt`, gives every public value and error `defmt::Format`.
//!
//! # Not promised across releases
//!
//! Which of several solutions or hints comes first, a seed's puzzle, the wording of messages, the
//! work in a unit of budget, and the sizes of types.
#![no_std]
#![forbid(unsafe_code)]

pub mod batch;
mod format;
pub mod knight;
pub mod pizza;
pub mod sudoku;
mod text;

/// Runs the manual's examples as tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/firmware.md")]
#[doc = include_str!("../docs/knight.md")]
#[doc = include_str!("../docs/pizza.md")]
struct Manual;
