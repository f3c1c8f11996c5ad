//! Time, from TIMER0: the nRF51 has no SysTick, and QEMU has neither its RTC nor its watchdog.

use nrf51_hal::pac::TIMER0;
use nrf51_hal::timer::{Periodic, Timer};

const MICROS_PER_SECOND: u32 = 1_000_000;

pub struct Clock {
    /// Starts again each second, which also ends a sleep.
    timer: Timer<TIMER0, Periodic>,
    seconds: u32,
    fed_at: u32,
    /// In microseconds.
    pub longest_slice: u32,
}

impl Clock {
    pub fn start(timer: TIMER0) -> Self {
        let mut timer = Timer::periodic(timer);
        timer.enable_interrupt();
        timer.start(MICROS_PER_SECOND);
        Self {
            timer,
            seconds: 0,
            fed_at: 0,
            longest_slice: 0,
        }
    }

    /// Call this at least once a second, or the clock falls behind.
    pub fn seconds(&mut self) -> u32 {
        self.seconds += u32::from(self.timer.reset_if_finished());
        self.seconds
    }

    /// Notes how long a watchdog would have waited.
    pub fn feed_watchdog(&mut self) {
        let before = self.fed_at;
        self.restart_slice();
        self.longest_slice = self.longest_slice.max(self.fed_at.wrapping_sub(before));
    }

    /// Leaves the time since the last feed out of `longest_slice`.
    pub fn restart_slice(&mut self) {
        self.fed_at = loop {
            let (seconds, micros) = (self.seconds(), self.timer.read());
            if seconds == self.seconds() {
                break seconds.wrapping_mul(MICROS_PER_SECOND).wrapping_add(micros);
            }
        };
    }
}
