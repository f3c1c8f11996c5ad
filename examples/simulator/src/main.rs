//! pocketgrid's game on a simulated screen.

mod options;
#[cfg(feature = "window")]
mod window;

use std::error::Error;
use std::io::ErrorKind;
use std::process::ExitCode;
use std::time::SystemTime;
use std::{fs, path::Path};

use clap::Parser;
use embedded_graphics::pixelcolor::{Rgb888, RgbColor};
use embedded_graphics_simulator::{OutputSettingsBuilder, SimulatorDisplay};
use pocketgrid::ui::{App, Body, Help, Phrase, PlainHints, SAVE_SIZE, Theme, View, WithTutor};

use options::{Action, Options};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// What a board would own.
struct Device<H: Help> {
    app: App<H>,
    view: View<Rgb888>,
    display: SimulatorDisplay<Rgb888>,
    seconds: u32,
}

fn main() -> ExitCode {
    let options = Options::parse();
    let outcome = match options.plain {
        true => run::<PlainHints>(&options),
        false => run::<WithTutor>(&options),
    };
    outcome.map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run<H: Help>(options: &Options) -> Outcome {
    let theme = match options.colour {
        true => Theme::COLOUR.map(Rgb888::from),
        false => Theme::ONE_BIT.map(|ink| {
            if ink.is_on() {
                Rgb888::BLACK
            } else {
                Rgb888::WHITE
            }
        }),
    };
    let view = View::new(options.size, theme)?;
    #[cfg(not(feature = "window"))]
    if options.png.is_none() {
        return run_with_window();
    }
    let mut device = Device::<H> {
        app: App::new(),
        view,
        display: SimulatorDisplay::new(options.size),
        seconds: 0,
    };
    device.start(options)?;

    if let Some(path) = &options.png {
        device.view.draw(&device.app, &mut device.display)?;
        let settings = OutputSettingsBuilder::new()
            .scale(options.scale.unwrap_or(1))
            .build();
        let picture = device.display.to_rgb_output_image(&settings);
        picture.save_png(path).map_err(|error| about(path, error))?;
    } else {
        #[cfg(feature = "window")]
        window::play(&mut device, options)?;
    }
    device.save(options)
}

impl<H: Help> Device<H> {
    /// Starts the game, and presses the keys of the command line.
    fn start(&mut self, options: &Options) -> Outcome {
        let stored = match options.save.as_ref().map(|path| (path, fs::read(path))) {
            Some((path, Err(error))) if error.kind() != ErrorKind::NotFound => {
                return Err(about(path, error));
            }
            Some((_, Ok(bytes))) => bytes,
            _ => Vec::new(),
        };
        let now = SystemTime::UNIX_EPOCH.elapsed()?.as_secs();
        let seed = options
            .seed
            .unwrap_or(if options.png.is_some() { 0 } else { now });
        self.app.start(&stored, seed);
        if let (Some(path), Body::Text([Phrase::LostGame, ..])) =
            (&options.save, self.app.scene().panel.body)
        {
            return Err(format!("{}: it holds no game that can be opened", path.display()).into());
        }
        self.app.set_today((now / (24 * 60 * 60)).try_into()?);
        if let Some(givens) = &options.puzzle {
            self.app.offer(givens);
        }
        self.app.step(u32::MAX);
        for &action in &options.keys.0 {
            match action {
                Action::Press(key) => self.app.press(key),
                Action::Wait => self.seconds += 1,
            }
            self.app.tick(self.seconds);
            self.app.step(u32::MAX);
        }
        Ok(())
    }

    fn save(&self, options: &Options) -> Outcome {
        let Some(path) = &options.save else {
            return Ok(());
        };
        fs::write(path, self.app.save(&mut [0; SAVE_SIZE])).map_err(|error| about(path, error))
    }
}

fn about(path: &Path, error: impl Error) -> Box<dyn Error> {
    format!("{}: {error}", path.display()).into()
}

/// SDL is linked only into a second build of this program, so that pictures need none.
#[cfg(not(feature = "window"))]
fn run_with_window() -> Outcome {
    let status = std::process::Command::new(env!("CARGO"))
        .args([
            "run",
            "--features",
            "window",
            "--manifest-path",
            env!("CARGO_MANIFEST_PATH"),
            "--",
        ])
        .args(std::env::args_os().skip(1))
        .status()?;
    match status.success() {
        true => Ok(()),
        false => Err(
            "the window failed. It needs SDL2 (libsdl2-dev, or sdl2 in Homebrew); --png does not"
                .into(),
        ),
    }
}
