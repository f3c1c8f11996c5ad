//! SysTick, which every Cortex-M3, M4 and M7 has, and most but not all Cortex-M0 chips.

use cortex_m::peripheral::{Peripherals, SYST, syst::SystClkSource};

/// The core's clock, as QEMU has it on the MPS2.
pub(crate) const CLOCK_HZ: u32 = 25_000_000;

const LONGEST_RELOAD: u32 = (1 << 24) - 1;

fn count_down_from(reload: u32) -> SYST {
    let mut systick = Peripherals::take().unwrap().SYST;
    systick.set_clock_source(SystClkSource::Core);
    systick.set_reload(reload);
    systick.clear_current();
    systick.enable_counter();
    systick
}

pub(crate) struct Stopwatch(SYST);

impl Stopwatch {
    pub(crate) fn start() -> Self {
        Self(count_down_from(LONGEST_RELOAD))
    }

    /// The ticks since the last lap, up to `LONGEST_RELOAD`.
    pub(crate) fn lap(&mut self) -> u32 {
        let ticks = match self.0.has_wrapped() {
            true => LONGEST_RELOAD,
            false => SYST::get_current().wrapping_neg() & LONGEST_RELOAD,
        };
        self.0.clear_current();
        ticks
    }
}

#[cfg(feature = "embassy")]
pub(crate) mod ticks {
    /// Calls the time driver this many times a second.
    pub(crate) fn start(rate: u32) {
        super::count_down_from(super::CLOCK_HZ / rate - 1).enable_interrupt();
    }

    #[cortex_m_rt::exception]
    fn SysTick() {
        crate::time_driver::tick();
    }
}
