//! New puzzles, from 100 seeds for each grade, and their tail from 2,000. Every other seed has
//! half-turn symmetry.
#![no_std]
#![no_main]

use pocketgrid::sudoku::{Generator, Grade, Puzzle, Step, Symmetry};
use pocketgrid_device::{Row, benchmark};

benchmark!(run);

const STATE: usize = size_of::<Generator>();
const SEEDS: u64 = 100;
const TAIL_SEEDS: usize = 2000;

/// The names of a grade's rows.
macro_rules! names {
    ($grade:literal) => {
        [
            concat!("new puzzle: ", $grade),
            concat!("new puzzle: ", $grade, ", 2,000 seeds"),
            concat!("new puzzle: ", $grade, ", 99.9th percentile"),
        ]
    };
}

fn run() {
    let generator = &mut Generator::new();
    let mut unit = Row::new("new puzzle: one unit of budget", "generator", STATE);
    for (grade, [name, tail_names @ ..]) in [
        (Grade::Easy, names!("easy")),
        (Grade::Medium, names!("medium")),
        (Grade::Hard, names!("hard")),
        (Grade::Diabolical, names!("diabolical")),
    ] {
        let mut row = Row::new(name, "generator", STATE);
        for seed in 0..SEEDS {
            let whole = row.measure(|| generate(generator, seed, grade));
            check(whole, grade);
            if seed < 4 {
                unit.measure(|| generator.load(seed, grade, symmetry(seed)));
                let mut slices = core::iter::repeat_with(|| unit.measure(|| generator.step(1)));
                assert_eq!(slices.find(|&step| step != Step::Pending), Some(whole));
            }
        }
        row.within_ram(1024, 3584).report();

        // The same seeds are slow in every build, and so many take long to emulate.
        if env!("BUILD") == "m4:3" {
            tail(generator, grade, tail_names);
        }
    }
    unit.within_slice_limit().report();

    let mut blocking = Row::new("new puzzle: `generate`, hard", "generator", 0);
    for seed in 0..10 {
        let puzzle = blocking.measure(|| Puzzle::generate(seed, Grade::Hard, Symmetry::None));
        check(Step::Solution(puzzle), Grade::Hard);
    }
    blocking.within_ram(3584, 3584).report();
}

fn tail(generator: &mut Generator, grade: Grade, names: [&'static str; 2]) {
    let [mut all, mut percentile] = names.map(|name| Row::new(name, "", 0));
    let mut costs = [0; TAIL_SEEDS];
    for (seed, cost) in (0..).zip(&mut costs) {
        check(all.measure(|| generate(generator, seed, grade)), grade);
        *cost = all.last();
    }
    costs.sort_unstable();
    percentile.record(costs[TAIL_SEEDS * 999 / 1000 - 1]);
    all.report();
    percentile.report();
}

fn symmetry(seed: u64) -> Symmetry {
    [Symmetry::None, Symmetry::HalfTurn][seed as usize % 2]
}

fn generate(generator: &mut Generator, seed: u64, grade: Grade) -> Step<Puzzle> {
    generator.load(seed, grade, symmetry(seed));
    generator.step(u32::MAX)
}

fn check(step: Step<Puzzle>, grade: Grade) {
    let Step::Solution(puzzle) = step else {
        panic!("no puzzle");
    };
    assert_eq!(Puzzle::new(&puzzle.givens()), Ok(puzzle));
    assert_eq!(puzzle.grade(), grade);
    assert!(puzzle.givens().filled().len() <= 36);
}
