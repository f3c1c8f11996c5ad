//! The chance that a random knight stays on its board.
