//! Play, undo and saves.

mod advice;
mod frame;
#[cfg(feature = "ui")]
mod hinter;
mod hints;
mod history;
mod mistakes;
mod play;
mod restore_error;
mod save;

pub use advice::Advice;
#[cfg(feature = "ui")]
pub(crate) use hinter::Hinter;
pub use history::History;
pub use play::Game;
pub use restore_error::RestoreError;
