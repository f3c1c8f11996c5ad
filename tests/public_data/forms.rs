//! Puzzle files.

use std::fs;
use std::path::Path;
use std::process::Command;

use pocketgrid::sudoku::{Candidates, Entry, Position, ReadError, Reader};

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

/// The exit status and the lines of the runner. The candidates tell the givens apart, where a
/// solution would not.
fn run(file: &str) -> (i32, Vec<String>) {
    let profile = if cfg!(debug_assertions) {
        "test"
    } else {
        "release"
    };
    let output = Command::new(env!("CARGO"))
        .args(["run", "--profile", profile, "--example", "batch", "--"])
        .args(["--sudoku", "--job", "sudoku-candidates"])
        .arg(crate::folder().join(file))
        .output()
        .unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    (
        output.status.code().unwrap(),
        text.lines().map(String::from).collect(),
    )
}

#[test]
#[ignore = "needs the public data"]
fn the_runner_reads_every_form_and_export() {
    for (table, folder) in [
        ("forms/expected.tsv", "forms/read"),
        ("exports.tsv", "exports"),
        ("misread.tsv", "misread"),
    ] {
        let expected = crate::read(table);
        for (name, puzzles) in expected.lines().map(|line| line.split_once('\t').unwrap()) {
            let (status, lines) = run(&format!("{folder}/{name}"));
            let agrees = |(line, cells): (&String, &str)| match cells {
                "error" => line.starts_with("error line "),
                _ => {
                    *line
                        == format!(
                            "sudoku-candidates {}",
                            Candidates::new(&cells.parse().unwrap())
                        )
                }
            };
            assert_eq!(lines.len(), puzzles.split(' ').count(), "{name}");
            assert!(lines.iter().zip(puzzles.split(' ')).all(agrees), "{name}");
            assert_eq!(status, i32::from(puzzles.contains("error")), "{name}");
        }
        assert_eq!(expected.lines().count(), count_files(folder));
    }
}

#[test]
#[ignore = "needs the public data"]
fn the_runner_refuses_every_broken_form() {
    for entry in fs::read_dir(crate::folder().join("forms/refuse")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let is_read = ["sheet-with-spacer-row.csv", "pencil-marks.txt"].contains(&&*name);
        let (status, lines) = run(&format!("forms/refuse/{name}"));
        assert_eq!((status, lines.len()), (i32::from(!is_read), 1), "{name}");
    }
}

#[test]
#[ignore = "needs the public data"]
fn the_runner_reads_every_position() {
    let groups = crate::read("positions/groups.txt");
    let expected = (0, vec![format!("sudoku-candidates {}", groups.trim())]);
    for entry in fs::read_dir(crate::folder().join("positions")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert_eq!(run(&format!("positions/{name}")), expected, "{name}");
    }
    let answer = |line: &str| {
        format!(
            "sudoku-candidates {}",
            line.parse::<Position>().unwrap().candidates()
        )
    };
    let answers = crate::read("reglib.txt").lines().map(answer).collect();
    assert_eq!(run("reglib.txt"), (0, answers));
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
