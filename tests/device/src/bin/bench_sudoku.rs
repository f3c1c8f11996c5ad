//! The sudoku search.
#![no_std]
#![no_main]

use core::ffi::CStr;

use fastrand::Rng;
use oracles::sudoku as plain;
use pocketgrid::sudoku::{Grid, Search, Step};
use pocketgrid_device::{Row, benchmark, for_each_line, puzzles};

benchmark!(run);

const STATE: usize = size_of::<Search>();
const STEPPING_STACK: usize = 768;
const RAM: usize = 2560;
/// For counting to 2. Only a grid that was bred against this very search takes more.
const MOST_INSTRUCTIONS: u64 = 10_000_000;

/// 1, 2 and 3 must share two cells of box 1, which singles and locked candidates cannot see.
const CROWDED_BOX: &str =
    "...123....4.........5......1........2......4.3.....9.8........1......5.........9.";

fn run() {
    let rng = &mut Rng::with_seed(1);
    let search = &mut Search::new();

    let mut easy = Row::new("sudoku: count to 2, easy", "sudoku", STATE);
    let mut textbook = Row::new("sudoku: textbook backtracking, easy", "", 0);
    for grid in puzzles::easy() {
        assert_eq!(easy.measure(|| count(search, &grid, 2)), 1);
        let rows = grid.to_rows();
        assert_eq!(
            textbook.measure(|| plain::backtrack(&mut rows.clone(), 0, 2)),
            1
        );
    }
    easy.report();
    textbook.report_against(&easy);

    let mut hard = Row::new("sudoku: count to 2, hard", "sudoku", STATE);
    let mut blocking = Row::new("sudoku: `solve`, hard", "sudoku", 0);
    for grid in puzzles::hard().flat_map(|grid| [grid; 5]) {
        let grid = shuffled(&grid, rng);
        assert_eq!(hard.measure(|| count(search, &grid, 2)), 1);
        let solution = blocking.measure(|| grid.solve()).unwrap();
        assert!(plain::solves(&solution.to_rows(), &grid.to_rows()));
    }
    hard.within_ram(STEPPING_STACK, RAM).report();
    blocking.within_ram(RAM, RAM).report();
    slow(search, rng);

    let mut empty = Row::new("sudoku: count to 1,000, empty grid", "sudoku", STATE);
    assert_eq!(empty.measure(|| count(search, &Grid::EMPTY, 1000)), 1000);
    empty.report();

    let crowded = CROWDED_BOX.parse().unwrap();
    refute("sudoku: no solution, shuffled", &crowded, search, rng);
    units(&crowded, search, rng);

    list(
        c"sudoku/euler50.txt",
        ["sudoku: euler50", "sudoku: euler50, shuffled"],
        rng,
    );
    list(
        c"sudoku/clue17.txt",
        ["sudoku: clue17", "sudoku: clue17, shuffled"],
        rng,
    );
    list(
        c"sudoku/top1465.txt",
        ["sudoku: top1465", "sudoku: top1465, shuffled"],
        rng,
    );
    list(
        c"sudoku/hardest.txt",
        ["sudoku: hardest", "sudoku: hardest, shuffled"],
        rng,
    );
    for_each_line(c"traps.tsv", |line| {
        if let Some((cells, _)) = line
            .strip_prefix("sudoku ")
            .and_then(|job| job.split_once("\tnone"))
        {
            let name = "sudoku: public no-solution trap, shuffled";
            refute(name, &cells.parse().unwrap(), search, rng);
        }
    });
}

/// `count_solutions`, in memory that the caller owns.
fn count(search: &mut Search, grid: &Grid, limit: u32) -> u32 {
    search.load(grid);
    let mut found = 0;
    while found < limit {
        match search.step(u32::MAX) {
            Step::Pending => {}
            Step::Solution(_) => found += 1,
            Step::Done => break,
        }
    }
    found
}

fn shuffled(grid: &Grid, rng: &mut Rng) -> Grid {
    plain::grid(&plain::shuffled(&grid.to_rows(), rng))
}

fn slow(search: &mut Search, rng: &mut Rng) {
    let mut found = Row::new("sudoku: slow grids", "sudoku", STATE);
    let mut disguised = Row::new("sudoku: slow grids, shuffled", "sudoku", STATE);
    for (grid, solutions) in puzzles::slow() {
        assert_eq!(found.measure(|| count(search, &grid, 2)), solutions);
        for _ in 0..10 {
            let grid = shuffled(&grid, rng);
            assert_eq!(disguised.measure(|| count(search, &grid, 2)), solutions);
        }
    }
    disguised.within("m4:3", MOST_INSTRUCTIONS);
    for row in [found, disguised] {
        row.within_ram(STEPPING_STACK, RAM).report();
    }
}

fn refute(name: &'static str, grid: &Grid, search: &mut Search, rng: &mut Rng) {
    let mut row = Row::new(name, "sudoku", STATE);
    for _ in 0..100 {
        let grid = shuffled(grid, rng);
        assert_eq!(row.measure(|| count(search, &grid, 2)), 0);
    }
    row.within("m4:3", MOST_INSTRUCTIONS).report();
}

/// Single units, with the costly kinds among them: long chains of singles, matchings and replays.
fn units(crowded: &Grid, search: &mut Search, rng: &mut Rng) {
    let mut row = Row::new("sudoku: one unit of budget", "sudoku", STATE);
    let unique = puzzles::easy().chain(puzzles::hard()).map(|grid| (grid, 1));
    let others = [(*crowded, 0); 10].into_iter().chain([(Grid::EMPTY, 300)]);
    let disguised = (unique.chain(others)).map(|(grid, known)| (shuffled(&grid, rng), known));
    for (grid, known) in disguised.chain(puzzles::slow()) {
        row.measure(|| search.load(&grid));
        let mut found = 0;
        while found < 300 {
            match row.measure(|| search.step(1)) {
                Step::Pending => {}
                Step::Solution(_) => found += 1,
                Step::Done => break,
            }
        }
        // The slow grids' solutions are known only up to 2.
        assert!(found == known || (known == 2 && found > 2));
    }
    row.within_slice_limit().within_ram(STEPPING_STACK, RAM);
    row.report();
}

/// `count_solutions(2)` over a public list, as published and in disguise.
fn list(path: &CStr, names: [&'static str; 2], rng: &mut Rng) {
    let mut rows = names.map(|name| Row::new(name, "sudoku", 0));
    for_each_line(path, |line| {
        let grid: Grid = line.parse().unwrap();
        for (row, grid) in rows.iter_mut().zip([grid, shuffled(&grid, rng)]) {
            assert_eq!(row.measure(|| grid.count_solutions(2)), 1);
        }
    });
    rows.iter().for_each(Row::report);
}
