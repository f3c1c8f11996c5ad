//! The benchmark's own puzzles, so that it needs no outside data. Each has one solution.

use pocketgrid::sudoku::Grid;

/// 33 random cells of a random solved grid, kept if the search needs no guess.
pub fn easy() -> impl Iterator<Item = Grid> {
    parse(include_str!("../puzzles/easy.txt"))
}

/// Minimal puzzles, made harder by swapping clues for as long as the search grew.
pub fn hard() -> impl Iterator<Item = Grid> {
    parse(include_str!("../puzzles/hard.txt"))
}

fn parse(lines: &'static str) -> impl Iterator<Item = Grid> {
    lines.lines().map(|line| line.parse().unwrap())
}
