//! Three grid problems for microcontroller firmware, solved in a few KiB of RAM, with no heap, no
//! recursion and no panic.
//!
//! | module | answers | start from | in your own memory |
//! |---|---|---|---|
//! | [`pizza`] | the ways to cut a pizza, up to 50×50 | [`Pizza`](pizza::Pizza) | [`Counter`](pizza::Counter), [`Cuttings`](pizza::Cuttings) |
//! | [`knight`] | the chances of a random knight, up to 25×25 | [`Knight`](knight::Knight) | [`Walk`](knight::Walk), [`Landing`](knight::Landing) |
//! | [`sudoku`] | solutions, hints, new puzzles and games, 9×9 | [`Grid`](sudoku::Grid) | [`Search`](sudoku::Search), [`Generator`](sudoku::Generator), [`Tutor`](sudoku::Tutor) |
//! | `ui` | a whole sudoku game on any screen, with the feature `ui` | `App`, `View` | |
//! | [`batch`] | any of those, from a line of text | [`Job`](batch::Job) | [`Worker`](batch::Worker) |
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
//! The feature `defmt` gives every public value and error `defmt::Format`.
//! The package's `docs` folder is the manual; `compatibility.md` there says what later releases keep.
#![no_std]
#![forbid(unsafe_code)]

pub mod batch;
mod format;
pub mod knight;
pub mod pizza;
pub mod sudoku;
mod text;
#[cfg(feature = "ui")]
pub mod ui;

/// Runs the manual's examples as tests. `.ci/docs.sh` checks that no page is left out.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../README.md")]
    mod readme {}
    #[doc = include_str!("../docs/c.md")]
    mod c {}
    #[doc = include_str!("../docs/c-solvers.md")]
    mod c_solvers {}
    #[doc = include_str!("../docs/changelog.md")]
    mod changelog {}
    #[doc = include_str!("../docs/compatibility.md")]
    mod compatibility {}
    #[doc = include_str!("../docs/contributing.md")]
    mod contributing {}
    #[doc = include_str!("../docs/files.md")]
    mod files {}
    #[doc = include_str!("../docs/firmware.md")]
    mod firmware {}
    #[doc = include_str!("../docs/game.md")]
    mod game {}
    #[doc = include_str!("../docs/generator.md")]
    mod generator {}
    #[doc = include_str!("../docs/hints.md")]
    mod hints {}
    #[doc = include_str!("../docs/jobs.md")]
    mod jobs {}
    #[doc = include_str!("../docs/knight.md")]
    mod knight {}
    #[doc = include_str!("../docs/performance.md")]
    mod performance {}
    #[doc = include_str!("../docs/pico.md")]
    mod pico {}
    #[doc = include_str!("../docs/pizza.md")]
    mod pizza {}
    #[doc = include_str!("../docs/positions.md")]
    mod positions {}
    #[doc = include_str!("../docs/runner.md")]
    mod runner {}
    #[doc = include_str!("../docs/saves.md")]
    mod saves {}
    #[doc = include_str!("../docs/sudoku.md")]
    mod sudoku {}
    #[doc = include_str!("../docs/tutor.md")]
    mod tutor {}
    #[doc = include_str!("../docs/ui.md")]
    mod ui {}
}
