//! The whole sudoku game, on any screen.
//!
//! An [`App`] takes keys, seconds and slices of work, and gives a [`Scene`] to show and bytes to
//! store. A [`View`] draws the scene on any embedded-graphics target. The loop is yours.
//!
//! ```
//! use embedded_graphics::{framebuffer::*, pixelcolor::{*, raw::*}, prelude::*};
//! use pocketgrid::ui::{App, Key, PlainHints, SAVE_SIZE, Theme, View};
//!
//! let mut display = Framebuffer::<BinaryColor, RawU1, BigEndian, 128, 64, 1024>::new();
//! let mut view = View::new(display.size(), Theme::ONE_BIT)?;
//! let mut app = App::<PlainHints>::new();
//! app.start(&[], 7);
//! while app.step(20) {}
//!
//! app.press(Key::Right);
//! app.tick(1);
//! view.draw(&app, &mut display)?;
//!
//! let mut buffer = [0; SAVE_SIZE];
//! let mut resumed = App::<PlainHints>::new();
//! resumed.start(app.save(&mut buffer), 8);
//! assert_eq!((resumed.game(), resumed.seconds()), (app.game(), 1));
//! # Ok::<(), Box<dyn core::error::Error>>(())
//! ```

// Data flows one way: keys → app → scene → view → pixels. The app knows no size or colour, and the
// view no rule of the game.
mod app;
mod divide;
mod scene;
mod view;

pub use app::{App, Help, Key, PlainHints, SAVE_SIZE, WithTutor};
pub use scene::{Body, CellRole, DigitRole, Facts, Keypad, Panel, Phrase, Scene, Square, Words};
pub use view::{Ink, SizeError, Theme, View};
