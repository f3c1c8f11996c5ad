//! Three grid problems, solved in a few KiB with no heap and no panic.
#![no_std]

pub mod batch;
pub mod knight;
pub mod pizza;
pub mod sudoku;
mod text;
