//! New puzzles.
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
    for (grade, names) in [
        (
            Grade::Easy,
            ["new puzzle: easy", "new puzzle: easy, half-turn"],
        ),
        (
            Grade::Medium,
            ["new puzzle: medium", "new puzzle: medium, half-turn"],
        ),
        (
            Grade::Hard,
            ["new puzzle: hard", "new puzzle: hard, half-turn"],
        ),
        (
            Grade::Diabolical,
            [
                "new puzzle: diabolical",
                "new puzzle: diabolical, half-turn",
            ],
        ),
    ] {
        for (name, symmetry) in names.into_iter().zip([Symmetry::None, Symmetry::HalfTurn]) {
            let mut row = Row::new(name, "generator", STATE);
            for seed in 0..SEEDS {
                let whole = row.measure(|| {
                    generator.load(seed, grade, symmetry);
                    generator.step(u32::MAX)
                });
                check(whole, grade);

                if seed < 2 {
                    generator.load(seed, grade, symmetry);
                    let mut slices = core::iter::repeat_with(|| unit.measure(|| generator.step(1)));
                    assert_eq!(slices.find(|&step| step != Step::Pending), Some(whole));
                }
            }
            row.report();
        }
    }
    unit.report();
}

fn check(step: Step<Puzzle>, grade: Grade) {
    let Step::Solution(puzzle) = step else {
        panic!("no puzzle");
    };
    assert_eq!(Puzzle::new(&puzzle.givens()), Ok(puzzle));
    assert_eq!(puzzle.grade(), grade);
    assert!(puzzle.givens().filled().len() <= 36);
}
