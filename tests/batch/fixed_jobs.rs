//! The jobs that ship with the project: `examples/jobs.txt`, and the examples of `--help`.

use pocketgrid::batch::{self, MAX_ANSWER_LEN, MAX_JOB_LEN, Usage};

use crate::{answer, example, oracle};

pub(crate) const JOBS: &str = include_str!("../../examples/jobs.txt");

pub(crate) fn jobs() -> impl Iterator<Item = &'static str> {
    JOBS.lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
}

#[test]
fn every_answer_agrees_with_a_textbook_method() {
    let replies: Vec<_> = batch::replies(JOBS).collect();
    assert_eq!(replies.len(), jobs().count());
    for (job, reply) in jobs().zip(replies) {
        oracle::check(job, &reply.to_string());
    }
}

#[test]
fn every_job_is_in_the_batch_and_the_manual_and_has_a_working_example() {
    let manual = include_str!("../../docs/jobs.md");
    assert_eq!(Usage::ALL.len(), 15);
    for usage in Usage::ALL {
        let uses = jobs().filter(|job| job.split(' ').next() == Some(usage.name()));
        assert!(uses.count() >= 2, "{usage}");
        let row = format!("| `{}` |", usage.to_string().replace('|', "\\|"));
        assert!(manual.contains(&row), "{usage}");
        oracle::check(&example(usage), &answer(&example(usage)));
    }
}

#[test]
fn new_puzzles_have_their_grade() {
    for grade in ["easy", "medium", "hard", "diabolical"] {
        let job = answer(&format!("sudoku-new 3 {grade}")).replace("new", "grade");
        assert_eq!(answer(&job), format!("sudoku-grade {grade}"));
        oracle::check(&job, &answer(&job));
    }
}

#[test]
fn the_longest_job_is_the_largest_pizza() {
    let rows = vec!["A".repeat(50); 50].join("/");
    // A library line: 17 givens leave at most 64 cells with eight false candidates each.
    let cells = format!(":0000:x:{}:{}::", ".".repeat(81), "111 ".repeat(64 * 8));
    let longest = |usage: &Usage| {
        let widest = |word| match word {
            "ROWS" => &rows,
            "CELLS" => &cells,
            "MOVES" => "65535",
            "LIMIT" => "1000000",
            "SEED" => "18446744073709551615",
            "GRADE|TECHNIQUE" | "TECHNIQUE" => "bivalue-universal-grave",
            "[half-turn]" => "half-turn",
            "PIECES" | "SIZE" | "ROW" | "COLUMN" | "TO_ROW" | "TO_COLUMN" => "10",
            _ => usage.name(),
        };
        usage
            .to_string()
            .split(' ')
            .map(widest)
            .collect::<Vec<_>>()
            .join(" ")
            .len()
    };
    assert_eq!(Usage::ALL.iter().map(longest).max(), Some(MAX_JOB_LEN));
}

#[test]
fn the_longest_answer_is_the_empty_grids_candidates() {
    let longest = batch::replies(JOBS)
        .map(|reply| reply.to_string().len())
        .max();
    assert_eq!(longest, Some(MAX_ANSWER_LEN));
}

#[test]
fn each_usage_is_its_own() {
    for (index, usage) in Usage::ALL.iter().enumerate() {
        for (other_index, other) in Usage::ALL.iter().enumerate() {
            assert_eq!(usage == other, index == other_index);
            assert_eq!(usage.summary() == other.summary(), index == other_index);
        }
    }
}
