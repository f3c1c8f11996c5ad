//! The whole game on a screen, with plain hints.
#![no_std]
#![no_main]

#[path = "../ui/whole.rs"]
mod whole;

use pocketgrid::ui::{App, PlainHints};

pocketgrid_device::panic_free!(run);

fn run() {
    whole::play(&mut const { App::<PlainHints, 64>::new() });
}
