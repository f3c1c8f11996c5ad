//! The instruction counter and the stack pointer. QEMU must run with `-icount shift=0`.

use core::arch::asm;

pub(crate) use clock::{INSTRUCTIONS_PER_TICK, start_clock, ticks};

#[cfg(target_arch = "arm")]
mod clock {
    const CONTROL: *mut u32 = 0x4000_0000 as *mut u32;
    const VALUE: *mut u32 = 0x4000_0004 as *mut u32;
    const RELOAD: *mut u32 = 0x4000_0008 as *mut u32;

    /// The timer runs at 25 MHz, and an instruction takes one nanosecond.
    pub(crate) const INSTRUCTIONS_PER_TICK: u64 = 40;

    pub(crate) fn start_clock() {
        // SAFETY: these are the registers of the board's first CMSDK timer, which is ours alone.
        unsafe {
            RELOAD.write_volatile(u32::MAX);
            CONTROL.write_volatile(1);
        }
    }

    #[inline(always)]
    pub(crate) fn ticks() -> u32 {
        // SAFETY: as above. The timer counts down.
        !unsafe { VALUE.read_volatile() }
    }
}

#[cfg(target_arch = "riscv32")]
mod clock {
    pub(crate) const INSTRUCTIONS_PER_TICK: u64 = 1;

    /// `minstret` counts from reset.
    pub(crate) fn start_clock() {}

    #[inline(always)]
    pub(crate) fn ticks() -> u32 {
        let retired: u32;
        // SAFETY: reading a counter has no effect.
        unsafe { core::arch::asm!("csrr {}, minstret", out(reg) retired) };
        retired
    }
}

#[inline(always)]
pub(crate) fn stack_pointer() -> *mut u32 {
    let pointer: *mut u32;
    // SAFETY: copying a register has no effect.
    unsafe {
        #[cfg(target_arch = "arm")]
        asm!("mov {}, sp", out(reg) pointer);
        #[cfg(target_arch = "riscv32")]
        asm!("mv {}, sp", out(reg) pointer);
    }
    pointer
}
