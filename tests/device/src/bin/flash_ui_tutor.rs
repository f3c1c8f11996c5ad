//! The whole game on a screen, with the tutor.
#![no_std]
#![no_main]

#[path = "../ui/whole.rs"]
mod whole;

use pocketgrid::ui::{App, WithTutor};

pocketgrid_device::panic_free!(run);

fn run() {
    whole::play(&mut const { App::<WithTutor, 64>::new() });
}
