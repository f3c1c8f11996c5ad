//! The reader of puzzle files.
#![no_std]
#![no_main]

use core::fmt::Write;

use heapless::String;
use pocketgrid::sudoku::{Entries, Grid, Reader};
use pocketgrid_device::{Row, benchmark, puzzles};

benchmark!(run);

/// What stands at the start, between cells, between rows and at the end.
const LAYOUTS: [[&str; 4]; 5] = [
    ["", "", "", ""],
    ["Grid 01\n", "", "\n", ""],
    ["", ",", "\r\n", "\r\n"],
    [
        "│ ",
        " │ ",
        " │\n├───┼───┼───┼───┼───┼───┼───┼───┼───┤\n│ ",
        " │",
    ],
    ["board = [[\"", "\",\"", "\"],[\"", "\"]]"],
];

fn run() {
    let reader = &mut Reader::new();
    let mut row = Row::new(
        "sudoku: read a puzzle, five layouts",
        "reader",
        size_of::<Reader>(),
    );
    for (grid, layout) in puzzles::easy().zip(LAYOUTS.iter().cycle()) {
        let file = write(&grid, layout);
        assert_eq!(row.measure(|| count(reader, &file, &grid)), 1);
    }
    row.within_ram(1024, 1536).report();
}

fn write(grid: &Grid, [start, between_cells, between_rows, end]: &[&str; 4]) -> String<2048> {
    let mut file = String::new();
    for (index, value) in grid.to_rows().as_flattened().iter().enumerate() {
        let before = match index {
            0 => start,
            _ if index % 9 == 0 => between_rows,
            _ => between_cells,
        };
        write!(file, "{before}{value}").unwrap();
    }
    file.push_str(end).unwrap();
    file
}

/// How often `file` gives `grid`. An error gives no grid, so it leaves the count at 0.
fn count(reader: &mut Reader, file: &str, grid: &Grid) -> usize {
    let count = |entries: Entries<'_>| {
        entries
            .flatten()
            .filter(|entry| entry.grid() == *grid)
            .count()
    };
    let lines = file.as_bytes().split(|&byte| byte == b'\n');
    lines.map(|line| count(reader.feed(line))).sum::<usize>() + count(reader.finish())
}
