//! Times practice puzzles, and prints a table. `tests/device/bench.sh --host` runs it.

#[path = "../../device/src/practised.rs"]
mod practised;

use std::time::{Duration, Instant};

use pocketgrid::sudoku::{Generator, Practice, PracticeError, Symmetry, Technique, Tutor};

const SEEDS: u32 = 50;

fn main() -> Result<(), PracticeError> {
    println!("| job | mean ms | worst | with half-turn, mean ms | worst |");
    println!("|---|--:|--:|--:|--:|");
    for (technique, name) in practised::PRACTISED {
        print!("| {name} |");
        for symmetry in [Symmetry::None, Symmetry::HalfTurn] {
            let times = (0..SEEDS).map(|seed| time(seed.into(), technique, symmetry));
            let times: Vec<Duration> = times.collect::<Result<_, _>>()?;
            let mean = times.iter().sum::<Duration>() / SEEDS;
            let worst = times.into_iter().max().unwrap_or_default();
            print!(" {} | {} |", mean.as_millis(), worst.as_millis());
        }
        println!();
    }
    Ok(())
}

fn time(seed: u64, technique: Technique, symmetry: Symmetry) -> Result<Duration, PracticeError> {
    let (mut generator, mut tutor) = (Generator::new(), Tutor::new());
    let (mut practice, start) = (Practice::new(), Instant::now());
    practice.load(seed, technique, symmetry)?;
    loop {
        if let Some(outcome) = practice.step(&mut generator, &mut tutor, u32::MAX) {
            return outcome.map(|_| start.elapsed());
        }
    }
}
