//! The logarithm of the knight's survival alone.
#![no_std]
#![no_main]

use pocketgrid::knight::Knight;
use pocketgrid_device::{any, keep, panic_free};

panic_free!(run);

fn run() {
    if let Ok(knight) = Knight::new(any(), any(), any()) {
        keep(knight.ln_survival(any()));
    }
}
