//! Calls every public function with arguments that the optimiser cannot see.
//! The image links only if no call can reach a panic.
#![no_std]
#![no_main]

mod batch;
mod game;
mod generator;
mod knight;
mod logic;
mod notation;
mod pizza;
mod reader;
mod sudoku;
mod ui;
mod values;

pocketgrid_device::panic_free!(run);

fn run() {
    batch::run();
    game::run();
    generator::run();
    knight::run();
    logic::run();
    notation::run();
    pizza::run();
    reader::run();
    sudoku::run();
    ui::run();
    values::run();
}
