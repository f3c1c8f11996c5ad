//! The micro:bit's UART behind the embedded-io traits, received by interrupt. On a real board, take
//! your HAL's buffered UART instead.

use core::cell::RefCell;

use cortex_m::interrupt::{InterruptNumber, Mutex, free};
use cortex_m::peripheral::NVIC;
use embedded_io::{ErrorKind, ErrorType, Read, ReadReady, Write};
use heapless::Deque;

/// What has arrived: a byte, or `None` where some were lost. This bridges 22 ms at 115,200 baud.
static RECEIVED: Mutex<RefCell<Deque<Option<u8>, 256>>> = Mutex::new(RefCell::new(Deque::new()));

/// The nRF51's UART0, by offset.
#[derive(Clone, Copy)]
enum Register {
    StartRx = 0x000,
    StartTx = 0x008,
    RxReady = 0x108,
    TxReady = 0x11C,
    InterruptSet = 0x304,
    InterruptClear = 0x308,
    ErrorSource = 0x480,
    Enable = 0x500,
    TxPin = 0x50C,
    RxPin = 0x514,
    Rx = 0x518,
    Tx = 0x51C,
    BaudRate = 0x524,
}

const ENABLED: u32 = 4;
const BAUD_115_200: u32 = 0x01D7_E000;
const RX_READY_INTERRUPT: u32 = 1 << 2;

impl Register {
    fn address(self) -> *mut u32 {
        (0x4000_2000 + self as usize) as *mut u32
    }

    fn read(self) -> u32 {
        // SAFETY: this is a register of the UART, which only this file uses.
        unsafe { self.address().read_volatile() }
    }

    fn write(self, value: u32) {
        // SAFETY: as above.
        unsafe { self.address().write_volatile(value) }
    }
}

#[derive(Clone, Copy)]
struct UartInterrupt;

// SAFETY: the number is always the same.
unsafe impl InterruptNumber for UartInterrupt {
    fn number(self) -> u16 {
        2
    }
}

/// Reading gives an error once for each place where bytes were lost or damaged.
#[non_exhaustive]
pub struct Uart;

impl Uart {
    /// Starts it at 115,200 baud, on the pins that lead to the USB port.
    pub fn start() -> Self {
        Register::TxPin.write(24);
        Register::RxPin.write(25);
        Register::BaudRate.write(BAUD_115_200);
        Register::Enable.write(ENABLED);
        Register::StartRx.write(1);
        Register::StartTx.write(1);
        Register::InterruptSet.write(RX_READY_INTERRUPT);
        // SAFETY: no critical section relies on this interrupt being masked.
        unsafe { NVIC::unmask(UartInterrupt) };
        Self
    }
}

/// No other interrupt is unmasked.
#[cortex_m_rt::exception]
unsafe fn DefaultHandler(_number: i16) {
    free(|section| {
        let mut received = RECEIVED.borrow(section).borrow_mut();
        while !received.is_full()
            && let Some(mut entry) = take_byte().map(Some)
        {
            let errors = Register::ErrorSource.read();
            if errors != 0 {
                // The gap may be anywhere among the bytes that the UART holds, so they go too.
                while take_byte().is_some() {}
                Register::ErrorSource.write(errors);
                entry = None;
            }
            let _ = received.push_back(entry);
        }
        if received.is_full() {
            // A sender with flow control now waits. Any other overruns the UART.
            Register::InterruptClear.write(RX_READY_INTERRUPT);
        }
    });
}

fn take_byte() -> Option<u8> {
    (Register::RxReady.read() != 0).then(|| {
        Register::RxReady.write(0);
        Register::Rx.read() as u8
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
                Register::InterruptSet.write(RX_READY_INTERRUPT);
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
        Register::TxReady.write(0);
        Register::Tx.write(first.into());
        while Register::TxReady.read() == 0 {}
        Ok(1)
    }

    fn flush(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }
}
