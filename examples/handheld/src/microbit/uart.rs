//! The micro:bit's serial port. nrf51-hal's driver cannot end a sleep when a byte arrives.

use core::fmt;

use nrf51_hal::gpio::{Floating, Input, Output, Pin, PushPull};
use nrf51_hal::pac::UART0;

pub struct Uart(UART0);

// SAFETY, for each `bits` in this file: the value is a pin's number, a byte, or the 1 that starts a task.
impl Uart {
    /// The UART sets no pin's direction itself, hence their types.
    pub fn start(uart: UART0, tx: Pin<Output<PushPull>>, rx: Pin<Input<Floating>>) -> Self {
        uart.pseltxd.write(|w| unsafe { w.bits(tx.psel_bits()) });
        uart.pselrxd.write(|w| unsafe { w.bits(rx.psel_bits()) });
        uart.baudrate.write(|w| w.baudrate().baud115200());
        uart.enable.write(|w| w.enable().enabled());
        uart.intenset.write(|w| w.rxdrdy().set());
        uart.tasks_starttx.write(|w| unsafe { w.bits(1) });
        uart.tasks_startrx.write(|w| unsafe { w.bits(1) });
        Self(uart)
    }

    pub fn receive(&mut self) -> Option<u8> {
        (self.0.events_rxdrdy.read().bits() != 0).then(|| {
            self.0.events_rxdrdy.reset();
            self.0.rxd.read().bits() as u8
        })
    }
}

impl fmt::Write for Uart {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            self.0.txd.write(|w| unsafe { w.bits(byte.into()) });
            while self.0.events_txdrdy.read().bits() == 0 {}
            self.0.events_txdrdy.reset();
        }
        Ok(())
    }
}
