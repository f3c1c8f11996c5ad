//! Practice puzzles, with the generator and the tutor that they need.
#![no_std]
#![no_main]

use core::hint::black_box;

use pocketgrid::sudoku::{Practice, Technique};
use pocketgrid_device::{any, keep, panic_free};

panic_free!(run);

fn run() {
    let mut practice = Practice::new();
    keep(practice.load(any(), black_box(Technique::XWing), any()));
    keep(black_box(practice).step(&mut any(), &mut any(), any()));
}
