//! Can panic, so it must fail to link. If it links, the other images prove nothing.
#![no_std]
#![no_main]

use pocketgrid_device::{any, keep, panic_free};

panic_free!(run);

fn run() {
    keep([1, 2, 3][any::<usize>()]);
}
