//! Puzzle files, by the rules in `docs/files.md`.
//!
//! `text` is the library's reader. `json`, `xml` and `table` leave their grammar to a parser, and
//! look for puzzles in what it gives.

mod field;
mod json;
mod sheet;
mod source;
mod spans;
mod table;
mod text;
mod xml;

use std::io;
use std::path::Path;

use indicatif::ProgressBar;

use super::input::Input;
use source::{Found, is_full};
pub(crate) use source::{Sink, Stop};

/// The lines that are enough to tell how a file is best read.
const TRIAL_LINES: u32 = 20_000;

type Format = Box<dyn Fn(Input, Sink<'_>) -> Result<(), Stop>>;

/// Gives every puzzle of a file, or what is wrong with it, to `sink`.
pub(crate) fn read(path: &Path, bar: &ProgressBar, sink: Sink<'_>) -> Result<(), Stop> {
    let text: Format = Box::new(text::read);
    let format = match parser(path).map_err(Stop::Read)? {
        Some(parser) if !Trial::of(path, &text).beats(&Trial::of(path, &parser)) => parser,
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

/// What a format makes of a file. Names mislead: `board = [[…]]` is saved as .json, and nine lines
/// of digits as .csv. The parser must not lose a puzzle that plain text would give.
#[derive(Default)]
struct Trial {
    grids: usize,
    /// The grids that have a blank.
    puzzles: usize,
    faults: usize,
    has_failed: bool,
}

impl Trial {
    fn of(path: &Path, format: &Format) -> Self {
        let mut trial = Self::default();
        let mut count = |line, found: Found| {
            if line > TRIAL_LINES {
                return Err(Stop::Enough);
            }
            trial.grids += usize::from(found.is_ok());
            trial.puzzles += usize::from(found.as_ref().is_ok_and(|grid| !is_full(grid)));
            trial.faults += usize::from(found.is_err());
            Ok(())
        };
        let input = Input::open(path, &ProgressBar::hidden()).map_err(Stop::Read);
        let outcome = input.and_then(|input| format(input, &mut count));
        trial.has_failed = !matches!(outcome, Ok(()) | Err(Stop::Enough));
        trial
    }

    /// Whether this, the trial of plain text, is better than the parser's.
    fn beats(&self, parser: &Self) -> bool {
        let is_clean = self.faults == 0 && self.puzzles >= parser.puzzles;
        let found_nothing = parser.grids + parser.faults == 0 && !parser.has_failed;
        self.puzzles > parser.puzzles
            || (is_clean && (self.grids > parser.grids || parser.has_failed))
            || found_nothing
    }
}
