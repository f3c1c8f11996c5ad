//! The jobs that the tutor answers.

use pocketgrid::batch::{Job, MAX_ANSWER_LEN, Value};

use crate::oracle::{self, RATED};
use crate::{SOLUTION, answer};

/// Arto Inkala's puzzle of 2012, which takes nested chains.
const FAR_BEYOND: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// Enters hint after hint, as read from the answer lines, and gives the lines.
fn play(cells: &str) -> Vec<String> {
    let mut job = format!("sudoku-hint {cells}");
    let mut hints = Vec::new();
    loop {
        let hint = answer(&job);
        oracle::check(&job, &hint);
        assert!(hint.len() <= MAX_ANSWER_LEN, "{hint}");
        let Some(place) = hint.split(' ').nth(2) else {
            assert_eq!(hint, "sudoku-hint solved", "{job}");
            return hints;
        };
        let [row, column] = [1, 3].map(|at| usize::from(place.as_bytes()[at] - b'1'));
        let at = "sudoku-hint ".len() + row * 9 + column;
        job.replace_range(at..=at, &place[5..6]);
        hints.push(hint);
    }
}

#[test]
fn entering_hint_after_hint_wins() {
    let hard = (0..12)
        .chain([131])
        .map(|seed| format!("sudoku-new {seed} hard"));
    let diabolical = (0..4).map(|seed| format!("sudoku-new {seed} diabolical"));
    let made = hard
        .chain(diabolical)
        .map(|job| answer(&job).replace("sudoku-new ", ""));
    let rated = RATED.iter().map(|(cells, _)| cells.to_string());
    let hints: Vec<String> = made.chain(rated).flat_map(|cells| play(&cells)).collect();

    let is_single = |hint: &&String| {
        let technique = hint.split(' ').nth(1).unwrap();
        ["last-cell", "hidden-single", "naked-single"].contains(&technique)
    };
    // A single stands alone, and what only removes candidates leads up to one.
    assert!(
        hints
            .iter()
            .filter(is_single)
            .all(|hint| !hint.contains("; then "))
    );
    assert!(hints.iter().filter(|hint| hint.contains("; then ")).count() >= 12);
    assert!(hints.iter().any(|hint| hint.contains("forcing-chain")));
}

#[test]
fn ratings_are_the_published_ones() {
    for (cells, published) in RATED {
        let job: Job = format!("sudoku-rate {cells}").parse().unwrap();
        let found = job.run().unwrap();
        let Value::Rating(rating, technique) = found.value() else {
            panic!("{found}");
        };
        assert_eq!(rating.tenths().to_string(), published.replace('.', ""));
        assert_eq!(
            found.to_string(),
            format!("sudoku-rate {published} {}", technique.name())
        );
    }
    assert_eq!(
        answer(&format!("sudoku-rate {}", RATED[4].0)),
        "sudoku-rate 7.2 forcing-chain"
    );
}

#[test]
fn logic_says_where_it_has_nothing_to_do_or_runs_out() {
    assert_eq!(
        answer(&format!("sudoku-rate {SOLUTION}")),
        "sudoku-rate solved"
    );
    assert_eq!(
        answer(&format!("sudoku-rate {FAR_BEYOND}")),
        "sudoku-rate beyond"
    );
    assert_eq!(
        answer(&format!("sudoku-hint {FAR_BEYOND}")),
        "sudoku-hint none"
    );
}
