//! The game on QEMU's micro:bit, with a terminal on the UART for its screen and buttons.

mod chip;
mod terminal;

use core::fmt::Write;
use core::ops::Range;
use core::str::FromStr;

use embedded_graphics::framebuffer::{Framebuffer, buffer_size};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::pixelcolor::raw::{LittleEndian, RawU1};
use handheld::{Board, Button, SIDE, Scene, Session, Stop};
use pocketgrid::sudoku::{Error, Grid};
use semihosting::process::exit;

use chip::{Chip, Flash, TICKS_PER_SECOND};
use terminal::Key;

/// What an e-paper's driver would hold.
type Screen = Framebuffer<
    BinaryColor,
    RawU1,
    LittleEndian,
    SIDE,
    SIDE,
    { buffer_size::<BinaryColor>(SIDE, SIDE) },
>;

struct Microbit {
    chip: Chip,
    screen: &'static mut Screen,
    /// A key that was pressed during long work.
    typed_ahead: Option<Key>,
    shows_pixels: bool,
    counted_until: u32,
    fed_at: u32,
    longest_slice: u32,
}

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut SCREEN: Screen = Screen::new();

    let mut board = Microbit {
        chip: Chip::start(),
        screen: SCREEN,
        typed_ahead: None,
        shows_pixels: false,
        counted_until: 0,
        fed_at: 0,
        longest_slice: 0,
    };
    if let Err(error) = board.start_puzzle() {
        let _ = write!(board.chip, "{error}\r\n");
        exit(2);
    }
    let stop = handheld::run(&mut board);
    let (ram, slice) = (
        chip::peak_ram(),
        board.longest_slice * (1_000_000 / TICKS_PER_SECOND),
    );
    let _ = write!(
        board.chip,
        "peak RAM {ram} bytes, longest slice {slice} us\r\n"
    );
    exit((stop != Stop::SwitchedOff).into())
}

/// The chip has no calendar and no keyboard. So `run.sh` passes the day, and perhaps a puzzle, as
/// the emulator's command line.
fn argument<T: FromStr>(index: usize) -> Option<Result<T, T::Err>> {
    let arguments = semihosting::experimental::env::args::<128>().ok()?;
    Some((&arguments).nth(index)?.ok()?.parse())
}

impl Microbit {
    /// Saves the command line's puzzle as the first game, unless this start is a reset.
    #[inline(never)] // So that its session leaves the stack.
    fn start_puzzle(&mut self) -> Result<(), Error> {
        if let Some(givens) = argument::<Grid>(1)
            && Session::load(self).is_none()
        {
            handheld::adopt(self, &givens?)?.save(self);
        }
        Ok(())
    }

    fn key(&mut self) -> Option<Key> {
        self.typed_ahead
            .take()
            .or_else(|| terminal::key(&mut self.chip))
    }
}

impl Board for Microbit {
    type Screen = Screen;
    type Flash = Flash;
    const SAVES: Range<u32> = 112 * 1024..128 * 1024;

    fn screen(&mut self) -> &mut Screen {
        self.screen
    }

    fn flash(&mut self) -> &mut Flash {
        &mut self.chip.flash
    }

    fn show(&mut self, scene: &Scene) {
        self.feed_watchdog();
        let _ = match self.shows_pixels {
            true => terminal::show_pixels(&mut self.chip, self.screen),
            false => terminal::show_text(&mut self.chip, scene),
        };
        self.fed_at = self.chip.ticks();
    }

    fn wait(&mut self) -> Result<Option<Button>, Stop> {
        self.feed_watchdog();
        // An e-paper would wake once a minute.
        let redraw_at = self.chip.ticks().wrapping_add(TICKS_PER_SECOND);
        let key = loop {
            match self.key() {
                None if self.chip.sleep_until(redraw_at) => {}
                key => break key,
            }
        };
        self.fed_at = self.chip.ticks();
        match key {
            Some(Key::Button(button)) => return Ok(Some(button)),
            Some(Key::Quit) => return Err(Stop::SwitchedOff),
            Some(Key::Reset) => cortex_m::peripheral::SCB::sys_reset(),
            Some(Key::View) => self.shows_pixels ^= true,
            None => {}
        }
        Ok(None)
    }

    fn cancels(&mut self) -> bool {
        self.typed_ahead = self.key();
        self.typed_ahead
            .take_if(|key| *key == Key::Button(Button::B))
            .is_some()
    }

    /// QEMU's micro:bit has no watchdog, so this notes how long one would have waited.
    fn feed_watchdog(&mut self) {
        let now = self.chip.ticks();
        self.longest_slice = self.longest_slice.max(now.wrapping_sub(self.fed_at));
        self.fed_at = now;
    }

    fn count_seconds(&mut self) -> u32 {
        let seconds = self.chip.ticks().wrapping_sub(self.counted_until) / TICKS_PER_SECOND;
        self.counted_until = self.counted_until.wrapping_add(seconds * TICKS_PER_SECOND);
        seconds
    }

    fn today(&mut self) -> u32 {
        argument(0).and_then(Result::ok).unwrap_or(0)
    }

    fn random(&mut self) -> u64 {
        u64::from_le_bytes([(); 8].map(|()| self.chip.random_byte()))
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    exit(101)
}
