//! Published answers, through job lines and the real `batch` program.

#[path = "../runner/program.rs"]
mod program;

use std::fs;

use oracles::sudoku as plain;
use pocketgrid::batch::Job;
use pocketgrid::sudoku::Position;

/// What follows the job's name in its answer, or `error`.
fn outcome(line: &str) -> String {
    match line.parse::<Job>().and_then(|job| job.run()) {
        Ok(answer) => answer.to_string().split_once(' ').unwrap().1.to_owned(),
        Err(_) => "error".to_owned(),
    }
}

fn table(name: &str) -> Vec<Vec<String>> {
    let text = crate::read(name);
    let rows = text.lines().filter(|line| !line.starts_with('#'));
    let rows: Vec<_> = rows
        .map(|row| row.split('\t').map(String::from).collect())
        .collect();
    assert!(!rows.is_empty(), "{name}");
    rows
}

fn file_names(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(crate::folder().join(folder)).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names: Vec<_> = names.collect();
    assert!(!names.is_empty(), "{folder}");
    names
}

fn solves(solution: &str, puzzle: &str) -> bool {
    let rows = |cells: &str| {
        let value = |index: usize| cells.as_bytes()[index].saturating_sub(b'0');
        std::array::from_fn(|r| std::array::from_fn(|c| value(r * 9 + c)))
    };
    solution.len() == 81 && plain::solves(&rows(solution), &rows(puzzle))
}

/// The exit status and output of `batch --sudoku`.
fn run_sudoku_file(name: &str) -> (Option<i32>, String) {
    let mut batch = program::batch();
    let output = batch
        .arg("--sudoku")
        .arg(crate::folder().join(name))
        .output()
        .unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stdout).unwrap(),
    )
}

fn assert_solves_all(name: &str, puzzles: &[&str]) {
    let (status, output) = run_sudoku_file(name);
    assert_eq!(
        (status, output.lines().count()),
        (Some(0), puzzles.len()),
        "{name}"
    );
    for (answer, puzzle) in output.lines().zip(puzzles) {
        assert!(
            solves(answer.strip_prefix("sudoku ").unwrap(), puzzle),
            "{name}: {puzzle}"
        );
    }
}

#[test]
#[ignore = "needs the public data"]
fn pizzas() {
    for row in table("pizza.tsv") {
        assert_eq!(
            outcome(&format!("pizza {} {}", row[0], row[1])),
            row[2],
            "{row:?}"
        );
    }
}

#[test]
#[ignore = "needs the public data"]
fn knights() {
    for row in table("knight.tsv") {
        let chance: f64 = outcome(&format!("knight {}", row[..4].join(" ")))
            .parse()
            .unwrap();
        assert!(
            (chance - row[4].parse::<f64>().unwrap()).abs() <= 1e-14,
            "{row:?}: {chance}"
        );
    }
}

#[test]
#[ignore = "needs the public data"]
fn traps() {
    for row in table("traps.tsv") {
        let found = outcome(&row[0]);
        match (found.parse::<f64>(), row[1].parse::<f64>()) {
            (Ok(found), Ok(right)) => assert!((found - right).abs() <= right * 1e-12, "{row:?}"),
            _ => assert_eq!(found, row[1], "{row:?}"),
        }
    }
}

#[test]
#[ignore = "needs the public data"]
fn sudoku_counts() {
    for row in table("sudoku/counts.tsv") {
        let count = outcome(&format!("sudoku-count {} 1000000", row[0]));
        let solution = outcome(&format!("sudoku {}", row[0]));
        let cells = row[0]
            .bytes()
            .map(|cell| cell.saturating_sub(b'0'))
            .collect::<Vec<_>>();
        let rows = std::array::from_fn(|r| std::array::from_fn(|c| cells[r * 9 + c]));
        match &*row[1] {
            "0" if plain::has_clash(&rows) => assert_eq!([count, solution], ["error", "error"]),
            "0" => assert_eq!([count, solution], ["0", "none"], "{row:?}"),
            right => assert!(count == right && solves(&solution, &row[0]), "{row:?}"),
        }
    }
}

#[test]
#[ignore = "needs the public data"]
fn sudoku_lists() {
    for name in file_names("sudoku")
        .iter()
        .filter(|name| name.ends_with(".txt"))
    {
        let name = format!("sudoku/{name}");
        let text = crate::read(&name);
        let puzzles: Vec<_> = text
            .split_whitespace()
            .filter(|word| word.len() == 81)
            .collect();
        assert_eq!(puzzles.len(), text.lines().count(), "{name}");
        for puzzle in &puzzles {
            assert!(
                solves(&outcome(&format!("sudoku {puzzle}")), puzzle),
                "{puzzle}"
            );
            assert_eq!(
                outcome(&format!("sudoku-count {puzzle} 2")),
                "1",
                "{puzzle}"
            );
        }
        assert_solves_all(&name, &puzzles);
    }
}

#[test]
#[ignore = "needs the public data"]
fn every_form_is_solved() {
    let expected = table("forms/expected.tsv");
    for name in file_names("forms/read") {
        let rows = expected.iter().filter(|row| row[0] == name);
        let puzzles: Vec<_> = rows
            .flat_map(|row| &row[1..])
            .flat_map(|cells| cells.split(' '))
            .collect();
        assert!(!puzzles.is_empty(), "{name}");
        assert_solves_all(&format!("forms/read/{name}"), &puzzles);
    }
}

#[test]
#[ignore = "needs the public data"]
fn every_broken_form_is_refused() {
    for name in file_names("forms/refuse") {
        let path = format!("forms/refuse/{name}");
        // No grid, but a position.
        if name == "pencil-marks.txt" {
            let position: Position = crate::read(&path).parse().unwrap();
            assert_solves_all(&path, &[&position.givens().to_string()]);
            continue;
        }
        // As a sheet it has one reading, which plain text cannot see.
        if name == "sheet-with-spacer-row.csv" {
            let text = std::fs::read_to_string(crate::folder().join(&path)).unwrap();
            let fields = text.lines().skip(2).flat_map(|row| row.split(','));
            let cells: String = fields.map(|field| format!("{field:.<1}")).collect();
            assert_solves_all(&path, &[&cells]);
            continue;
        }
        let (status, output) = run_sudoku_file(&path);
        assert_eq!(status, Some(1), "{name}");
        assert!(
            output.lines().all(|line| line.starts_with("error line ")),
            "{name}: {output}"
        );
    }
}
