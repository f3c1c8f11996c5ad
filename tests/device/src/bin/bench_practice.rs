//! Practice puzzles. Every other seed has half-turn symmetry.
#![no_std]
#![no_main]

use pocketgrid::sudoku::{Generator, Practice, Puzzle, Step, Symmetry, Technique, Tutor};
use pocketgrid_device::{PRACTISED, Row, benchmark};

benchmark!(run);

const STATE: usize = size_of::<(Practice, Generator, Tutor)>();
const SEEDS: u64 = 20;

fn run() {
    let (generator, tutor) = (&mut Generator::new(), &mut Tutor::new());
    let practice = &mut Practice::new();

    let mut unit = Row::new("practice: one unit of budget", "practice", STATE);
    for (seed, technique) in (0..).zip([Technique::XyWing, Technique::LastCell, Technique::Nishio])
    {
        let loaded = unit.measure(|| practice.load(seed, technique, symmetry(seed)));
        assert_eq!(loaded, Ok(()));
        let mut slices = (0..5000).map(|_| unit.measure(|| practice.step(generator, tutor, 1)));
        if let Some(puzzle) = slices.find_map(|outcome| outcome) {
            check(&puzzle.unwrap(), technique, tutor);
        }
    }
    unit.within_slice_limit().within_ram(1280, 7168).report();

    // The same seeds are slow in every build, and they take minutes to emulate.
    if env!("BUILD") != "m4:3" {
        return;
    }
    for (technique, name) in PRACTISED {
        let mut row = Row::new(name, "practice", STATE);
        for seed in 0..SEEDS {
            practice.load(seed, technique, symmetry(seed)).unwrap();
            let outcome = row.measure(|| practice.step(generator, tutor, u32::MAX));
            check(&outcome.unwrap().unwrap(), technique, tutor);
        }
        row.within_ram(1280, 7168).report();
    }
}

fn symmetry(seed: u64) -> Symmetry {
    [Symmetry::None, Symmetry::HalfTurn][seed as usize % 2]
}

fn check(puzzle: &Puzzle, technique: Technique, tutor: &mut Tutor) {
    assert_eq!(Puzzle::new(&puzzle.givens()), Ok(*puzzle));
    tutor.load(puzzle);
    while !matches!(tutor.step(u32::MAX), Step::Done) {}
    assert_eq!(tutor.hardest(), Some(technique));
}
