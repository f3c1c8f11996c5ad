//! The benchmark's own puzzles, so that it needs no outside data.

use pocketgrid::sudoku::Grid;

/// 33 random cells of a random solved grid, kept if the search needs no guess.
pub fn easy() -> impl Iterator<Item = Grid> {
    parse(include_str!("../puzzles/easy.txt"))
}

/// Minimal puzzles, made harder by swapping clues for as long as the search grew.
pub fn hard() -> impl Iterator<Item = Grid> {
    parse(include_str!("../puzzles/hard.txt"))
}

/// The slowest to grade that we found, by swapping clues for as long as the work grew.
pub fn slow_to_grade() -> Grid {
    let cells = "78.........48....6.3.7..9.....9251.8.....4...2...3.5.98794...3.1..........6....9.";
    cells.parse().unwrap()
}

/// Grids that were bred to slow a search, and their solutions up to 2.
pub fn slow() -> impl Iterator<Item = (Grid, u32)> {
    let lines = include_str!("../puzzles/slow.tsv").lines();
    lines.filter(|line| !line.starts_with('#')).map(|line| {
        let (cells, solutions) = line.split_once('\t').unwrap();
        (cells.parse().unwrap(), solutions.parse().unwrap())
    })
}

fn parse(lines: &'static str) -> impl Iterator<Item = Grid> {
    lines.lines().map(|line| line.parse().unwrap())
}
