//! Stands in for a watchdog, which the emulated boards do not all have. It never bites, but tells
//! the shortest timeout that would have done.

use crate::timer::{CLOCK_HZ, Stopwatch};

/// Times the stretches between two feeds.
pub struct Watchdog {
    stopwatch: Stopwatch,
    longest_ticks: u32,
}

impl Watchdog {
    pub fn start() -> Self {
        Self {
            stopwatch: Stopwatch::start(),
            longest_ticks: 0,
        }
    }

    /// On a real board, reload the watchdog here.
    pub fn feed(&mut self) {
        self.longest_ticks = self.longest_ticks.max(self.stopwatch.lap());
    }

    /// Tells the emulator's standard error, apart from the log.
    pub fn report(&self) {
        let longest = self.longest_ticks.div_ceil(CLOCK_HZ / 1000);
        semihosting::eprintln!("unfed for at most {} ms", longest);
    }
}
