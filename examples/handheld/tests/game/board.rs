//! A board whose buttons are a script, and whose power can fail.

use std::collections::VecDeque;
use std::ops::Range;

use embedded_graphics::framebuffer::{Framebuffer, buffer_size};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::pixelcolor::raw::{LittleEndian, RawU1};
use embedded_storage::nor_flash::{self, ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};
use handheld::{Board, Button, SIDE, Scene, Session, Stop};

pub type Screen = Framebuffer<
    BinaryColor,
    RawU1,
    LittleEndian,
    SIDE,
    SIDE,
    { buffer_size::<BinaryColor>(SIDE, SIDE) },
>;

/// By default, with the micro:bit's flash.
#[derive(Clone)]
pub struct Bench<const WORD: usize = 4, const PAGE: usize = 1024> {
    pub screen: Screen,
    pub flash: Flash<WORD, PAGE>,
    /// The text of the last screen, as one line.
    pub panel: String,
    pub today: u32,
    script: VecDeque<char>,
    seconds: u32,
    random: u64,
}

impl<const WORD: usize, const PAGE: usize> Bench<WORD, PAGE> {
    pub fn new() -> Self {
        Self {
            screen: Screen::new(),
            flash: Flash {
                bytes: vec![0xff; 3 * PAGE],
                power: usize::MAX,
                erases: 0,
            },
            panel: String::new(),
            today: 0,
            script: VecDeque::new(),
            seconds: 0,
            random: 0,
        }
    }

    /// Switches on, presses buttons, and switches off.
    ///
    /// They are `^v<>AB`. A `.` lets a second pass, and an `x` cancels long work.
    pub fn play(&mut self, script: &str) -> &mut Self {
        self.script = script.chars().filter(|&key| key != ' ').collect();
        assert_eq!(handheld::run(self), Stop::SwitchedOff);
        self
    }

    pub fn saved(&mut self) -> Session {
        Session::load(self).expect("a save")
    }
}

impl<const WORD: usize, const PAGE: usize> Board for Bench<WORD, PAGE> {
    type Screen = Screen;
    type Flash = Flash<WORD, PAGE>;
    const SAVES: Range<u32> = 0..3 * PAGE as u32;

    fn screen(&mut self) -> &mut Screen {
        &mut self.screen
    }

    fn flash(&mut self) -> &mut Self::Flash {
        &mut self.flash
    }

    fn show(&mut self, scene: &Scene) {
        self.panel = Vec::from_iter(scene.panel.lines()).join(" ");
    }

    fn wait(&mut self) -> Result<Option<Button>, Stop> {
        Ok(Some(
            match self.script.pop_front().ok_or(Stop::SwitchedOff)? {
                '^' => Button::Up,
                'v' => Button::Down,
                '<' => Button::Left,
                '>' => Button::Right,
                'A' => Button::A,
                'B' => Button::B,
                key => {
                    assert_eq!(key, '.');
                    self.seconds += 1;
                    return Ok(None);
                }
            },
        ))
    }

    fn cancels(&mut self) -> bool {
        self.script.front() == Some(&'x') && self.script.pop_front().is_some()
    }

    fn feed_watchdog(&mut self) {}

    fn count_seconds(&mut self) -> u32 {
        std::mem::take(&mut self.seconds)
    }

    fn today(&mut self) -> u32 {
        self.today
    }

    fn random(&mut self) -> u64 {
        self.random += 1;
        self.random
    }
}

#[derive(Clone)]
pub struct Flash<const WORD: usize, const PAGE: usize> {
    pub bytes: Vec<u8>,
    /// How many more bytes can be written or erased before the power fails.
    pub power: usize,
    pub erases: usize,
}

impl<const WORD: usize, const PAGE: usize> Flash<WORD, PAGE> {
    fn change(&mut self, address: u32, change: impl Fn(u8) -> u8) -> Result<(), NorFlashErrorKind> {
        self.power = self.power.checked_sub(1).ok_or(NorFlashErrorKind::Other)?;
        let byte = &mut self.bytes[address as usize];
        *byte = change(*byte);
        Ok(())
    }
}

impl<const WORD: usize, const PAGE: usize> ErrorType for Flash<WORD, PAGE> {
    type Error = NorFlashErrorKind;
}

impl<const WORD: usize, const PAGE: usize> ReadNorFlash for Flash<WORD, PAGE> {
    const READ_SIZE: usize = 1;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        bytes.copy_from_slice(&self.bytes[offset as usize..][..bytes.len()]);
        Ok(())
    }

    fn capacity(&self) -> usize {
        self.bytes.len()
    }
}

impl<const WORD: usize, const PAGE: usize> NorFlash for Flash<WORD, PAGE> {
    const WRITE_SIZE: usize = WORD;
    const ERASE_SIZE: usize = PAGE;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        nor_flash::check_erase(self, from, to).unwrap();
        self.erases += 1;
        (from..to).try_for_each(|address| self.change(address, |_| 0xff))
    }

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        nor_flash::check_write(self, offset, bytes.len()).unwrap();
        (offset..)
            .zip(bytes)
            .try_for_each(|(address, new)| self.change(address, |old| old & new))
    }
}
