//! The whole sudoku game, on any screen.
