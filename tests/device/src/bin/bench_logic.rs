//! Propagation, hints and grades.
#![no_std]
#![no_main]

use pocketgrid::sudoku::{Candidates, Cell, Grade, Grid, Puzzle, Symmetry};
use pocketgrid_device::{Row, benchmark, for_each_line, puzzles, show};

benchmark!(run);

fn run() {
    let mut propagate = Row::new("logic: propagate", "logic_propagate", 0);
    let mut hint = Row::new("logic: next hint, with its sentence", "logic", 0);
    let mut grade = Row::new("logic: grade", "logic", 0);
    let generated = (0..40).map(|seed| Puzzle::generate(seed, Grade::Hard, Symmetry::None));
    let stored = puzzles::easy()
        .chain(puzzles::hard())
        .chain([puzzles::slow_to_grade()]);
    for puzzle in generated.chain(stored.map(|grid| Puzzle::new(&grid).unwrap())) {
        narrow(&puzzle.givens(), &puzzle.solution(), &mut propagate);
        let hardest = walk(&puzzle, &mut hint);
        assert_eq!(grade.measure(|| puzzle.grade()), hardest);
    }
    narrow(&Grid::EMPTY, &Grid::EMPTY.solve().unwrap(), &mut propagate);
    for row in [propagate, hint, grade] {
        row.report();
    }

    for (path, name) in [
        (c"sudoku/rated.txt", "logic: grade, rated"),
        (c"sudoku/top1465.txt", "logic: grade, top1465"),
    ] {
        let mut row = Row::new(name, "logic", 0);
        for_each_line(path, |line| {
            let grid = line.split(' ').find_map(|word| word.parse().ok());
            let puzzle = Puzzle::new(&grid.unwrap()).unwrap();
            let mut hints = puzzle.hints();
            let hardest = hints.by_ref().map(|hint| hint.technique()).max();
            let solved = hardest.filter(|_| hints.is_solved());
            let expected = solved.map_or(Grade::Diabolical, |technique| technique.grade());
            assert_eq!(row.measure(|| puzzle.grade()), expected);
        });
        row.report();
    }
}

/// Propagates, which must keep the `solution`.
fn narrow(grid: &Grid, solution: &Grid, row: &mut Row) {
    let (candidates, outcome) = row.measure(|| {
        let mut candidates = Candidates::new(grid);
        let outcome = candidates.propagate();
        (candidates, outcome)
    });
    let kept = |cell| candidates.get(cell).contains(solution.get(cell).unwrap());
    assert!(outcome.is_ok() && Cell::all().all(kept));
}

/// Takes every hint, and returns the grade that they show.
fn walk(puzzle: &Puzzle, row: &mut Row) -> Grade {
    let is_true = |(cell, digit)| puzzle.solution().get(cell) == Some(digit);
    let mut hints = puzzle.hints();
    let mut hardest = Grade::Easy;
    while let Some(hint) = row.measure(|| hints.next().inspect(|hint| show(hint))) {
        assert!(hint.placement().is_none_or(is_true) && !hint.removals().any(is_true));
        hardest = hardest.max(hint.technique().grade());
    }
    if hints.is_solved() {
        hardest
    } else {
        Grade::Diabolical
    }
}
