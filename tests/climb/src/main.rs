//! Seeks the grids on which counting to two solutions takes the most nodes.
//!
//! Prints the worst grid of each climb, its solutions and its nodes. The same arguments give the
//! same lines. The benchmark counts the instructions of those in `tests/device/puzzles/slow.tsv`.

mod changes;

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use clap::Parser;
use fastrand::Rng;
use oracles::sudoku::{self as plain, Rows};
use pocketgrid::sudoku::{Grid, Search, Step};

/// Seeks the grids that cost the sudoku search most.
#[derive(Parser)]
struct Options {
    /// Of the first climb; each later one takes the next
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long, default_value_t = 20)]
    climbs: u64,
    /// Millions of nodes to spend on each climb
    #[arg(long, default_value_t = 4)]
    effort: u64,
    /// Start from the grids in these files, instead of random sparse ones
    files: Vec<PathBuf>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::parse();
    let mut starts = Vec::new();
    for path in &options.files {
        let text =
            fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
        let grids = text.split_whitespace().map(str::parse::<Grid>);
        let known = starts.len();
        starts.extend(grids.flatten().map(|grid| grid.to_rows()));
        if starts.len() == known {
            return Err(format!("{} holds no grid", path.display()).into());
        }
    }

    for seed in (options.seed..).take(options.climbs.try_into()?) {
        let mut climb = Climb::new(seed);
        let origin = climb.rng.choice(&starts);
        climb.run(origin, options.effort.saturating_mul(1_000_000));
        let (nodes, grid) = climb.worst;
        println!("{grid}\t{}\t{nodes}", grid.count_solutions(2));
    }
    Ok(())
}

struct Climb {
    rng: Rng,
    search: Search,
    spent: u64,
    /// The most nodes so far, and the grid that took them.
    worst: (u64, Grid),
}

impl Climb {
    fn new(seed: u64) -> Self {
        Self {
            rng: Rng::with_seed(seed),
            search: Search::new(),
            spent: 0,
            worst: (0, Grid::EMPTY),
        }
    }

    /// Picks a start, climbs to a grid that is slow in disguise too, and then to an unlucky one.
    fn run(&mut self, origin: Option<&Rows>, effort: u64) {
        let (mut rows, mut height) = ([[0; 9]; 9], 0.0);
        while self.spent < effort {
            let tenths = self.spent * 10 / effort;
            let next = match (tenths, origin) {
                (0, Some(origin)) => plain::shuffled(origin, &mut self.rng),
                (0, None) => changes::sparse_grid(&mut self.rng),
                _ => changes::neighbour(&rows, &mut self.rng),
            };
            let mut score = self.score(&next);
            if tenths < 7 && score >= height {
                let disguised = plain::shuffled(&next, &mut self.rng);
                score = score.min(self.score(&disguised));
            }
            if score >= height {
                (rows, height) = (next, score);
            } else {
                // The bar sinks slowly, or one stroke of luck would end the climb.
                height *= 0.9995;
            }
        }
    }

    /// Nodes, and a bonus for clues. Without it climbs drift to the empty grid, which takes a node
    /// for most cells and leads nowhere.
    fn score(&mut self, rows: &Rows) -> f64 {
        let grid = plain::grid(rows);
        self.search.load(&grid);
        let mut nodes = 0;
        while self.search.puzzle().is_none() {
            let _: Step = self.search.step(1);
            nodes += 1;
        }
        self.spent += nodes;
        if nodes > self.worst.0 {
            self.worst = (nodes, grid);
        }
        nodes as f64 + 3.0 * grid.filled().len().min(16) as f64
    }
}
