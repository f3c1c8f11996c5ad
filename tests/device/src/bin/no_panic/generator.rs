//! The generator.

use core::hint::black_box;

use pocketgrid::sudoku::{Generator, Grade, Puzzle};
use pocketgrid_device::{any, keep};

pub fn run() {
    let grade = black_box(Grade::Easy);
    let mut generator = Generator::new();
    black_box(&mut generator).load(any(), grade, any());
    keep(black_box(&mut generator).step(any()));
    keep(black_box(&mut generator).search().step(any()));
    keep(Puzzle::generate(any(), grade, any()));
}
