//! Forward checking and arc consistency alone, with parsing.
#![no_std]
#![no_main]

use pocketgrid::sudoku::Candidates;
use pocketgrid_device::{any, keep, panic_free};

panic_free!(run);

fn run() {
    if let Ok(grid) = any::<&str>().parse() {
        let mut candidates = Candidates::new(&grid);
        keep(candidates.propagate());
        keep(candidates);
    }
}
