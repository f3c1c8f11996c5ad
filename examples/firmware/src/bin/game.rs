//! A whole sudoku game: made between the ticks of a main loop, played by hints, saved and resumed.
#![no_std]
#![no_main]

use defmt::{Display2Format, println};
use pocketgrid::sudoku::{Game, Generator, Grade, Puzzle, Step, Symmetry};
use pocketgrid_firmware::{entry, exit};
use static_cell::ConstStaticCell;

/// A real board would read its random number generator, or time the first button press.
const SEED: u64 = 2026;
const UNITS_PER_TICK: u32 = 4;

static GENERATOR: ConstStaticCell<Generator> = ConstStaticCell::new(Generator::new());

#[entry]
fn main() -> ! {
    let Some(puzzle) = generate(GENERATOR.take()) else {
        exit(1)
    };

    let mut game = Game::new(&puzzle);
    let halfway = (puzzle.givens().filled().len() + 81) / 2;
    play_until(&mut game, halfway);

    // A real board would write these bytes to flash, and read them back after a reset.
    let stored = game.save();
    println!("saved {} in {} bytes", game.grid(), stored.len());
    let mut game = Game::restore(&stored).unwrap_or_else(|error| {
        println!("{}", Display2Format(&error));
        exit(1)
    });
    println!("restored {}", game.grid());

    play_until(&mut game, 81);
    println!("finished {}", game.grid());
    #[cfg(target_arch = "arm")]
    println!("peak RAM {} bytes", pocketgrid_firmware::peak_ram());
    exit(if game.is_won() { 0 } else { 1 })
}

/// The main loop, while there is no puzzle yet.
fn generate(generator: &mut Generator) -> Option<Puzzle> {
    generator.load(SEED, Grade::Hard, Symmetry::HalfTurn);
    let mut ticks = 0u32;
    loop {
        // Feed the watchdog, read the buttons and draw here.
        ticks += 1;
        match generator.step(UNITS_PER_TICK) {
            Step::Pending => {}
            Step::Solution(puzzle) => {
                println!("generated {} in {} ticks", puzzle, ticks);
                return Some(puzzle);
            }
            Step::Done => return None,
        }
    }
}

fn play_until(game: &mut Game, filled_cells: usize) {
    while game.grid().filled().len() < filled_cells
        && let Some(advice) = game.take_hint()
    {
        println!("hint: {}", Display2Format(&advice));
    }
}
