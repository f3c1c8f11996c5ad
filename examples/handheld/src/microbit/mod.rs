//! The game on a micro:bit, with a terminal on the UART for its screen and buttons.

mod clock;
mod flash;
mod meter;
mod terminal;
mod uart;

use core::fmt::Write;

use cortex_m::peripheral::{NVIC, SCB};
use embedded_graphics::framebuffer::{Framebuffer, buffer_size};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::pixelcolor::raw::{LittleEndian, RawU1};
use embedded_graphics::prelude::Size;
use embedded_storage::nor_flash::ReadNorFlash;
use handheld::Storage;
use nrf51_hal::gpio::{Level, p0};
use nrf51_hal::pac::{Interrupt, Peripherals};
use nrf51_hal::{Clocks, Rng};
use pocketgrid::sudoku::{Error, Grid, Puzzle};
use pocketgrid::ui::{App, Theme, View, WithTutor};
use semihosting::process::exit;

use clock::Clock;
use flash::Flash;
use terminal::Input;
use uart::Uart;

const SIDE: usize = 200;
/// What an e-paper's driver would hold.
type Screen = Framebuffer<
    BinaryColor,
    RawU1,
    LittleEndian,
    SIDE,
    SIDE,
    { buffer_size::<BinaryColor>(SIDE, SIDE) },
>;

type Saves = Storage<Flash, { 112 * 1024 }, { 128 * 1024 }>;
/// The chip has no calendar and no keyboard, so `run.sh` puts the day and perhaps a puzzle here.
const SETTINGS: u32 = 128 * 1024;

const WAKERS: [Interrupt; 2] = [Interrupt::UART0, Interrupt::TIMER0];

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut APP: App<WithTutor> = App::new();
    static mut SCREEN: Screen = Screen::new();
    static mut VIEW: View<BinaryColor> =
        match View::new(Size::new_equal(SIDE as u32), Theme::ONE_BIT) {
            Ok(view) => view,
            Err(_) => panic!("the screen is too small"),
        };
    let (app, screen, view) = (APP, SCREEN, VIEW);

    let chip = Peripherals::take().expect("taken only here");
    // The crystal keeps the baud rate and the clock true.
    Clocks::new(chip.CLOCK).enable_ext_hfosc();
    let pins = p0::Parts::new(chip.GPIO);
    let tx = pins.p0_24.into_push_pull_output(Level::High).degrade();
    let rx = pins.p0_25.into_floating_input().degrade();
    let mut uart = Uart::start(chip.UART0, tx, rx);
    let seed = Rng::new(chip.RNG).random_u64();
    let mut clock = Clock::start(chip.TIMER0);
    let mut saves: Saves = Storage(Flash(chip.NVMC));
    cortex_m::interrupt::disable();
    // SAFETY: with interrupts disabled these only end a sleep, and no handler runs.
    WAKERS
        .into_iter()
        .for_each(|waker| unsafe { NVIC::unmask(waker) });

    saves.load(|| clock.feed_watchdog(), |stored| app.start(stored, seed));
    clock.feed_watchdog();
    if let Err(error) = apply_settings(app, &mut saves.0, &mut clock) {
        _ = write!(uart, "{error}\r\n");
        exit(2);
    }
    let mut shows_pixels = false;
    loop {
        clock.feed_watchdog();
        app.tick(clock.seconds());
        let is_busy = work(app, &mut clock);
        if app.take_save_due() {
            save(app, &mut saves, &mut clock);
        }
        if draw(view, app, screen, &mut clock) {
            _ = match shows_pixels {
                true => terminal::show_pixels(&mut uart, screen, || clock.restart_slice()),
                false => terminal::show_text(&mut uart, app),
            };
            clock.restart_slice();
        }

        match uart.receive().map(terminal::input) {
            Some(Input::Key(key)) => app.press(key),
            Some(Input::View) => {
                shows_pixels ^= true;
                view.forget();
            }
            Some(Input::Reset) => SCB::sys_reset(),
            Some(Input::Quit) => break,
            None if !is_busy => {
                cortex_m::asm::wfi();
                WAKERS.into_iter().for_each(NVIC::unpend);
                clock.restart_slice();
            }
            Some(Input::Other) | None => {}
        }
    }
    save(app, &mut saves, &mut clock);
    let (ram, slice) = (meter::peak_ram(), clock.longest_slice);
    _ = write!(uart, "peak RAM {ram} bytes, longest slice {slice} us\r\n");
    exit(0)
}

/// Many steps to a draw, since one costs more than a step even when nothing has changed.
#[inline(never)] // Here and below, so that only one job's locals are on the stack at a time.
fn work(app: &mut App<WithTutor>, clock: &mut Clock) -> bool {
    (0..100).all(|_| {
        let is_busy = app.step(1);
        clock.feed_watchdog();
        is_busy
    })
}

#[inline(never)]
fn draw(
    view: &mut View<BinaryColor>,
    app: &App<WithTutor>,
    screen: &mut Screen,
    clock: &mut Clock,
) -> bool {
    let Ok(has_changed) = view.draw_feeding(app, screen, || clock.feed_watchdog());
    clock.feed_watchdog();
    has_changed
}

#[inline(never)]
fn save(app: &mut App<WithTutor>, saves: &mut Saves, clock: &mut Clock) {
    if !saves.save(|| clock.feed_watchdog(), |buffer| app.save(buffer)) {
        app.save_failed();
    }
    clock.feed_watchdog();
}

/// They are two lines of text, or a blank page. A stored game comes before the puzzle.
#[inline(never)]
fn apply_settings(
    app: &mut App<WithTutor>,
    flash: &mut Flash,
    clock: &mut Clock,
) -> Result<(), Error> {
    let mut page = [0; 96];
    _ = flash.read(SETTINGS, &mut page);
    let mut lines = page
        .split(|&byte| byte == b'\n')
        .map_while(|line| str::from_utf8(line).ok());
    if let Some(Ok(day)) = lines.next().map(str::parse) {
        app.set_today(day);
    }
    if let Some(cells) = lines
        .next()
        .filter(|cells| !cells.is_empty() && app.game().is_none())
    {
        let givens: Grid = cells.parse()?;
        clock.feed_watchdog();
        app.offer(&givens);
        while work(app, clock) {}
        if app.game().is_none() {
            // The screen would say that it is refused, but this error also says where.
            Puzzle::new(&givens)?;
        }
    }
    Ok(())
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    exit(101)
}
