//! The whole game on a screen, with the tutor.
#![no_std]
#![no_main]

#[path = "../ui/whole.rs"]
mod whole;

use pocketgrid::ui::{App, WithTutor};

pocketgrid_device::panic_free!(run);

fn run() {
    static mut APP: App<WithTutor, 64> = App::new();
    let app = &raw mut APP;
    // SAFETY: nothing else names it, and the image is never run.
    whole::play(unsafe { &mut *app });
}
