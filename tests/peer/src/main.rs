//! Runs pocketgrid and the `sudoku` crate over the same puzzles, checks that they agree, and prints
//! the time that each takes to count to two solutions.
//!
//! Arguments are files with a puzzle on each line; without any, it takes the benchmark's own.

use std::error::Error;
use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs};

use pocketgrid::sudoku::Grid;
use sudoku::Sudoku;

const OWN_LISTS: [(&str, &str); 2] = [
    ("easy", include_str!("../../device/puzzles/easy.txt")),
    ("hard", include_str!("../../device/puzzles/hard.txt")),
];
const TIME_PER_LIST: Duration = Duration::from_secs(2);

fn main() -> Result<(), Box<dyn Error>> {
    println!("| list | pocketgrid, µs | `sudoku` 0.8, µs | ratio |\n|---|--:|--:|--:|");
    if env::args().len() == 1 {
        return OWN_LISTS
            .iter()
            .try_for_each(|(name, text)| compare(name, text));
    }
    for path in env::args().skip(1) {
        let text = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
        let name = Path::new(&path).file_stem().unwrap_or_default();
        compare(&name.to_string_lossy(), &text)?;
    }
    Ok(())
}

fn compare(name: &str, text: &str) -> Result<(), Box<dyn Error>> {
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for line in text.lines() {
        let grid: Grid = line.parse()?;
        let peer = Sudoku::from_str_line(line).map_err(|error| error.to_string())?;
        let count = grid.count_solutions(2);
        assert_eq!(count as usize, peer.solutions_count_up_to(2), "{line}");
        if count == 1 {
            let solution = peer.solution().ok_or("the peer found no solution")?;
            assert_eq!(
                grid.solve()?.to_rows().as_flattened(),
                solution.to_bytes(),
                "{line}"
            );
        }
        ours.push(grid);
        theirs.push(peer);
    }

    // Turn about, and the best pass of each, so that other load on the machine favours neither.
    let (mut our_best, mut their_best) = (f64::INFINITY, f64::INFINITY);
    let start = Instant::now();
    while start.elapsed() < TIME_PER_LIST {
        our_best = our_best.min(micros_each(&ours, |grid| grid.count_solutions(2)));
        their_best = their_best.min(micros_each(&theirs, |grid| grid.solutions_count_up_to(2)));
    }
    let ratio = our_best / their_best;
    println!("| {name} | {our_best:.2} | {their_best:.2} | {ratio:.2} |");
    Ok(())
}

fn micros_each<Puzzle, Count>(puzzles: &[Puzzle], count: impl Fn(&Puzzle) -> Count) -> f64 {
    let start = Instant::now();
    for puzzle in puzzles {
        black_box(count(black_box(puzzle)));
    }
    start.elapsed().as_secs_f64() * 1e6 / puzzles.len() as f64
}
