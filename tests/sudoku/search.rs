//! Solving, counting and stepping.

use std::collections::HashSet;

use fastrand::Rng;
use pocketgrid::sudoku::{Error, Grid, Puzzle, Search, Step};

use oracles::sudoku::{self as plain, Rows};

/// Grids with one or many solutions; half get a wrong clue, and so mostly have none.
fn random_grids(seed: u64, count: usize) -> impl Iterator<Item = Rows> {
    let mut rng = Rng::with_seed(seed);
    (0..count).map(move |_| {
        let mut rows = plain::random_givens(rng.usize(27..=45), &mut rng);
        let (row, column, digit) = (rng.usize(..9), rng.usize(..9), rng.u8(1..=9));
        if rng.bool() && (plain::fits(&rows, row, column, digit) || rng.u8(..10) == 0) {
            rows[row][column] = digit;
        }
        rows
    })
}

/// Steps until `Done`, or until `units` are spent, and gives the solutions found.
fn run(search: &mut Search, units: u32, mut slice: impl FnMut() -> u32) -> (Vec<Grid>, bool) {
    let (mut solutions, mut spent) = (Vec::new(), 0);
    while spent < units {
        let budget = slice();
        spent += budget;
        match search.step(budget) {
            Step::Pending => {}
            Step::Solution(solution) => solutions.push(solution),
            Step::Done => return (solutions, true),
        }
    }
    (solutions, false)
}

#[test]
fn every_call_agrees_with_the_oracle() {
    let mut kinds = [0; 3];
    for rows in random_grids(1, 600) {
        let grid = plain::grid(&rows);
        let expected = plain::count_solutions(&rows, 60);
        kinds[expected.min(2) as usize] += 1;
        for limit in [0, 1, 2, 60] {
            assert_eq!(grid.count_solutions(limit), expected.min(limit), "{grid}");
        }

        let solutions: HashSet<Grid> = grid.solutions().take(60).collect();
        assert_eq!(solutions.len(), expected as usize, "{grid}");
        assert!(
            solutions
                .iter()
                .all(|solution| plain::solves(&solution.to_rows(), &rows))
        );

        let mut in_place = grid;
        let outcome = in_place.solve_in_place().map(|()| in_place);
        assert_eq!(outcome, grid.solve());
        match (expected, outcome, Puzzle::new(&grid)) {
            (0, Err(error), Err(same)) => {
                assert_eq!((error, in_place), (same, grid));
                assert_eq!(error == Error::NoSolution, !plain::has_clash(&rows));
            }
            (1, Ok(solution), Ok(puzzle)) => {
                assert!(solutions.contains(&solution));
                assert_eq!((puzzle.givens(), puzzle.solution()), (grid, solution));
                assert_eq!(puzzle.to_string(), grid.to_string());
            }
            (2.., Ok(solution), Err(Error::ManySolutions)) => {
                assert!(solutions.contains(&solution))
            }
            other => panic!("{grid}: {other:?}"),
        }
    }
    assert!(kinds.iter().all(|&count| count > 30), "{kinds:?}");
}

#[test]
fn hard_puzzles_have_their_one_solution_in_any_disguise() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..10 {
        let puzzle = plain::random_puzzle(&mut rng);
        for _ in 0..20 {
            let rows = plain::shuffled(&puzzle, &mut rng);
            let solution = Puzzle::new(&plain::grid(&rows)).unwrap().solution();
            assert!(plain::solves(&solution.to_rows(), &rows));
        }
    }
}

/// An open grid guesses deeper than the snapshots reach, so the way back up is replayed.
#[test]
fn deep_searches_neither_repeat_nor_skip() {
    let solutions: HashSet<Grid> = Grid::EMPTY.solutions().take(20_000).collect();
    assert_eq!(solutions.len(), 20_000);
    assert!(
        solutions
            .iter()
            .all(|grid| plain::solves(&grid.to_rows(), &[[0; 9]; 9]))
    );

    // With four digits blanked out, the guesses run deep, yet the oracle can count to the end.
    let mut rng = Rng::with_seed(3);
    for _ in 0..3 {
        let rows = plain::random_solution(&mut rng)
            .map(|row| row.map(|digit| if digit > 4 { digit } else { 0 }));
        let expected = plain::count_solutions(&rows, u32::MAX);
        assert_eq!(plain::grid(&rows).count_solutions(u32::MAX), expected);
    }
}

#[test]
fn slicing_and_reuse_change_nothing() {
    let mut rng = Rng::with_seed(4);
    let mut search = Search::default();
    for rows in random_grids(5, 200) {
        search.load(&Grid::EMPTY);
        run(&mut search, rng.u32(..80), || 1);

        let grid = plain::grid(&rows);
        search.load(&grid);
        let (sliced, _) = run(&mut search, u32::MAX, || rng.u32(..4));
        assert!(grid.solutions().eq(sliced), "{grid}");
        assert_eq!(search.puzzle(), Some(Puzzle::new(&grid)));
    }
}

