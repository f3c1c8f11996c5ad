//! Puzzle files, by the rules in `docs/runner.md`.
//!
//! `text` is the library's reader. `json`, `xml` and `table` leave their grammar to a parser, and
//! look for puzzles in what it gives. A table's other rows go to a `sheet`, and each `part` of that
//! takes its grids from the `spans` of its rows and columns.

mod field;
mod json;
mod part;
mod sheet;
mod source;
mod spans;
mod table;
mod text;
mod xml;

use std::hash::{DefaultHasher, Hash, Hasher};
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
    /// The grids that have a blank.
    puzzles: usize,
    has_results: bool,
    has_faults: bool,
    /// Of all results, in their order.
    digest: DefaultHasher,
}

impl Trial {
    fn of(path: &Path, format: &Format) -> Self {
        let mut trial = Self::default();
        let mut sink = |line, found| match line {
            ..=TRIAL_LINES => {
                trial.add(&found);
                Ok(())
            }
            _ => Err(Stop::Enough),
        };
        let input = Input::open(path, &ProgressBar::hidden()).map_err(Stop::Read);
        let outcome = input.and_then(|input| format(input, &mut sink));
        if !matches!(outcome, Ok(()) | Err(Stop::Enough)) {
            trial.add(&Err(String::new()));
        }
        trial
    }

    fn add(&mut self, found: &Found) {
        self.puzzles += usize::from(found.as_ref().is_ok_and(|grid| !is_full(grid)));
        self.has_results = true;
        self.has_faults |= found.is_err();
        found.hash(&mut self.digest);
    }

    /// Whether this, the trial of plain text, is better than the parser's.
    fn beats(&self, parser: &Self) -> bool {
        let differs = self.digest.finish() != parser.digest.finish();
        self.puzzles > parser.puzzles
            || (self.puzzles == parser.puzzles && !self.has_faults && differs)
            || !parser.has_results
    }
}
