//! All that the game asks of the hardware.

use core::ops::Range;

use embedded_graphics::{pixelcolor::BinaryColor, prelude::DrawTarget};
use embedded_storage::nor_flash::NorFlash;

use crate::Scene;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Up,
    Down,
    Left,
    Right,
    /// Chooses.
    A,
    /// Goes back, or opens the menu.
    B,
}

/// Why the game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    SwitchedOff,
    BrokenScreen,
}

pub trait Board {
    /// At least [`SIDE`](crate::SIDE) pixels each way. `On` is ink.
    type Screen: DrawTarget<Color = BinaryColor>;
    type Flash: NorFlash;
    /// Where in the flash to save: three or more whole pages. More pages wear more slowly.
    const SAVES: Range<u32>;

    fn screen(&mut self) -> &mut Self::Screen;
    fn flash(&mut self) -> &mut Self::Flash;

    /// `scene` has been drawn on the screen: send it to the glass.
    fn show(&mut self, scene: &Scene);

    /// Sleeps until a button is pressed, or gives `None` when the clock is worth redrawing.
    fn wait(&mut self) -> Result<Option<Button>, Stop>;

    /// Whether B was pressed, to give up on a new puzzle or a hint. Does not wait.
    fn cancels(&mut self) -> bool;

    /// Called between slices of work.
    fn feed_watchdog(&mut self);

    /// The whole seconds that have passed since they were last counted.
    fn count_seconds(&mut self) -> u32;

    /// Days since 1 January 1970. Everyone who agrees on it gets the same daily puzzles.
    fn today(&mut self) -> u32;

    fn random(&mut self) -> u64;
}
