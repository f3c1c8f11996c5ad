//! TIMER0 of the micro:bit's nRF51. That chip has no SysTick, though QEMU gives it one.

use nrf51_hal::pac::{Peripherals, TIMER0};
use nrf51_hal::timer::{Periodic, Timer};

pub(crate) const CLOCK_HZ: u32 = Timer::<TIMER0>::TICKS_PER_SECOND;

fn take_timer() -> Timer<TIMER0, Periodic> {
    Timer::periodic(Peripherals::take().unwrap().TIMER0)
}

pub(crate) struct Stopwatch(Timer<TIMER0, Periodic>);

impl Stopwatch {
    pub(crate) fn start() -> Self {
        let mut timer = take_timer();
        timer.start(u32::MAX);
        Self(timer)
    }

    /// The ticks since the last lap, if that is less than 71 minutes ago.
    pub(crate) fn lap(&mut self) -> u32 {
        let ticks = self.0.read();
        self.0.start(u32::MAX);
        ticks
    }
}

#[cfg(feature = "embassy")]
pub(crate) mod ticks {
    use cortex_m::peripheral::NVIC;
    use nrf51_hal::pac::{Interrupt, TIMER0, interrupt};

    /// Calls the time driver this many times a second.
    pub(crate) fn start(rate: u32) {
        let mut timer = super::take_timer();
        timer.enable_interrupt();
        timer.start(super::CLOCK_HZ / rate);
        // SAFETY: no critical section relies on this interrupt being masked.
        unsafe { NVIC::unmask(Interrupt::TIMER0) };
    }

    #[interrupt]
    fn TIMER0() {
        // SAFETY: once it is started, only this handler uses the timer.
        unsafe { &*TIMER0::ptr() }.events_compare[0].reset();
        crate::time_driver::tick();
    }
}