#[test]
fn a_search_is_done_before_it_is_loaded_and_ever_after() {
    let mut search = Search::new();
    assert_eq!([search.step(0), search.step(9)], [Step::Done; 2]);
    assert_eq!(search.puzzle(), None);

    let full = plain::grid(&plain::random_solution(&mut Rng::with_seed(6)));
    search.load(&full);
    assert_eq!([search.step(0), search.step(0)], [Step::Pending; 2]);
    assert_eq!(search.step(1), Step::Solution(full));
    assert_eq!(
        search.puzzle(),
        None,
        "a second solution is not ruled out yet"
    );
    assert_eq!(
        [search.step(1), search.step(0), search.step(9)],
        [Step::Done; 3]
    );
    assert_eq!(search.puzzle().unwrap().unwrap().solution(), full);
    assert_eq!(format!("{search:?}"), "Search { .. }");
}

/// 1, 2 and 3 must share the two blanks that row 1 and column 1 leave in box 1.
#[test]
fn a_crowded_box_is_refuted_without_filling_in_the_rest() {
    let crowded: Grid = "... 123 ...
                         .4. ... ...
                         ..5 ... ...
                         1.. ... ...
                         2.. ... .4.
                         3.. ... 9.8
                         ... ... ..1
                         ... ... 5..
                         ... ... .9."
        .parse()
        .unwrap();
    let mut rng = Rng::with_seed(7);
    let mut search = Search::new();
    for _ in 0..100 {
        search.load(&plain::grid(&plain::shuffled(&crowded.to_rows(), &mut rng)));
        assert_eq!(run(&mut search, 3000, || 1), (vec![], true));
    }
    assert_eq!(
        crowded.solve().unwrap_err().to_string(),
        "the grid has no solution"
    );
}

/// Long runs of dead ends bring in the matching check, which must not cut off a solution.
#[test]
fn sparse_grids_keep_their_solutions() {
    let mut rng = Rng::with_seed(8);
    for _ in 0..3000 {
        let rows = plain::random_givens(rng.usize(12..=22), &mut rng);
        let solution = plain::grid(&rows).solve().unwrap();
        assert!(plain::solves(&solution.to_rows(), &rows));
    }
}

/// The benchmark's slow grids, and their solutions up to 2.
fn slow_grids() -> impl Iterator<Item = (Rows, u32)> {
    let lines = include_str!("../device/puzzles/slow.tsv").lines();
    lines.filter(|line| !line.starts_with('#')).map(|line| {
        let (cells, solutions) = line.split_once('\t').unwrap();
        let grid: Grid = cells.parse().unwrap();
        (grid.to_rows(), solutions.parse().unwrap())
    })
}

#[test]
fn slow_grids_are_decided_in_any_disguise() {
    let (mut rng, mut search) = (Rng::with_seed(9), Search::new());
    for (rows, expected) in slow_grids() {
        for _ in 0..10 {
            let rows = plain::shuffled(&rows, &mut rng);
            search.load(&plain::grid(&rows));
            let steps = (0..5000).map(|_| search.step(1));
            let ends = steps.filter(|&step| step != Step::Pending).take(2);
            let solved = ends.map(|step| match step {
                Step::Solution(grid) => plain::solves(&grid.to_rows(), &rows),
                _ => false,
            });
            assert!(solved.eq([expected > 0, expected > 1]), "{rows:?}");
        }
    }
}

/// These solutions lie behind enough dead ends for the matching check, and for starting over.
#[test]
fn long_runs_of_dead_ends_neither_lose_nor_repeat_a_solution() {
    let mut rng = Rng::with_seed(10);
    for (mut rows, _) in slow_grids().filter(|&(_, solutions)| solutions == 1) {
        let clues = plain::places().filter(|&(r, c)| rows[r][c] != 0);
        let (r, c) = rng.choice(clues.collect::<Vec<_>>()).unwrap();
        for _ in 0..2 {
            let expected = plain::count_solutions(&rows, u32::MAX) as usize;
            for _ in 0..10 {
                let grid = plain::grid(&plain::shuffled(&rows, &mut rng));
                let found: Vec<Grid> = grid.solutions().collect();
                let different: HashSet<&Grid> = found.iter().collect();
                assert_eq!([found.len(), different.len()], [expected; 2], "{grid}");
            }
            rows[r][c] = 0;
        }
    }
}

#[test]
fn an_open_grid_is_no_puzzle() {
    let error = Puzzle::new(&Grid::EMPTY).unwrap_err();
    assert_eq!(error.to_string(), "the grid has more than one solution");
}
