//! Any bytes as a puzzle file.
#![no_main]

use pocketgrid::sudoku::ReadErrorKind::{NoPuzzle, NoPuzzleSection};
use pocketgrid::sudoku::{Entry, Grid, ReadError, Reader};
use pocketgrid_fuzz::message;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let lines: Vec<_> = file.split(|&byte| byte == b'\n').collect();
    let reader = &mut Reader::new();
    let results = read(reader, &lines);

    let line_of =
        |result: &Result<Entry, _>| result.map_or_else(|e: ReadError| e.line(), |e| e.line());
    let numbers: Vec<_> = results
        .iter()
        .map(|result| line_of(result) as usize)
        .collect();
    assert!(!results.is_empty(), "every file gives a puzzle or an error");
    assert!(numbers.is_sorted() && numbers[0] >= 1);
    for (result, number) in results.iter().zip(numbers) {
        assert!(number <= lines.len());
        match result {
            Ok(entry) => check_givens(&entry.grid(), &lines[number - 1..]),
            Err(error) => assert!(message(error).starts_with(&format!("line {number}: "))),
        }
    }

    // The used reader, and line endings from Windows, change nothing.
    let windows: Vec<_> = lines.iter().map(|line| [*line, b"\r\n"].concat()).collect();
    assert_eq!(read(reader, &windows), results);

    // No text costs a later puzzle, and no later puzzle changes what came before.
    let mut longer = lines.clone();
    longer.push(b"[Puzzle]");
    longer.extend(PUZZLE.as_bytes().chunks(9));
    let mut more = read(reader, &longer);
    let last = more.pop().unwrap().unwrap();
    assert_eq!(last.grid().to_string(), PUZZLE);
    assert_eq!(last.line() as usize, lines.len() + 2);
    let is_about_the_whole_file = |result: &Result<Entry, ReadError>| {
        result.is_err_and(|error| matches!(error.kind(), NoPuzzle | NoPuzzleSection))
    };
    let kept = results.len() - usize::from(results.last().is_some_and(is_about_the_whole_file));
    assert_eq!(more, results[..kept]);
});

fn read(reader: &mut Reader, lines: &[impl AsRef<[u8]>]) -> Vec<Result<Entry, ReadError>> {
    let mut results = Vec::new();
    for line in lines {
        results.extend(reader.feed(line.as_ref()));
    }
    results.extend(reader.finish());
    results
}

/// No given is made up: they all stand in `lines`, in their order.
fn check_givens(grid: &Grid, lines: &[&[u8]]) {
    let mut bytes = lines.iter().copied().flatten();
    for given in grid.to_string().bytes().filter(u8::is_ascii_digit) {
        assert!(bytes.any(|&byte| byte == given), "{grid}");
    }
}
