//! Sudoku, one module for each layer of the library.

mod game;
mod generator;
mod logic;
mod notation;
mod reader;
mod search;
mod values;
