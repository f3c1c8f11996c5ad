//! Play, undo and saves.

mod advice;
mod frame;
mod hints;
mod history;
mod play;
mod restore_error;
mod save;

pub use advice::*;
pub use history::History;
pub use play::Game;
pub use restore_error::RestoreError;
