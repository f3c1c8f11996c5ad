//! The start-up code alone, which every other `flash_*` image is weighed against.
#![no_std]
#![no_main]

use pocketgrid_device::{any, keep, panic_free};

panic_free!(run);

fn run() {
    keep(any::<&str>());
}
