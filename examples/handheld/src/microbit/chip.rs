//! The nRF51's UART, timer, random numbers and flash. Most chips get all this from their HAL, but
//! nrf51-hal has no flash driver.

use core::fmt;

use cortex_m::peripheral::NVIC;
use embedded_storage::nor_flash::{self, ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};
use nrf51_pac::{Interrupt, NVMC, Peripherals, RNG, TIMER0, UART0};

/// 16 MHz / 2⁹.
pub const TICKS_PER_SECOND: u32 = 31_250;
const WAKERS: [Interrupt; 2] = [Interrupt::UART0, Interrupt::TIMER0];

pub struct Chip {
    pub flash: Flash,
    uart: UART0,
    timer: TIMER0,
    rng: RNG,
}

// SAFETY, for each `bits` in this file: the value is one that the reference manual gives.
impl Chip {
    pub fn start() -> Self {
        let chip = Peripherals::take().expect("taken only here");
        let (uart, timer) = (chip.UART0, chip.TIMER0);
        uart.pseltxd.write(|w| unsafe { w.bits(24) });
        uart.pselrxd.write(|w| unsafe { w.bits(25) });
        uart.baudrate.write(|w| w.baudrate().baud115200());
        uart.enable.write(|w| w.enable().enabled());
        uart.intenset.write(|w| w.rxdrdy().set());
        uart.tasks_starttx.write(|w| unsafe { w.bits(1) });
        uart.tasks_startrx.write(|w| unsafe { w.bits(1) });

        timer.bitmode.write(|w| w.bitmode()._32bit());
        timer.prescaler.write(|w| unsafe { w.bits(9) });
        timer.intenset.write(|w| w.compare1().set());
        timer.tasks_start.write(|w| unsafe { w.bits(1) });

        cortex_m::interrupt::disable();
        // SAFETY: with interrupts disabled these only end a sleep, and no handler runs.
        WAKERS
            .into_iter()
            .for_each(|waker| unsafe { NVIC::unmask(waker) });
        Self {
            flash: Flash(chip.NVMC),
            uart,
            timer,
            rng: chip.RNG,
        }
    }

    pub fn ticks(&self) -> u32 {
        self.timer.tasks_capture[0].write(|w| unsafe { w.bits(1) });
        self.timer.cc[0].read().bits()
    }

    /// Sleeps until then, or until a byte arrives. `false` if that time has come already.
    pub fn sleep_until(&mut self, ticks: u32) -> bool {
        self.timer.cc[1].write(|w| unsafe { w.bits(ticks) });
        self.timer.events_compare[1].reset();
        WAKERS.into_iter().for_each(NVIC::unpend);
        let is_early = ticks.wrapping_sub(self.ticks()).cast_signed() > 0;
        if is_early {
            cortex_m::asm::wfi();
        }
        is_early
    }

    pub fn receive(&mut self) -> Option<u8> {
        (self.uart.events_rxdrdy.read().bits() != 0).then(|| {
            self.uart.events_rxdrdy.reset();
            self.uart.rxd.read().bits() as u8
        })
    }

    pub fn random_byte(&mut self) -> u8 {
        self.rng.events_valrdy.reset();
        self.rng.tasks_start.write(|w| unsafe { w.bits(1) });
        while self.rng.events_valrdy.read().bits() == 0 {}
        self.rng.tasks_stop.write(|w| unsafe { w.bits(1) });
        self.rng.value.read().value().bits()
    }
}

impl fmt::Write for Chip {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            self.uart.txd.write(|w| unsafe { w.bits(byte.into()) });
            while self.uart.events_txdrdy.read().bits() == 0 {}
            self.uart.events_txdrdy.reset();
        }
        Ok(())
    }
}

/// The chip's own flash, where an offset is an address. Use only pages that hold no program.
pub struct Flash(NVMC);

impl Flash {
    fn finish(&self) {
        while self.0.ready.read().ready().is_busy() {}
        self.0.config.write(|w| w.wen().ren());
    }
}

impl ErrorType for Flash {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Flash {
    const READ_SIZE: usize = 1;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        nor_flash::check_read(self, offset, bytes.len())?;
        for (byte, address) in bytes.iter_mut().zip(offset..) {
            // SAFETY: the address is in the flash.
            *byte = unsafe { (address as *const u8).read_volatile() };
        }
        Ok(())
    }

    fn capacity(&self) -> usize {
        256 * 1024
    }
}

impl NorFlash for Flash {
    const WRITE_SIZE: usize = 4;
    const ERASE_SIZE: usize = 1024;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        nor_flash::check_erase(self, from, to)?;
        for page in (from..to).step_by(Self::ERASE_SIZE) {
            self.0.config.write(|w| w.wen().een());
            self.0.erasepage().write(|w| unsafe { w.bits(page) });
            self.finish();
        }
        Ok(())
    }

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        nor_flash::check_write(self, offset, bytes.len())?;
        for (&word, address) in bytes.as_chunks().0.iter().zip((offset..).step_by(4)) {
            self.0.config.write(|w| w.wen().wen());
            // SAFETY: the address is an aligned one in the flash.
            unsafe { (address as *mut u32).write_volatile(u32::from_le_bytes(word)) };
            self.finish();
        }
        Ok(())
    }
}

/// The statics, and as much of the stack as has lost the paint that it got at start-up.
pub fn peak_ram() -> usize {
    unsafe extern "C" {
        static _ram_start: u32;
        static _stack_end: u32;
        static _stack_start: u32;
    }
    // SAFETY: this reads the stack from its far end, up to the first word that was ever used.
    let is_painted = |&word: &usize| unsafe { (&raw const _stack_end).add(word).read_volatile() } == cortex_m_rt::STACK_PAINT_VALUE;
    let unused = (0..).take_while(is_painted).count() * size_of::<u32>();
    (&raw const _stack_start).addr() - (&raw const _ram_start).addr() - unused
}
