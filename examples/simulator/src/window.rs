//! The loop, as a board would have it.

use std::thread::sleep;
use std::time::{Duration, Instant};

use embedded_graphics_simulator::sdl2::Keycode;
use embedded_graphics_simulator::{OutputSettingsBuilder, SimulatorEvent, Window};
use pocketgrid::ui::{Help, Key};

use crate::options::Options;
use crate::{Device, Outcome};

/// Plays until the window is closed.
pub fn play<H: Help>(device: &mut Device<H>, options: &Options) -> Outcome {
    let settings = OutputSettingsBuilder::new()
        .scale(options.scale.unwrap_or(3))
        .build();
    let mut window = Window::new("pocketgrid", &settings);
    let opened = Instant::now();
    loop {
        device
            .app
            .tick(device.seconds + u32::try_from(opened.elapsed().as_secs())?);
        if !device.app.step(5000) {
            sleep(Duration::from_millis(10));
        }
        if device.app.take_save_due() && device.save(options).is_err() {
            device.app.save_failed();
        }
        device.view.draw(&device.app, &mut device.display)?;
        window.update(&device.display);
        for event in window.events() {
            match event {
                SimulatorEvent::Quit => return Ok(()),
                SimulatorEvent::KeyDown { keycode, .. } => key(keycode)
                    .into_iter()
                    .for_each(|key| device.app.press(key)),
                _ => {}
            }
        }
    }
}

fn key(keycode: Keycode) -> Option<Key> {
    Some(match keycode {
        Keycode::Up => Key::Up,
        Keycode::Down => Key::Down,
        Keycode::Left => Key::Left,
        Keycode::Right => Key::Right,
        Keycode::Return | Keycode::A => Key::A,
        Keycode::Space | Keycode::Escape | Keycode::B => Key::B,
        _ => return None,
    })
}
