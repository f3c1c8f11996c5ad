//! The sudoku solver alone, with its parsing.
#![no_std]
#![no_main]

use pocketgrid::sudoku::Grid;
use pocketgrid_device::{any, keep, panic_free};

panic_free!(run);

fn run() {
    if let Ok(grid) = any::<&str>().parse::<Grid>() {
        keep(grid.solve());
        keep(grid.count_solutions(any()));
    }
}
