//! The reader of puzzle files alone.
#![no_std]
#![no_main]

use core::hint::black_box;

use pocketgrid::sudoku::Reader;
use pocketgrid_device::{any, keep, panic_free};

panic_free!(run);

fn run() {
    let mut reader = Reader::new();
    black_box(&mut reader).feed(any()).for_each(keep);
    black_box(&mut reader).finish().for_each(keep);
}
