//! New puzzles, checked by plain backtracking and plain singles.

mod practice;
mod recipe;

use std::collections::HashSet;

use fastrand::Rng;
use oracles::sudoku as plain;
use pocketgrid::sudoku::{Generator, Grade, Grid, Puzzle, Step, Symmetry};

const GRADES: [Grade; 4] = Grade::ALL;
const SYMMETRIES: [Symmetry; 2] = [Symmetry::None, Symmetry::HalfTurn];

/// Whether singles fill the grid: all of them, or only last cells and hidden singles in boxes.
fn yields_to_singles(mut rows: plain::Rows, all: bool) -> bool {
    loop {
        let before = rows;
        for (r, c) in plain::places() {
            let row: [_; 9] = std::array::from_fn(|i| (r, i));
            let column = std::array::from_fn(|i| (i, c));
            let block = std::array::from_fn(|i| (r / 3 * 3 + i / 3, c / 3 * 3 + i % 3));
            let open = |(r, c): (usize, usize), d| rows[r][c] == 0 && plain::fits(&rows, r, c, d);
            let hidden = |unit: [_; 9], d| unit.iter().filter(|&&at| open(at, d)).count() == 1;
            let last = |unit: [(usize, usize); 9]| {
                unit.iter().filter(|&&(r, c)| rows[r][c] == 0).count() == 1
            };
            let digits: Vec<u8> = (1..=9).filter(|&d| open((r, c), d)).collect();
            let forced = digits.iter().find(|&&d| {
                let easy = last(row) || last(column) || hidden(block, d);
                easy || all && (digits.len() == 1 || hidden(row, d) || hidden(column, d))
            });
            rows[r][c] = *forced.unwrap_or(&rows[r][c]);
        }
        if rows == before {
            return !rows.as_flattened().contains(&0);
        }
    }
}

/// How many rectangles hold just two digits in each pair of rows or columns, sorted. No shuffle of
/// digits, lines or bands changes it.
fn fingerprint(rows: &plain::Rows) -> Vec<usize> {
    let columns = std::array::from_fn(|c| rows.map(|row| row[c]));
    let pairs = || plain::places().filter(|(a, b)| a < b);
    let mut counts = Vec::new();
    for lines in [rows, &columns] {
        let swaps = |(a, b): (usize, usize)| {
            let (a, b) = (lines[a], lines[b]);
            pairs()
                .filter(|&(i, j)| a[i] == b[j] && a[j] == b[i])
                .count()
        };
        let of_line = |a| (0..9).map(|b| 1 << (3 * swaps((a, b)))).sum::<usize>();
        counts.extend((0..9).map(of_line));
    }
    counts.sort();
    counts
}

#[test]
fn a_thousand_puzzles_are_unique_graded_and_varied() {
    let mut rng = Rng::with_seed(1);
    let (mut fingerprints, mut patterns) = (HashSet::new(), HashSet::new());
    let mut digits_seen = [[0; 9]; 81];
    for round in 0..1000 {
        let (grade, symmetry) = (GRADES[round % 4], SYMMETRIES[round / 4 % 2]);
        // Small seeds, each for every grade and symmetry, and then any.
        let seed = if round < 500 {
            round as u64 / 8
        } else {
            rng.u64(..)
        };
        let puzzle = Puzzle::generate(seed, grade, symmetry);
        let (givens, solution) = (puzzle.givens().to_rows(), puzzle.solution().to_rows());

        assert_eq!(plain::count_solutions(&givens, 2), 1, "{puzzle}");
        assert!(plain::solves(&solution, &givens), "{puzzle}");
        assert!(puzzle.givens().filled().len() <= 36, "{puzzle}");

        assert_eq!(puzzle.grade(), grade, "{puzzle}");
        assert_eq!(yields_to_singles(givens, false), grade == Grade::Easy);
        // Some medium puzzles need a pair or a locked digit that leads straight to a single.
        assert!(grade <= Grade::Medium || !yields_to_singles(givens, true));

        let mirrored = |(r, c): (usize, usize)| (givens[r][c] == 0) == (givens[8 - r][8 - c] == 0);
        let symmetric = plain::places().all(mirrored);
        assert_eq!(symmetric, symmetry == Symmetry::HalfTurn, "{puzzle}");

        fingerprints.insert(fingerprint(&solution));
        patterns.insert(puzzle.givens().filled());
        for (seen, &digit) in digits_seen.iter_mut().zip(solution.as_flattened()) {
            seen[usize::from(digit) - 1] += 1;
        }
    }
    assert!(fingerprints.len() > 990, "{}", fingerprints.len());
    assert_eq!(patterns.len(), 1000);
    // Each is 111 on average, with a standard deviation of 10.
    let even = |count| (60..165).contains(count);
    assert!(digits_seen.as_flattened().iter().all(even));
}

