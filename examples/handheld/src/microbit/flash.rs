//! The nRF51's flash. nrf51-hal has no driver for it, and embassy-nrf's takes the pages to be 4 KiB.

use embedded_storage::nor_flash::{self, ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};
use nrf51_hal::pac::NVMC;

/// An offset is an address. Use only pages that hold no program.
pub struct Flash(pub NVMC);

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
            // SAFETY: the address is that of a page.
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
