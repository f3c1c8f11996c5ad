//! Puzzle files, by the rules in `docs/runner.md`.
//!
//! `text` is the library's reader. `json`, `xml` and `table` leave their grammar to a parser, and
//! look for puzzles in what it gives. A table's other rows go to a `sheet`, and each `part` of that
//! takes its grids from the `spans` of its rows, and of the columns in each `band` of nine rows.
//! A `trial` tells whether the parser or plain text suits a file.

mod band;
mod field;
mod json;
mod part;
mod sheet;
mod source;
mod spans;
mod table;
mod text;
mod trial;
mod xml;

use std::io;
use std::path::Path;

use indicatif::ProgressBar;

use super::input::Input;
pub(crate) use source::{Sink, Stop};

type Format = Box<dyn Fn(Input, Sink<'_>) -> Result<(), Stop>>;

/// Gives every puzzle of a file, or what is wrong with it, to `sink`.
pub(crate) fn read(path: &Path, bar: &ProgressBar, sink: Sink<'_>) -> Result<(), Stop> {
    let text: Format = Box::new(text::read);
    let format = match parser(path).map_err(Stop::Read)? {
        Some(parser) if !trial::prefers_text(path, &text, &parser) => parser,
        _ => text,
    };
    format(Input::open(path, bar).map_err(Stop::Read)?, sink)
}

/// The parser that the extension asks for. A pipe gets none, as it cannot be read twice.
fn parser(path: &Path) -> io::Result<Option<Format>> {
    let extension = path.extension().filter(|_| path.is_file());
    let extension = extension.unwrap_or_default().to_ascii_lowercase();
    Ok(match extension.to_str() {
        Some("json") => Some(Box::new(json::read)),
        Some("opensudoku" | "xml") => Some(Box::new(xml::read)),
        Some("csv" | "tsv") => {
            let delimiter = table::delimiter(Input::open(path, &ProgressBar::hidden())?)?;
            Some(Box::new(move |input, sink| {
                table::read(input, delimiter, sink)
            }))
        }
        _ => None,
    })
}
