//! Embassy's clock, counted by a timer's interrupt. On a real board, take your HAL's time driver:
//! embassy-nrf's needs the nRF51's RTC, which QEMU lacks.

use core::cell::{Cell, RefCell};
use core::task::Waker;

use cortex_m::interrupt::{Mutex, free};
use embassy_time_driver::{Driver, TICK_HZ, time_driver_impl};
use embassy_time_queue_utils::Queue;

struct Clock {
    ticks: Mutex<Cell<u64>>,
    sleepers: Mutex<RefCell<Queue>>,
}

time_driver_impl!(static CLOCK: Clock = Clock {
    ticks: Mutex::new(Cell::new(0)),
    sleepers: Mutex::new(RefCell::new(Queue::new())),
});

impl Driver for Clock {
    fn now(&self) -> u64 {
        free(|section| self.ticks.borrow(section).get())
    }

    fn schedule_wake(&self, at: u64, waker: &Waker) {
        free(|section| {
            let mut sleepers = self.sleepers.borrow(section).borrow_mut();
            sleepers.schedule_wake(at, waker);
        });
    }
}

pub fn start() {
    crate::timer::ticks::start(TICK_HZ as u32);
}

/// Advances the clock, and wakes the tasks whose time has come.
pub(crate) fn tick() {
    free(|section| {
        let now = CLOCK.now() + 1;
        CLOCK.ticks.borrow(section).set(now);
        let mut sleepers = CLOCK.sleepers.borrow(section).borrow_mut();
        sleepers.next_expiration(now);
    });
}
