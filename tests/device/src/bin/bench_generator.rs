//! New puzzles, from 100 seeds for each grade. Every other one has half-turn symmetry.
#![no_std]
#![no_main]

use pocketgrid::sudoku::{Generator, Grade, Puzzle, Step, Symmetry};
use pocketgrid_device::{Row, benchmark};

benchmark!(run);

const STATE: usize = size_of::<Generator>();
const SEEDS: u64 = 100;

fn run() {
    let generator = &mut Generator::new();
    let mut unit = Row::new("new puzzle: one unit of budget", "generator", STATE);
    for (grade, name) in [
        (Grade::Easy, "new puzzle: easy"),
        (Grade::Medium, "new puzzle: medium"),
        (Grade::Hard, "new puzzle: hard"),
        (Grade::Diabolical, "new puzzle: diabolical"),
    ] {
        let mut row = Row::new(name, "generator", STATE);
        let symmetries = [Symmetry::None, Symmetry::HalfTurn].into_iter().cycle();
        for (seed, symmetry) in (0..SEEDS).zip(symmetries) {
            let whole = row.measure(|| {
                generator.load(seed, grade, symmetry);
                generator.step(u32::MAX)
            });
            check(whole, grade);

            if seed < 4 {
                generator.load(seed, grade, symmetry);
                let mut slices = core::iter::repeat_with(|| unit.measure(|| generator.step(1)));
                assert_eq!(slices.find(|&step| step != Step::Pending), Some(whole));
            }
        }
        row.report();
    }
    unit.report();

    let mut blocking = Row::new("new puzzle: `generate`, hard", "generator", 0);
    for seed in 0..10 {
        let puzzle = blocking.measure(|| Puzzle::generate(seed, Grade::Hard, Symmetry::None));
        check(Step::Solution(puzzle), Grade::Hard);
    }
    blocking.report();
}

fn check(step: Step<Puzzle>, grade: Grade) {
    let Step::Solution(puzzle) = step else {
        panic!("no puzzle");
    };
    assert_eq!(Puzzle::new(&puzzle.givens()), Ok(puzzle));
    assert_eq!(puzzle.grade(), grade);
    assert!(puzzle.givens().filled().len() <= 36);
}
