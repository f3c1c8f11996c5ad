//! What the fuzz targets share.

use std::fmt::Display;

/// The text of a message, which must be one line that cannot steer a terminal.
pub fn message(value: impl Display) -> String {
    let text = value.to_string();
    assert!(
        !text.is_empty() && !text.contains(char::is_control),
        "{text:?}"
    );
    text
}
