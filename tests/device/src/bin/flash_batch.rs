//! Job lines: every solver, with its parsing and printing.
#![no_std]
#![no_main]

use pocketgrid::batch;
use pocketgrid_device::{any, panic_free, show};

panic_free!(run);

fn run() {
    batch::replies(any()).for_each(show);
}
