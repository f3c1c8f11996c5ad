//! The generator alone, with the search and the techniques that it needs.
#![no_std]
#![no_main]

use pocketgrid::sudoku::Puzzle;
use pocketgrid_device::{any, keep, panic_free};

panic_free!(run);

fn run() {
    if let Ok(grade) = any::<&str>().parse() {
        keep(Puzzle::generate(any(), grade, any()));
    }
}
