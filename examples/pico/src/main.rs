//! The game on a Raspberry Pi Pico with a Waveshare Pico-LCD-1.3.
#![no_std]
#![no_main]

mod keys;
mod storage;

use embassy_rp::flash::Flash;
use embassy_rp::gpio::{Level, Output};
use embassy_rp::{clocks::RoscRng, spi, watchdog::Watchdog};
use embassy_time::{Delay, Duration, Instant, with_timeout};
use embedded_graphics::prelude::*;
use embedded_hal_bus::spi::ExclusiveDevice;
use mipidsi::options::{ColorInversion, Orientation, Rotation};
use mipidsi::{Builder, interface::SpiInterface, models::ST7789};
use panic_halt as _; // The watchdog then restarts the game.
use pocketgrid::ui::{App, Key, Theme, View, WithTutor};
use storage::Storage;

const FLASH_SIZE: u32 = 2048 * 1024;
/// Erasing a page of flash can take 400 ms.
const WATCHDOG: Duration = Duration::from_secs(1);
/// A save waits until no key has been pressed for this long.
const PAUSE: Duration = Duration::from_secs(2);

#[embassy_executor::main]
async fn main(_spawner: embassy_executor::Spawner) {
    let p = embassy_rp::init(Default::default());
    let mut watchdog = Watchdog::new(p.WATCHDOG);
    watchdog.start(WATCHDOG);
    let mut feed = || watchdog.feed(WATCHDOG);

    let mut config = spi::Config::default();
    config.frequency = 62_500_000;
    let bus = spi::Spi::new_blocking_txonly(p.SPI1, p.PIN_10, p.PIN_11, config);
    let Ok(device) = ExclusiveDevice::new_no_delay(bus, Output::new(p.PIN_9, Level::High));
    let mut pixels = [0; 512];
    let wires = SpiInterface::new(device, Output::new(p.PIN_8, Level::Low), &mut pixels);
    let mut backlight = Output::new(p.PIN_13, Level::Low);
    let mut display = Builder::new(ST7789, wires)
        .reset_pin(Output::new(p.PIN_12, Level::High))
        .display_size(240, 240)
        .orientation(Orientation::new().rotate(Rotation::Deg90))
        .invert_colors(ColorInversion::Inverted)
        .init(&mut Delay)
        .unwrap();

    let flash = Flash::<_, _, { FLASH_SIZE as usize }>::new_blocking(p.FLASH);
    let mut storage = Storage::<_, { FLASH_SIZE - 64 * 1024 }, FLASH_SIZE>(flash);
    let mut app = App::<WithTutor>::new();
    storage.load(&mut feed, |stored| app.start(stored, RoscRng.next_u64()));
    let mut view = View::new(display.size(), Theme::COLOUR).unwrap();

    keys::start([
        (p.PIN_2.into(), Key::Up),
        (p.PIN_18.into(), Key::Down),
        (p.PIN_16.into(), Key::Left),
        (p.PIN_20.into(), Key::Right),
        (p.PIN_3.into(), Key::A), // The joystick, pushed in.
        (p.PIN_15.into(), Key::A),
        (p.PIN_17.into(), Key::B),
        (p.PIN_19.into(), Key::A), // X
        (p.PIN_21.into(), Key::B), // Y
    ]);
    let mut pressed_at = Instant::now();
    loop {
        feed();
        app.tick(Instant::now().as_secs() as u32);
        let is_busy = app.step(100);
        view.draw(&app, &mut display).unwrap();
        backlight.set_high();
        let is_save_due = pressed_at.elapsed() > PAUSE && app.take_save_due();
        if is_save_due && !storage.save(&mut feed, |buffer| app.save(buffer)) {
            app.save_failed();
        }
        let rest = Duration::from_millis(if is_busy { 0 } else { 100 });
        if let Ok(key) = with_timeout(rest, keys::PRESSES.receive()).await {
            app.press(key);
            pressed_at = Instant::now();
        }
    }
}
