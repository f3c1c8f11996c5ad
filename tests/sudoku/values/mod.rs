//! Cells, digits, their sets, units and the grid.

mod grid;
mod sets;
mod units;
