//! Positions and chains as text.

pub fn run() {}
