//! The micro:bit's UART behind the embedded-io traits, received by interrupt. nrf51-hal's own `Uart`
//! has no buffer and tells of no lost byte. On another chip, take your HAL's buffered UART.

use core::cell::RefCell;

use cortex_m::interrupt::{Mutex, free};
use cortex_m::peripheral::NVIC;
use embedded_io::{ErrorKind, ErrorType, Read, ReadReady, Write};
use heapless::Deque;
use nrf51_hal::clocks::Clocks;
use nrf51_hal::gpio::{Level, p0};
use nrf51_hal::pac::{Interrupt, Peripherals, UART0, interrupt, uart0::RegisterBlock};

/// What has arrived: a byte, or `None` where some were lost. This bridges 22 ms at 115,200 baud.
static RECEIVED: Mutex<RefCell<Deque<Option<u8>, 256>>> = Mutex::new(RefCell::new(Deque::new()));

/// Reading gives an error once for each place where bytes were lost or damaged.
pub struct Uart(UART0);

impl Uart {
    /// Starts it at 115,200 baud, on the pins that lead to the USB port.
    pub fn start() -> Self {
        let chip = Peripherals::take().unwrap();
        // The baud rate is only as exact as the clock, so that comes from the crystal.
        Clocks::new(chip.CLOCK).enable_ext_hfosc();
        let pins = p0::Parts::new(chip.GPIO);
        let tx = pins.p0_24.into_push_pull_output(Level::High).degrade();
        let rx = pins.p0_25.into_floating_input().degrade();

        let uart = chip.UART0;
        // SAFETY, for each `bits`: a pin register takes a pin's number, and a task takes 1.
        uart.pseltxd.write(|w| unsafe { w.bits(tx.psel_bits()) });
        uart.pselrxd.write(|w| unsafe { w.bits(rx.psel_bits()) });
        uart.baudrate.write(|w| w.baudrate().baud115200());
        uart.enable.write(|w| w.enable().enabled());
        uart.tasks_startrx.write(|w| unsafe { w.bits(1) });
        uart.tasks_starttx.write(|w| unsafe { w.bits(1) });
        uart.intenset.write(|w| w.rxdrdy().set());
        // SAFETY: no critical section relies on this interrupt being masked.
        unsafe { NVIC::unmask(Interrupt::UART0) };
        Self(uart)
    }
}

#[interrupt]
fn UART0() {
    // SAFETY: `Uart` leaves the receiver's registers to this handler.
    let uart = unsafe { &*UART0::ptr() };
    free(|section| {
        let mut received = RECEIVED.borrow(section).borrow_mut();
        while !received.is_full()
            && let Some(mut entry) = take_byte(uart).map(Some)
        {
            let errors = uart.errorsrc.read().bits();
            if errors != 0 {
                // The gap may be anywhere among the bytes that the UART holds, so they go too.
                while take_byte(uart).is_some() {}
                // SAFETY: writing its bit back clears an error.
                uart.errorsrc.write(|w| unsafe { w.bits(errors) });
                entry = None;
            }
            let _ = received.push_back(entry);
        }
        if received.is_full() {
            // A sender with flow control now waits. Any other overruns the UART.
            uart.intenclr.write(|w| w.rxdrdy().clear());
        }
    });
}

fn take_byte(uart: &RegisterBlock) -> Option<u8> {
    (uart.events_rxdrdy.read().bits() != 0).then(|| {
        uart.events_rxdrdy.reset();
        uart.rxd.read().rxd().bits()
    })
}

impl ErrorType for Uart {
    type Error = ErrorKind;
}

impl ReadReady for Uart {
    fn read_ready(&mut self) -> Result<bool, ErrorKind> {
        Ok(free(|section| {
            !RECEIVED.borrow(section).borrow().is_empty()
        }))
    }
}

impl Read for Uart {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        let Some(first) = buffer.first_mut() else {
            return Ok(0);
        };
        loop {
            let entry = free(|section| {
                let entry = RECEIVED.borrow(section).borrow_mut().pop_front();
                self.0.intenset.write(|w| w.rxdrdy().set());
                if entry.is_none() {
                    // A byte wakes the core even here, so none slips in before it sleeps.
                    cortex_m::asm::wfi();
                }
                entry
            });
            if let Some(entry) = entry {
                *first = entry.ok_or(ErrorKind::InvalidData)?;
                return Ok(1);
            }
        }
    }
}

impl Write for Uart {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        let Some(&first) = bytes.first() else {
            return Ok(0);
        };
        self.0.events_txdrdy.reset();
        // SAFETY: any byte may be sent.
        self.0.txd.write(|w| unsafe { w.txd().bits(first) });
        while self.0.events_txdrdy.read().bits() == 0 {}
        Ok(1)
    }

    fn flush(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }
}
