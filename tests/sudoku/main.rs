//! The sudoku values and the search, against plain backtracking.

#[path = "../common/sudoku.rs"]
mod plain;

mod grid;
mod search;
mod sets;
