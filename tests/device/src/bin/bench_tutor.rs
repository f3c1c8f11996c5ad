//! The tutor: whole ratings, the wait for one lesson, and single units.
#![no_std]
#![no_main]

use pocketgrid::sudoku::{Explainer, Puzzle, Step, Tutor};
use pocketgrid_device::{Row, benchmark, for_each_line};

benchmark!(run);

const STATE: usize = size_of::<Tutor>();

/// Generated puzzles, one for each technique that is often the hardest.
const STORED: &str = include_str!("../../puzzles/tutor.txt");

/// Only every so-manieth rated puzzle is measured, so that the run stays short.
const SAMPLE: usize = 3;

fn run() {
    let tutor = &mut Tutor::new();
    let explainer = &mut Explainer::new();
    let mut unit = Row::new("tutor: one unit of budget", "tutor", STATE);
    let mut explaining = Row::new("tutor: one unit of explaining", "", size_of::<Explainer>());
    for line in STORED.lines() {
        let puzzle = puzzle(line);
        unit.measure(|| tutor.load(&puzzle));
        while !unit.measure(|| matches!(tutor.step(1), Step::Done)) {}
        let stuck = after_hints(&puzzle);
        explaining.measure(|| explainer.load(&stuck));
        while !explaining.measure(|| matches!(explainer.step(1), Step::Done)) {}
    }
    unit.within_slice_limit().within_ram(1024, 4096).report();
    explaining.within_slice_limit().within_ram(1536, 6144);
    explaining.report();

    let mut rows = [
        ["tutor: rate, below 5.0", "tutor: next step, below 5.0"],
        ["tutor: rate, 5.0 to 7.9", "tutor: next step, 5.0 to 7.9"],
        ["tutor: rate, from 8.0", "tutor: next step, from 8.0"],
    ]
    .map(|names| names.map(|name| Row::new(name, "tutor", STATE)));
    let mut lines = 0;
    for_each_line(c"sudoku/rated-evenly.txt", |line| {
        lines += 1;
        let published = line.rsplit(' ').next().unwrap();
        let [whole, wait] = &mut rows[["5.0", "8.0"].partition_point(|&start| start <= published)];
        if lines % SAMPLE == 0 {
            rate(tutor, &puzzle(line), whole, wait);
        }
    });
    for [whole, wait] in rows.iter().filter(|_| lines > 0) {
        whole.report();
        wait.within_ram(1024, 4096).report();
    }
}

fn puzzle(line: &str) -> Puzzle {
    Puzzle::new(&line[..81].parse().unwrap()).unwrap()
}

/// What is left where the plain hints run out, so that the next digit takes explaining.
fn after_hints(puzzle: &Puzzle) -> Puzzle {
    let mut grid = puzzle.givens();
    for (cell, digit) in puzzle.hints().filter_map(|hint| hint.placement()) {
        grid.set(cell, Some(digit));
    }
    Puzzle::new(&grid).unwrap()
}

fn rate(tutor: &mut Tutor, puzzle: &Puzzle, whole: &mut Row, wait: &mut Row) {
    let is_true = |(cell, digit)| puzzle.solution().get(cell) == Some(digit);
    whole.measure(|| {
        tutor.load(puzzle);
        while !matches!(tutor.step(u32::MAX), Step::Done) {}
    });
    assert!(tutor.rating().is_some(), "logic ran out");

    tutor.load(puzzle);
    let mut is_sound_step = || match tutor.step(u32::MAX) {
        Step::Solution(lesson) => {
            let hint = lesson.hint();
            Some(hint.placement().is_none_or(is_true) && !hint.removals().any(is_true))
        }
        _ => None,
    };
    while let Some(is_sound) = wait.measure(&mut is_sound_step) {
        assert!(is_sound);
    }
}