/// The puzzle, and how many slices it took.
fn finish(generator: &mut Generator, mut budget: impl FnMut() -> u32) -> (Puzzle, u32) {
    for slices in 1.. {
        match generator.step(budget()) {
            Step::Pending => {}
            Step::Solution(puzzle) => return (puzzle, slices),
            Step::Done => break,
        }
    }
    panic!("done without a puzzle");
}

#[test]
fn slicing_and_abandoned_work_change_nothing() {
    let mut rng = Rng::with_seed(2);
    let mut generator = Generator::new();
    for round in 0..40 {
        generator.load(rng.u64(..), GRADES[rng.usize(..4)], Symmetry::HalfTurn);
        let _abandoned = generator.step(rng.u32(..400));

        let (seed, grade, symmetry) = (rng.u64(..), GRADES[round % 4], SYMMETRIES[round / 4 % 2]);
        generator.load(seed, grade, symmetry);
        let (puzzle, _) = finish(&mut generator, || rng.u32(..20));
        assert_eq!(puzzle, Puzzle::generate(seed, grade, symmetry));
    }
}

#[test]
fn the_budget_is_spent_exactly() {
    let mut generator = Generator::new();
    generator.load(u64::MAX, Grade::Hard, Symmetry::None);
    let (puzzle, units) = finish(&mut generator.clone(), || 1);
    assert!(units > 81, "every cell takes a unit");
    assert_eq!(generator.step(units - 1), Step::Pending);
    assert_eq!(generator.step(0), Step::Pending);
    assert_eq!(generator.step(1), Step::Solution(puzzle));
}

#[test]
fn it_is_done_before_a_load_and_after_the_puzzle() {
    let mut generator = Generator::default();
    assert_eq!([0, 9].map(|budget| generator.step(budget)), [Step::Done; 2]);
    generator.load(0, Grade::Easy, Symmetry::default());
    let (puzzle, _) = finish(&mut generator, || u32::MAX);
    assert_eq!(puzzle, Puzzle::generate(0, Grade::Easy, Symmetry::None));
    assert_eq!([0, 9].map(|budget| generator.step(budget)), [Step::Done; 2]);
    assert_eq!(format!("{generator:?}"), "Generator { .. }");
}

#[test]
fn a_lent_search_shows_none_of_the_generators_work() {
    let grid = plain::grid(&plain::random_puzzle(&mut Rng::with_seed(3)));
    let expected = Puzzle::generate(5, Grade::Medium, Symmetry::HalfTurn);
    let mut generator = Generator::new();
    for units in (0..700).chain([u32::MAX]) {
        generator.load(5, Grade::Medium, Symmetry::HalfTurn);
        let _abandoned = generator.step(units);
        assert_eq!(generator.search().puzzle(), None, "{units}");
        assert_eq!(generator.search().step(9), Step::Done, "{units}");

        generator.search().load(&grid);
        while generator.search().puzzle().is_none() {
            assert_eq!(generator.step(9), Step::Done, "{units}");
            let _: Step = generator.search().step(1);
        }
        assert_eq!(generator.search().puzzle(), Some(Puzzle::new(&grid)));
    }

    generator.search().load(&Grid::EMPTY);
    generator.load(5, Grade::Medium, Symmetry::HalfTurn);
    assert_eq!(finish(&mut generator, || 7).0, expected);
}
