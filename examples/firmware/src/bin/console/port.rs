//! A serial port that keeps what is typed ahead, and the place of anything that it loses.

use core::fmt;

use embedded_io::{Read, ReadReady, Write};
use heapless::Deque;

pub const CTRL_C: u8 = 0x03;
pub const CTRL_D: u8 = 0x04;
/// Stands for bytes that were lost. It is never UTF-8, and nor is the byte below, which replaces it
/// if it is ever received.
pub const LOST: u8 = 0xFF;

const ROOM: usize = 2048;

/// There is always space to mark a loss, and the end of its line.
pub type TypeAhead = Deque<u8, { ROOM + 2 }>;

pub struct Port<S> {
    serial: S,
    ahead: &'static mut TypeAhead,
}

impl<S: Read + ReadReady + Write> Port<S> {
    pub fn new(serial: S, ahead: &'static mut TypeAhead) -> Self {
        Self { serial, ahead }
    }

    /// Waits for the next byte.
    pub fn next(&mut self) -> u8 {
        self.receive();
        self.ahead.pop_front().unwrap_or_else(|| self.read())
    }

    /// Takes in what has arrived, while there is room. The rest waits, if its sender can.
    pub fn receive(&mut self) {
        while self.ahead.len() < ROOM
            && let Some(byte) = self.read_if_ready()
        {
            let _ = self.ahead.push_back(byte);
        }
    }

    /// Takes the first Ctrl-C out of what was typed ahead, and tells whether there was one.
    pub fn take_ctrl_c(&mut self) -> bool {
        let mut is_found = false;
        self.ahead
            .retain(|&byte| byte != CTRL_C || core::mem::replace(&mut is_found, true));
        is_found
    }

    /// Reads on past the room, up to a Ctrl-C, and tells whether one came. What it passes is lost.
    pub fn skip_to_ctrl_c(&mut self) -> bool {
        while self.ahead.len() >= ROOM
            && let Some(byte) = self.read_if_ready()
        {
            if byte == CTRL_C {
                return true;
            }
            self.ahead.truncate(ROOM);
            let _ = self.ahead.push_back(LOST);
            // If the loss ends with its line, the next line is whole.
            if matches!(byte, b'\r' | b'\n' | CTRL_D) {
                let _ = self.ahead.push_back(byte);
            }
        }
        false
    }

    fn read_if_ready(&mut self) -> Option<u8> {
        match self.serial.read_ready() {
            Ok(is_ready) => is_ready.then(|| self.read()),
            Err(_) => Some(LOST),
        }
    }

    fn read(&mut self) -> u8 {
        let mut byte = [0];
        match self.serial.read(&mut byte) {
            Ok(0) => CTRL_D,
            Ok(_) => byte[0].min(LOST - 1),
            Err(_) => LOST,
        }
    }
}

/// Sending takes as long as receiving, so it goes on receiving too.
impl<S: Read + ReadReady + Write> fmt::Write for Port<S> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.bytes().try_for_each(|byte| {
            self.receive();
            self.serial.write_all(&[byte]).map_err(|_| fmt::Error)
        })
    }
}
