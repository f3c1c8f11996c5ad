//! Under Embassy, a solver yields between slices, so another task keeps its beat.
#![no_std]
#![no_main]

use defmt::println;
use embassy_executor::Spawner;
use embassy_futures::yield_now;
use embassy_time::{Duration, Instant, Ticker};
use pocketgrid::batch::{Answer, Error, Job, Worker};
use pocketgrid_firmware::{exit, time_driver};
use static_cell::ConstStaticCell;

const JOBS: [&str; 3] = [
    "knight-at 25 1000 0 0 24 24",
    "sudoku-new 7 hard",
    "knight 3 2 0 0",
];
const BEAT: Duration = Duration::from_millis(100);

static WORKER: ConstStaticCell<Worker> = ConstStaticCell::new(Worker::new());

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    time_driver::start();
    spawner.spawn(beat().unwrap());

    let worker = WORKER.take();
    for line in JOBS {
        match answer(worker, line).await {
            Ok(answer) => println!("{}", answer),
            Err(error) => println!("error: {}", error),
        }
    }
    exit(0)
}

async fn answer(worker: &mut Worker, line: &str) -> Result<Answer, Error> {
    worker.load(&line.parse::<Job>()?);
    loop {
        yield_now().await;
        if let Some(result) = worker.step(1) {
            return result;
        }
    }
}

#[embassy_executor::task]
async fn beat() {
    let mut due = Instant::now();
    let mut ticker = Ticker::every(BEAT);
    loop {
        ticker.next().await;
        due += BEAT;
        println!("beat, {} ms late", due.elapsed().as_millis());
    }
}
