//! All that depends on the board: start-up, the log's transport, the watchdog, and how to stop.
#![no_std]

#[cfg(feature = "embassy")]
pub mod time_driver;
#[cfg_attr(nrf51, path = "timer/nrf51.rs")]
#[cfg_attr(all(target_arch = "arm", not(nrf51)), path = "timer/systick.rs")]
#[cfg_attr(target_arch = "riscv32", path = "timer/mcycle.rs")]
mod timer;
#[cfg(feature = "console")]
pub mod uart;
pub mod watchdog;

#[cfg(target_arch = "arm")]
pub use cortex_m_rt::entry;
#[cfg(target_arch = "riscv32")]
pub use riscv_rt::entry;

// Linked for their critical section and their logger.
#[cfg(target_arch = "arm")]
use cortex_m as _;
use defmt_semihosting as _;
#[cfg(target_arch = "riscv32")]
use riscv as _;

/// Ends the emulator with this exit status.
pub fn exit(status: i32) -> ! {
    semihosting::process::exit(status)
}

/// Tells the emulator's standard error, apart from the log, how much RAM was used.
pub fn report_ram() {
    #[cfg(target_arch = "arm")]
    semihosting::eprintln!("peak RAM {} bytes", peak_ram());
}

/// The most RAM in use so far: the statics, and as much of the stack as has lost its paint.
#[cfg(target_arch = "arm")]
pub fn peak_ram() -> usize {
    unsafe extern "C" {
        static _ram_start: u32;
        static _stack_end: u32;
        static _stack_start: u32;
    }
    let mut lowest = &raw const _stack_end;
    // SAFETY: this reads RAM between the linker's symbols, up to the first word ever written.
    while unsafe { lowest.read_volatile() } == cortex_m_rt::STACK_PAINT_VALUE {
        lowest = lowest.wrapping_add(1);
    }
    let statics = (&raw const _stack_end).addr() - (&raw const _ram_start).addr();
    statics + ((&raw const _stack_start).addr() - lowest.addr())
}

/// pocketgrid never comes here, but the logger or your own code may.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    exit(101)
}
