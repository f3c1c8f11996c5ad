//! Whether a file is better read as plain text. Names mislead: `board = [[…]]` is saved as .json,
//! and nine lines of digits as .csv.

use std::cmp::Ordering;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use indicatif::ProgressBar;

use super::Format;
use super::source::{Fault, Found, Stop, is_full, is_proper};
use crate::runner::input::Input;

/// The lines that are enough to tell how a file is best read.
const TRIAL_LINES: u32 = 20_000;

/// Neither format may lose a puzzle that the other would answer or name.
pub(super) fn prefers_text(path: &Path, text: &Format, parser: &Format) -> bool {
    let [plain, parsed] = [text, parser].map(|format| Trial::of(path, format));
    match plain.puzzles.cmp(&parsed.puzzles) {
        _ if !parsed.has_results => true,
        Ordering::Equal => {
            !plain.has_faults
                && plain.digest.finish() != parsed.digest.finish()
                && flaws(path, text) <= flaws(path, parser)
        }
        order => order.is_gt(),
    }
}

/// What a format makes of a file.
#[derive(Default)]
struct Trial {
    /// The grids that have a blank, and the faults that surely stand for one.
    puzzles: usize,
    has_results: bool,
    has_faults: bool,
    /// Of all results, in their order.
    digest: DefaultHasher,
}

impl Trial {
    fn of(path: &Path, format: &Format) -> Self {
        let mut trial = Self::default();
        sample(path, format, |found| {
            trial.puzzles += usize::from(match &found {
                Ok(grid) => !is_full(grid),
                Err(fault) => !matches!(fault, Fault::Broken(_)),
            });
            trial.has_results = true;
            trial.has_faults |= found.is_err();
            found.hash(&mut trial.digest);
        });
        trial
    }
}

/// The results that hint at a misreading. A doubt is none, or any guess would be better than it.
fn flaws(path: &Path, format: &Format) -> usize {
    let mut flaws = 0;
    sample(path, format, |found| {
        flaws += usize::from(!is_proper(&found) && !matches!(found, Err(Fault::Unclear(_))));
    });
    flaws
}

fn sample(path: &Path, format: &Format, mut take: impl FnMut(Found)) {
    let mut sink = |line, found| match line {
        ..=TRIAL_LINES => {
            take(found);
            Ok(())
        }
        _ => Err(Stop::Enough),
    };
    let input = Input::open(path, &ProgressBar::hidden()).map_err(Stop::Read);
    match input.and_then(|input| format(input, &mut sink)) {
        Ok(()) | Err(Stop::Enough) => {}
        Err(Stop::Syntax { fault, .. }) => take(Err(fault)),
        Err(_) => take(Err(Fault::Broken(String::new()))),
    }
}
