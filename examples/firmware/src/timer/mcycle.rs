//! RISC-V's cycle counter.

use riscv::register::mcycle;

/// The core's clock, as QEMU has it.
pub(crate) const CLOCK_HZ: u32 = 1_000_000_000;

pub(crate) struct Stopwatch(u64);

impl Stopwatch {
    pub(crate) fn start() -> Self {
        Self(mcycle::read64())
    }

    /// The ticks since the last lap, up to `u32::MAX`.
    pub(crate) fn lap(&mut self) -> u32 {
        let before = core::mem::replace(&mut self.0, mcycle::read64());
        (self.0 - before).try_into().unwrap_or(u32::MAX)
    }
}
