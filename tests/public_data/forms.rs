//! Puzzle files.

use std::fs;
use std::path::Path;
use std::process::Command;

use pocketgrid::sudoku::{Candidates, Entry, ReadError, Reader};

fn read_file(path: &Path) -> Vec<Result<String, ReadError>> {
    let mut reader = Reader::new();
    let mut results = Vec::new();
    let bytes = fs::read(path).unwrap();
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        results.extend(reader.feed(line));
    }
    results.extend(reader.finish());
    let cells = |result: Result<_, _>| result.map(|entry: Entry| entry.grid().to_string());
    results.into_iter().map(cells).collect()
}

fn count_files(folder: &str) -> usize {
    fs::read_dir(crate::folder().join(folder)).unwrap().count()
}

#[test]
#[ignore = "needs the public data"]
fn every_form_gives_its_puzzles() {
    let expected = crate::read("forms/expected.tsv");
    for line in expected.lines() {
        let (name, puzzles) = line.split_once('\t').unwrap();
        let puzzles: Vec<_> = puzzles.split(' ').map(|cells| Ok(cells.into())).collect();
        let path = crate::folder().join("forms/read").join(name);
        assert_eq!(read_file(&path), puzzles, "{name}");
    }
    assert_eq!(expected.lines().count(), count_files("forms/read"));
}

/// The candidates tell the givens apart, where a solution would not.
#[test]
#[ignore = "needs the public data"]
fn the_runner_reads_every_form_and_export() {
    let profile = if cfg!(debug_assertions) {
        "test"
    } else {
        "release"
    };
    for (table, folder) in [
        ("forms/expected.tsv", "forms/read"),
        ("exports.tsv", "exports"),
    ] {
        let expected = crate::read(table);
        for (name, puzzles) in expected.lines().map(|line| line.split_once('\t').unwrap()) {
            let output = Command::new(env!("CARGO"))
                .args(["run", "--profile", profile, "--example", "batch", "--"])
                .args(["--sudoku", "--job", "sudoku-candidates"])
                .arg(crate::folder().join(folder).join(name))
                .output()
                .unwrap();
            let candidates = |cells: &str| Candidates::new(&cells.parse().unwrap());
            let answer = |cells| format!("sudoku-candidates {}\n", candidates(cells));
            let answers: String = puzzles.split(' ').map(answer).collect();
            assert_eq!(String::from_utf8_lossy(&output.stdout), answers, "{name}");
            assert!(output.status.success(), "{name}");
        }
        assert_eq!(expected.lines().count(), count_files(folder));
    }
}

#[test]
#[ignore = "needs the public data"]
fn every_broken_form_gives_its_line_and_cause() {
    let expected = [
        ("10-rows.txt", "line 1: 10 rows"),
        ("6-by-6.txt", "line 1: 6 cells"),
        ("8-rows.txt", "line 1: 8 rows"),
        ("80-cells.txt", "line 1: 80 cells"),
        ("82-cells.txt", "line 1: 82 cells"),
        ("letter-in-a-cell.txt", "line 1: cell 41 is 'k'"),
        ("no-puzzle.txt", "line 2: no puzzle"),
        ("pencil-marks.txt", "line 1: cell 1 has more than one"),
        ("sheet-with-spacer-row.csv", "line 2: 10 rows"),
        ("short-puzzle-then-solution.csv", "line 2: 80 cells"),
        ("short-row.txt", "line 5: 8 cells"),
    ];
    for (name, start) in expected {
        let results = read_file(&crate::folder().join("forms/refuse").join(name));
        let is_expected = matches!(&results[..], [Err(e)] if e.to_string().starts_with(start));
        assert!(is_expected, "{name}: {results:?}");
    }
    assert_eq!(expected.len(), count_files("forms/refuse"));
}

#[test]
#[ignore = "needs the public data"]
fn every_list_gives_one_puzzle_a_line() {
    for name in ["euler50", "top95", "top1465", "hardest", "clue17", "rated"] {
        let name = format!("sudoku/{name}.txt");
        let text = crate::read(&name);
        let puzzles = text.split_whitespace().filter(|word| word.len() == 81);
        let puzzles: Vec<_> = puzzles.map(|cells| Ok(cells.replace('0', "."))).collect();
        assert!(puzzles.len() >= 50, "{name}");
        assert_eq!(read_file(&crate::folder().join(&name)), puzzles, "{name}");
    }
}
