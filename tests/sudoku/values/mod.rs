//! Cells, digits, their sets and the grid.

mod grid;
mod sets;
