//! `--steps`.

use crate::{PUZZLE, SOLVED, run};

/// Needs one XY-wing.
const WINGED: &str =
    "7....5..64....3.2...9..745.....5.96...68.........92....1.....3.93....2..2..1..7..";
const SOLUTION: &str =
    "723485196451963827689217453872351964396874512145692378514728639937546281268139745";

#[test]
fn the_steps_fill_every_blank_and_remove_no_digit_of_the_solution() {
    let (status, output, _) = run(
        &["--steps", "--sudoku", "--job", "sudoku-rate", "-"],
        WINGED,
    );
    let (answer, steps) = output.split_once('\n').unwrap();
    assert_eq!((status, answer), (0, "sudoku-rate 4.2 xy-wing"));
    assert!(steps.contains("\n  4.2 xy-wing r8c3<>5: "));

    let mut cells = WINGED.as_bytes().to_vec();
    for step in steps.lines() {
        let (head, why) = step.strip_prefix("  ").unwrap().split_once(": ").unwrap();
        let words: Vec<_> = head.split(' ').collect();
        assert!(words[0] <= "4.2" && words.len() > 2 && !why.is_empty());
        for effect in &words[2..] {
            let [b'r', row, b'c', column, ref sign @ .., digit] = *effect.as_bytes() else {
                panic!("{step}");
            };
            let index = usize::from(row - b'1') * 9 + usize::from(column - b'1');
            match sign {
                b"=" => cells[index] = digit,
                b"<>" => assert_ne!(SOLUTION.as_bytes()[index], digit, "{step}"),
                _ => panic!("{step}"),
            }
        }
    }
    assert_eq!(cells, SOLUTION.as_bytes());
}

#[test]
fn other_jobs_and_errors_have_no_steps() {
    let jobs = format!("sudoku {PUZZLE}\nsudoku-rate {}\npizza A 1", ".".repeat(81));
    assert_eq!(run(&["--steps", "-"], &jobs), run(&["-"], &jobs));
}

#[test]
fn steps_for_puzzles_that_are_not_rated_get_a_note() {
    let note =
        "batch: --steps shows nothing without --job sudoku-rate, sudoku-hint or sudoku-find\n";
    let outcome = run(&["--steps", "--sudoku", "-"], PUZZLE);
    assert_eq!(outcome, (0, SOLVED.to_owned(), note.to_owned()));
}

#[test]
fn a_drawn_step_marks_its_pattern_among_the_candidates() {
    let job = format!("sudoku-rate {WINGED}");
    let (_, output, _) = run(&["--steps", "--draw", "-e", &job], "");
    let picture = "so r8c3 cannot be 5
┌────────────────┬────────────────┬────────────────┐
│ [7]  [2]  [3]  │ [4]  [8]  [5]  │ [1]  [9]  [6]  │
│ [4]  [5]  [1]  │ [9]  [6]  [3]  │ [8]  [2]  [7]  │
│ [6]  [8]  [9]  │ [2]  [1]  [7]  │ [4]  [5]  [3]  │
├────────────────┼────────────────┼────────────────┤
│ 18   [7]  [2]  │ [3]  [5]  14   │ [9]  [6]  148  │
│ 35   [9]  [6]  │ [8]  [7]  14   │ 35   14   [2]  │
│ 1358 [4]  ~5*8 │ [6]  [9]  [2]  │ 35   [7]  ^1^8 │
├────────────────┼────────────────┼────────────────┤
│ 58   [1]  4578 │ 57   [2]  89   │ [6]  [3]  459  │
│ [9]  [3]  -578 │ 57   [4]  [6]  │ [2]  18   *1~5 │
│ [2]  [6]  458  │ [1]  [3]  89   │ [7]  48   459  │
└────────────────┴────────────────┴────────────────┘
- removed  ^ pivot  ~ end  * pattern";
    assert!(output.contains(picture), "{output}");
    let blanks = WINGED.matches('.').count();
    assert_eq!(output.matches("\n+ placed").count(), blanks);
}

/// Its first digit rests on a proof by cases, which the answer's one line has no room for.
const DEEP: &str =
    "...4..3795.3.6981....3.1.56....1..25...6.31.8..1.2..63.2....5.7....3.6..4..5....1";

/// Its first digit needs one removal.
const POINTED: &str =
    "2..963871836147952791528463.23.5.71...731452.1...7.63.3.....1.7.72..13...1.73.28.";
/// Needs chains.
const CHAINED: &str =
    "4...7..2...15......6...9.....5....4.7.......681....5....4....9.....28..369...31..";

/// The lines that follow the answer to `job`.
fn steps(flags: &[&str], job: &str) -> Vec<String> {
    let (status, output, _) = run(&[flags, &["--steps", "-e", job]].concat(), "");
    assert_eq!(status, 0, "{output}");
    output.lines().skip(1).map(String::from).collect()
}

#[test]
fn a_hint_is_followed_by_whole_steps_of_the_solve_up_to_its_digit() {
    // It starts with an X-wing and a chain, of which the digit needs neither.
    let job = format!("sudoku-hint {DEEP}");
    let [step] = &steps(&[], &job)[..] else {
        panic!()
    };
    assert!(steps(&[], &format!("sudoku-rate {DEEP}")).contains(step));
    assert_eq!(step.matches(" if ").count(), 3, "{step}");

    let job = format!("sudoku-hint {POINTED}");
    let needed = steps(&[], &job);
    let heads: Vec<_> = needed
        .iter()
        .map(|step| step.split(": ").next().unwrap())
        .collect();
    assert!(
        matches!(heads[..], [first, last] if first.ends_with("r7c5<>8") && last.ends_with("r8c5=8"))
    );
    let frames = steps(&["--draw"], &job)
        .into_iter()
        .filter(|line| line.starts_with('┌'));
    assert_eq!(frames.count(), needed.len() + 1);
}

#[test]
fn steps_go_on_from_the_marks() {
    for job in ["sudoku-hint", "sudoku-rate"] {
        let steps = steps(&[], &format!("{job} {WINGED}:583"));
        assert!(!steps.is_empty() && !steps.concat().contains("r8c3<>5"));
    }
    let job = format!("sudoku-hint 53+4{}", &PUZZLE[3..]);
    assert!(run(&["--draw", "-e", &job], "").1.contains("│[5][3] 4 │"));
}

#[test]
fn eureka_replaces_the_sentences_of_chains_and_no_others() {
    let job = format!("sudoku-rate {CHAINED}");
    let (worded, noted) = (steps(&[], &job), steps(&["--eureka"], &job));
    assert_eq!(worded.len(), noted.len());
    let changed: Vec<_> = worded.iter().zip(&noted).filter(|(a, b)| a != b).collect();
    assert!(!changed.is_empty() && changed.len() < worded.len());
    for (worded, noted) in changed {
        let (head, chain) = noted.split_once(": (").unwrap();
        let conclusion = head.trim().splitn(3, ' ').last().unwrap();
        assert!(worded.starts_with(head) && chain.ends_with(&format!(" => {conclusion}")));
    }
}

#[test]
fn a_found_step_is_shown_and_drawn_once() {
    let job = format!("sudoku-find pointing {PUZZLE}");
    let [step] = &steps(&[], &job)[..] else {
        panic!()
    };
    assert!(step.starts_with("  2.6 pointing "), "{step}");
    for flags in [&["--draw"][..], &["--draw", "--steps"]] {
        let (_, output, _) = run(&[flags, &["-e", &job]].concat(), "");
        assert_eq!(output.matches("\n- removed").count(), 1, "{output}");
    }
}
