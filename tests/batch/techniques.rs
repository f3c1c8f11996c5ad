//! The jobs that name a technique.

use std::collections::BTreeSet;

use pocketgrid::batch::{Job, MAX_ANSWER_LEN, Value, Worker};
use pocketgrid::sudoku::{Grade, Position, Puzzle, Step, Symmetry, Technique, Tutor};

use crate::oracle;
use crate::{PUZZLE, answer};

/// 81 groups in which the next step takes more words than a line has.
fn before_a_long_proof() -> String {
    let grid = "........15..2.9....3.65..2...8....7....93...24.....95...45.36...6..92.....58.6...";
    let mut tutor = Tutor::new();
    tutor.load(&Puzzle::new(&grid.parse().unwrap()).unwrap());
    while let Step::Solution(lesson) = tutor.step(u32::MAX) {
        if lesson.to_string().len() > MAX_ANSWER_LEN {
            return lesson.candidates().to_string();
        }
    }
    panic!("every proof is short");
}

#[test]
fn a_found_step_is_true_and_of_its_technique_and_says_what_it_leaves_out() {
    let (mut found, mut cut) = (BTreeSet::new(), 0);
    let stuck = (0..12).map(|seed| {
        let puzzle = Puzzle::generate(seed, Grade::Diabolical, Symmetry::None);
        let mut grid = puzzle.givens();
        for (cell, digit) in puzzle.hints().filter_map(|hint| hint.placement()) {
            grid.set(cell, Some(digit));
        }
        grid.to_string()
    });
    for cells in stuck.chain([before_a_long_proof()]) {
        for technique in Technique::ALL {
            let line = format!("sudoku-find {technique} {cells}");
            let result = line.parse::<Job>().unwrap().run().unwrap();
            let text = result.to_string();
            let digits = cells.parse::<Position>().unwrap().grid();
            oracle::check(&format!("sudoku-find {technique} {digits}"), &text);
            assert!(text.len() <= MAX_ANSWER_LEN, "{text}");
            let Value::Step(finding) = result.value() else {
                continue;
            };
            let (lesson, why) = (finding.lesson(), text.split_once(": ").unwrap().1);
            if why != lesson.to_string() {
                let (sentence, count) = (lesson.hint(), lesson.statements().len());
                assert_eq!(
                    why,
                    format!("{sentence} (its {count} statements do not fit this line)")
                );
                assert!(text.len() - why.len() + lesson.to_string().len() > MAX_ANSWER_LEN);
                cut += 1;
            }
            found.insert(technique);
        }
    }
    assert!(found.len() >= 35 && cut > 0, "{found:?} {cut}");
}

#[test]
fn a_step_is_found_though_simpler_ones_are_there() {
    assert_eq!(
        answer(&format!("sudoku-find POINTING {PUZZLE}")),
        "sudoku-find pointing r9c1<>2 r9c2<>2 r9c3<>2: the 2 of box 8 must be in row 9, so r9c1, \
         r9c2 and r9c3 cannot be 2"
    );
    assert_eq!(
        answer(&format!("sudoku-find last-cell {PUZZLE}")),
        "sudoku-find none"
    );
}

#[test]
fn a_wrong_name_is_refused() {
    let refusal = answer(&format!("sudoku-find z-wing {PUZZLE}"));
    assert!(refusal.starts_with("error: technique is 'z-wing', but a technique has a name such"));
    assert_eq!(
        answer("sudoku-new 1 easy mirror"),
        "error: 'mirror' follows the last argument: write sudoku-new SEED GRADE|TECHNIQUE [half-turn]"
    );
}

fn is_symmetric(cells: &str) -> bool {
    let blanks = || cells.chars().map(|cell| cell == '.');
    blanks().eq(blanks().rev())
}

#[test]
fn half_turn_makes_the_clues_of_a_grade_symmetric() {
    for &grade in Grade::ALL.iter() {
        let givens = Puzzle::generate(5, grade, Symmetry::HalfTurn).to_string();
        assert!(is_symmetric(&givens));
        for ending in ["half-turn", ", symmetry = Half-Turn"] {
            let line = format!("sudoku-new 5 {grade} {ending}");
            assert_eq!(answer(&line), format!("sudoku-new {givens}"));
        }
    }
}

#[test]
fn a_puzzle_for_a_technique_is_rated_by_it() {
    for technique in [
        "hidden-single",
        "pointing",
        "Naked-Pair",
        "xy-wing",
        "w-wing",
    ] {
        for ending in ["", " half-turn"] {
            let line = format!("sudoku-new 2 {technique}{ending}");
            let made = answer(&line);
            oracle::check(&line, &made);
            let cells = made.strip_prefix("sudoku-new ").unwrap();
            assert_eq!(is_symmetric(cells), !ending.is_empty(), "{made}");
            let rated = answer(&format!("sudoku-rate {cells}"));
            assert!(
                rated.ends_with(&format!(" {}", technique.to_lowercase())),
                "{line}: {rated}"
            );
        }
    }
}

#[test]
fn a_technique_that_is_never_the_hardest_is_refused_at_once() {
    let mut worker = Worker::new();
    worker.load(&"sudoku-new 1 technique=finned-x-wing".parse().unwrap());
    let refusal = worker.step(1).unwrap().unwrap_err().to_string();
    assert!(
        refusal.contains("finned-x-wing") && refusal.contains("never"),
        "{refusal}"
    );
}
