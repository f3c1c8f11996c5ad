//! Answers the job lines in flash, in slices under a watchdog, and logs each answer.
#![no_std]
#![no_main]

use pocketgrid::batch::{Worker, replies_with};
use pocketgrid_firmware::{entry, exit, report_ram, watchdog::Watchdog};
use static_cell::ConstStaticCell;

static JOBS: &str = include_str!(concat!(env!("OUT_DIR"), "/jobs.txt"));
static WORKER: ConstStaticCell<Worker> = ConstStaticCell::new(Worker::new());

#[entry]
fn main() -> ! {
    let worker = WORKER.take();
    let mut watchdog = Watchdog::start();
    let mut any_error = false;
    for reply in replies_with(JOBS, |job| {
        watchdog.feed();
        worker.load(job);
        loop {
            watchdog.feed();
            if let Some(result) = worker.step(1) {
                break result;
            }
        }
    }) {
        defmt::println!("{}", reply);
        any_error |= reply.is_error();
    }
    watchdog.report();
    report_ram();
    exit(any_error.into())
}
