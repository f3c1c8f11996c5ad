//! Stands in for a watchdog, which the emulated boards do not all have. It never bites, but tells
//! the shortest timeout that would have done.

/// Times the stretches between two feeds.
pub struct Watchdog {
    timer: timer::Timer,
    longest_ticks: u32,
}

impl Watchdog {
    pub fn start() -> Self {
        Self {
            timer: timer::Timer::start(),
            longest_ticks: 0,
        }
    }

    /// On a real board, reload the watchdog here.
    pub fn feed(&mut self) {
        self.longest_ticks = self.longest_ticks.max(self.timer.lap());
    }

    /// Tells the emulator's standard error, apart from the log.
    pub fn report(&self) {
        let longest = self.longest_ticks.div_ceil(crate::CLOCK_HZ / 1000);
        semihosting::eprintln!("unfed for at most {} ms", longest);
    }
}

#[cfg(target_arch = "arm")]
mod timer {
    use cortex_m::peripheral::{Peripherals, SYST, syst::SystClkSource};

    /// SysTick counts down from this.
    const RELOAD: u32 = (1 << 24) - 1;

    pub(super) struct Timer(SYST);

    impl Timer {
        pub(super) fn start() -> Self {
            let mut systick = Peripherals::take().unwrap().SYST;
            systick.set_clock_source(SystClkSource::Core);
            systick.set_reload(RELOAD);
            systick.clear_current();
            systick.enable_counter();
            Self(systick)
        }

        /// The ticks since the last lap, up to `RELOAD`.
        pub(super) fn lap(&mut self) -> u32 {
            let ticks = match self.0.has_wrapped() {
                true => RELOAD,
                false => SYST::get_current().wrapping_neg() & RELOAD,
            };
            self.0.clear_current();
            ticks
        }
    }
}

#[cfg(target_arch = "riscv32")]
mod timer {
    use riscv::register::mcycle;

    pub(super) struct Timer(u64);

    impl Timer {
        pub(super) fn start() -> Self {
            Self(mcycle::read64())
        }

        /// The ticks since the last lap, up to `u32::MAX`.
        pub(super) fn lap(&mut self) -> u32 {
            let before = core::mem::replace(&mut self.0, mcycle::read64());
            (self.0 - before).try_into().unwrap_or(u32::MAX)
        }
    }
}
