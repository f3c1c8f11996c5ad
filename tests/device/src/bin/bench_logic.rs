//! Propagation, hints and grades.
#![no_std]
#![no_main]

use core::iter::repeat_with;

use pocketgrid::sudoku::{Candidates, Cell, Grade, Grader, Grid, Propagator, Puzzle, Symmetry};
use pocketgrid_device::{Row, benchmark, for_each_line, puzzles, show};

benchmark!(run);

fn run() {
    let generated = (0..20).map(|seed| Puzzle::generate(seed, Grade::Hard, Symmetry::None));
    let stored = puzzles::easy()
        .chain(puzzles::hard())
        .chain([puzzles::slow_to_grade()]);
    let mut rows = Rows::new();
    for puzzle in generated.chain(stored.map(|grid| Puzzle::new(&grid).unwrap())) {
        rows.narrow(&puzzle.givens(), &puzzle.solution());
        let hardest = rows.walk(&puzzle);
        rows.grade(&puzzle, hardest);
    }
    // With few givens, a unit has the most groups of digits to look through.
    let solution = Grid::EMPTY.solve().unwrap();
    for spacing in [5, 7, 8, 10, 11, 13, 17, 81] {
        let mut sparse = Grid::EMPTY;
        let cells = Cell::all().step_by(spacing);
        cells.for_each(|cell| sparse.set(cell, solution.get(cell)));
        rows.narrow(&sparse, &solution);
    }
    rows.report();

    let mut row = Row::new("logic: grade, rated", "logic", 0);
    for_each_line(c"sudoku/rated.txt", |line| {
        let mut words = line.split(' ').skip(1);
        let puzzle = Puzzle::new(&words.next().unwrap().parse().unwrap()).unwrap();
        let rating = words.next().unwrap();
        let band = ["1.5", "2.5", "5.0"].partition_point(|&start| start <= rating);
        assert_eq!(row.measure(|| puzzle.grade()), Grade::ALL[band]);
    });
    row.report();
}

struct Rows {
    propagate: Row,
    propagate_unit: Row,
    hint: Row,
    grade: Row,
    grade_unit: Row,
}

impl Rows {
    fn new() -> Self {
        let (propagator, grader) = (size_of::<Propagator>(), size_of::<Grader>());
        Self {
            propagate: Row::new("logic: propagate", "logic_propagate", 0),
            propagate_unit: Row::new(
                "logic: one unit of propagation",
                "logic_propagate",
                propagator,
            ),
            hint: Row::new("logic: next hint, with its sentence", "logic", 0),
            grade: Row::new("logic: grade", "logic", 0),
            grade_unit: Row::new("logic: one unit of grading", "logic", grader),
        }
    }

    fn report(&self) {
        self.propagate.within_ram(1024, 1024).report();
        self.hint.within_ram(1024, 1024).report();
        self.grade.within_ram(1024, 1024).report();
        for unit in [&self.propagate_unit, &self.grade_unit] {
            unit.within_slice_limit().within_ram(1024, 1536).report();
        }
    }

    /// Propagates, which must keep the `solution`.
    fn narrow(&mut self, grid: &Grid, solution: &Grid) {
        let (candidates, outcome) = self.propagate.measure(|| {
            let mut candidates = Candidates::new(grid);
            let outcome = candidates.propagate();
            (candidates, outcome)
        });
        let kept = |cell| candidates.get(cell).contains(solution.get(cell).unwrap());
        assert!(outcome.is_ok() && Cell::all().all(kept));

        let (row, propagator) = (&mut self.propagate_unit, &mut Propagator::new());
        row.measure(|| propagator.load(&Candidates::new(grid)));
        let mut slices = repeat_with(|| row.measure(|| propagator.step(1)));
        assert_eq!(slices.find_map(|outcome| outcome), Some(Ok(candidates)));
    }

    /// Takes every hint, and returns the grade that they show.
    fn walk(&mut self, puzzle: &Puzzle) -> Grade {
        let is_true = |(cell, digit)| puzzle.solution().get(cell) == Some(digit);
        let mut hints = puzzle.hints();
        let mut hardest = Grade::Easy;
        while let Some(hint) = (self.hint).measure(|| hints.next().inspect(|hint| show(hint))) {
            assert!(hint.placement().is_none_or(is_true) && !hint.removals().any(is_true));
            hardest = hardest.max(hint.technique().grade());
        }
        if hints.is_solved() {
            hardest
        } else {
            Grade::Diabolical
        }
    }

    fn grade(&mut self, puzzle: &Puzzle, expected: Grade) {
        assert_eq!(self.grade.measure(|| puzzle.grade()), expected);
        let (row, grader) = (&mut self.grade_unit, &mut Grader::new());
        row.measure(|| grader.load(puzzle));
        let mut slices = repeat_with(|| row.measure(|| grader.step(1)));
        assert_eq!(slices.find_map(|grade| grade), Some(expected));
    }
}
