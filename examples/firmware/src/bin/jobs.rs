//! Answers the job lines in flash, and logs each answer.
#![no_std]
#![no_main]

use pocketgrid::batch::replies;
use pocketgrid_firmware::{entry, exit};

static JOBS: &str = include_str!(concat!(env!("OUT_DIR"), "/jobs.txt"));

#[entry]
fn main() -> ! {
    let mut any_error = false;
    for reply in replies(JOBS) {
        defmt::println!("{}", reply);
        any_error |= reply.is_error();
    }
    exit(any_error.into())
}
