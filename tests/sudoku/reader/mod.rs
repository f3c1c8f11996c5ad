//! The reader of puzzle files, against grids that the tests write out themselves.

mod captions;
mod layouts;
mod never_dropped;
mod one_line;
mod properties;
mod rows;
mod stream;

use pocketgrid::sudoku::{Entry, ReadError, Reader};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// `PUZZLE` backwards.
const OTHER: &str =
    "97..8....5..914....82....6.6...2...71..3.8..43...6...8.6....89....591..6....7..35";

fn results(file: impl AsRef<[u8]>) -> Vec<Result<Entry, ReadError>> {
    let mut reader = Reader::new();
    let mut results = Vec::new();
    for line in file.as_ref().split_inclusive(|&byte| byte == b'\n') {
        results.extend(reader.feed(line));
    }
    results.extend(reader.finish());
    results
}

/// The 81 cells, or the message.
fn text(result: Result<Entry, ReadError>) -> String {
    result.map_or_else(|error| error.to_string(), |entry| entry.grid().to_string())
}

fn read(file: impl AsRef<[u8]>) -> Vec<String> {
    results(file).into_iter().map(text).collect()
}

/// Checks that `file` gives one result for each of `starts`, which begins with it.
#[track_caller]
fn check(file: impl AsRef<[u8]>, starts: &[&str]) {
    let found = read(&file);
    let mut pairs = found.iter().zip(starts);
    let agrees = found.len() == starts.len() && pairs.all(|(text, start)| text.starts_with(start));
    let file = String::from_utf8_lossy(file.as_ref());
    assert!(agrees, "{file}\ngave {found:#?}\nnot {starts:#?}");
}

/// `cells` in groups of `size`.
fn groups(cells: &str, size: usize) -> Vec<&str> {
    let starts = (0..cells.len()).step_by(size);
    starts
        .map(|start| &cells[start..cells.len().min(start + size)])
        .collect()
}

/// `cells` in rows of nine, each with its line break.
fn rows(cells: &str) -> String {
    groups(cells, 9).join("\n") + "\n"
}

/// `cells` as a spreadsheet exports them.
fn sheet(cells: &str, separator: &str) -> String {
    let row = |row| groups(row, 1).join(separator).replace('.', "") + "\n";
    groups(cells, 9).into_iter().map(row).collect()
}
