//! The plain methods that the library is checked against. They share no logic with it.
//!
//! The benchmark runs them on the emulated boards too, so they need no `std`.
#![no_std]

pub mod knight;
pub mod pizza;
pub mod sudoku;
