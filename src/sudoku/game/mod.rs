//! Play and saves.

mod advice;
mod play;
mod restore_error;
mod save;

pub use advice::*;
pub use play::Game;
pub use restore_error::RestoreError;
