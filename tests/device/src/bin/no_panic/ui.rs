//! The game on a screen.

pub fn run() {}
