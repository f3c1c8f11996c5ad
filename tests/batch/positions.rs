//! Jobs on a position, with the player's entries and marks.

use pocketgrid::batch::{Job, Usage};
use pocketgrid::sudoku::{Candidates, Position};

use crate::oracle::RATED;
use crate::{PUZZLE, SOLUTION, answer};

const LOGIC: [&str; 6] = [
    "sudoku CELLS",
    "sudoku-count CELLS 2",
    "sudoku-hint CELLS",
    "sudoku-grade CELLS",
    "sudoku-rate CELLS",
    "sudoku-find x-wing CELLS",
];

/// The one-line forms of a short line, which is first.
fn forms(short: &str) -> [String; 4] {
    let groups = short.parse::<Position>().unwrap().candidates().to_string();
    let nine = |group: &str| -> String {
        let mark = |digit| if group.contains(digit) { digit } else { '.' };
        ('1'..='9').map(mark).collect()
    };
    let sukaku = groups.split(' ').map(nine).collect();
    [short.into(), format!(":0000:x:{short}::"), groups, sukaku]
}

#[test]
fn every_form_is_taken_wherever_cells_are() {
    for cells in forms(&format!("{PUZZLE}:113 214")) {
        for (line, expected) in [
            ("sudoku CELLS", format!("sudoku {SOLUTION}")),
            ("sudoku,CELLS,, # mine", format!("sudoku {SOLUTION}")),
            ("sudoku cells = \"CELLS\"", format!("sudoku {SOLUTION}")),
            ("sudoku-grade grid=CELLS", "sudoku-grade easy".into()),
            ("sudoku-count CELLS 2", "sudoku-count 1".into()),
            ("sudoku-count CELLS;100;", "sudoku-count 1".into()),
            ("sudoku-count 'CELLS' 2", "sudoku-count 1".into()),
            ("sudoku-count CELLS, limit = 2", "sudoku-count 1".into()),
        ] {
            let line = line.replace("CELLS", &cells);
            assert_eq!(answer(&line), expected, "{line}");
        }
        let candidates = answer(&format!("sudoku-candidates {cells}"));
        assert!(candidates.starts_with("sudoku-candidates 5 3 24 6 7 2468 "));
        assert_eq!(answer(&candidates), candidates);
        assert!(answer(&format!("sudoku-count {cells} 0")).starts_with("error: limit is '0'"));
    }
    for cells in &forms(&format!("{PUZZLE}:113 214"))[1..] {
        let missing = answer(&format!("sudoku-count {cells}"));
        assert!(missing.starts_with("error: limit is missing"), "{missing}");
    }
}

#[test]
fn logic_goes_on_from_the_marks() {
    // With only true marks left, a puzzle rated 8.3 takes nothing but singles.
    let givens = RATED[5].0.parse().unwrap();
    let (allowed, solution) = (
        Candidates::new(&givens).to_string(),
        givens.solve().unwrap(),
    );
    let mut deleted = Vec::new();
    for ((at, group), truth) in allowed
        .split(' ')
        .enumerate()
        .zip(solution.to_string().chars())
    {
        let false_ones = group.chars().filter(|&digit| digit != truth);
        deleted.extend(false_ones.map(|digit| format!("{digit}{}{}", at / 9 + 1, at % 9 + 1)));
    }
    let short = format!("{givens}:{}", deleted.join(" "));
    assert_eq!(
        answer(&format!("sudoku-rate {short}")),
        "sudoku-rate 1.2 hidden-single"
    );
    assert_eq!(
        answer(&format!("sudoku-grade {short}")),
        "sudoku-grade diabolical"
    );
    let propagated = answer(&format!("sudoku-propagate {short}")).replace(' ', "");
    assert_eq!(propagated, format!("sudoku-propagate{solution}"));

    // The pointing 8 of box 7 need not be told to a player who has seen it.
    let grid = "2..963871836147952791528463.23.5.71...731452.1...7.63.3.....1.7.72..13...1.73.28.";
    assert!(answer(&format!("sudoku-hint {grid}")).starts_with("sudoku-hint pointing r8c5=8"));
    for cells in forms(&format!("{grid}:874 875")) {
        assert_eq!(
            answer(&format!("sudoku-hint {cells}")),
            "sudoku-hint hidden-single r8c5=8: the only place for 8 in column 5 is r8c5"
        );
    }
}

#[test]
fn a_mistake_is_an_error_that_names_its_cell() {
    let erased = forms(&format!("{PUZZLE}:413"));
    let erased = erased.map(|it| (it, "4 is still possible in r1c3, but its mark is missing"));
    // The 5 clashes too.
    let wrong = [
        (format!("53+1{}:", &PUZZLE[3..]), "the 1 in r1c3 is wrong"),
        (format!("53+5{}:", &PUZZLE[3..]), "the 5 in r1c3 is wrong"),
    ];
    for (cells, cause) in erased.iter().chain(&wrong) {
        for job in LOGIC {
            assert_eq!(
                answer(&job.replace("CELLS", cells)),
                format!("error: {cause}")
            );
        }
    }
    let (erased, clashing) = (&erased[0].0, &wrong[1].0);
    assert!(
        answer(&format!("sudoku-candidates {erased}")).starts_with("sudoku-candidates 5 3 12 ")
    );
    assert_eq!(
        answer(&format!("sudoku-propagate {erased}")),
        "sudoku-propagate none"
    );
    assert_eq!(
        answer(&format!("sudoku-candidates {clashing}")),
        "error: 5 is twice in row 1 (r1c1 and r1c3)"
    );
}

#[test]
fn the_givens_alone_must_be_a_puzzle() {
    let entered: String = SOLUTION.chars().flat_map(|digit| ['+', digit]).collect();
    let entered = format!("{entered}:");
    let all_marks = ["123456789"; 81].join(" ");
    for cells in [&entered, &all_marks] {
        for job in LOGIC {
            let refusal = answer(&job.replace("CELLS", cells));
            assert!(refusal.starts_with("error: the givens alone have more than one solution"));
        }
    }
    for job in ["sudoku-candidates", "sudoku-propagate"] {
        assert_eq!(
            answer(&format!("{job} {all_marks}")),
            format!("{job} {all_marks}")
        );
    }

    let unsolvable = format!("531{}:", &PUZZLE[3..]);
    let answers = LOGIC.map(|job| answer(&job.replace("CELLS", &unsolvable)));
    assert_eq!(answers[..2], ["sudoku none", "sudoku-count 0"]);
    assert_eq!(answers[2..], ["error: the grid has no solution"; 4]);
    for job in LOGIC {
        let clash = answer(&job.replace("CELLS", &format!("55{}:", &PUZZLE[2..])));
        assert_eq!(clash, "error: 5 is twice in row 1 (r1c1 and r1c2)");
    }
}

#[test]
fn a_finished_game_is_solved() {
    let cell = |(given, digit)| {
        if given == '.' {
            format!("+{digit}")
        } else {
            format!("{digit}")
        }
    };
    let cells: String = PUZZLE.chars().zip(SOLUTION.chars()).map(cell).collect();
    assert_eq!(
        answer(&format!("sudoku-hint {cells}:")),
        "sudoku-hint solved"
    );
    assert_eq!(
        answer(&format!("sudoku-rate {cells}:")),
        "sudoku-rate solved"
    );
    assert_eq!(
        answer(&format!("sudoku-find last-cell {cells}:")),
        "sudoku-find none"
    );
}

#[test]
fn a_damaged_position_is_refused_as_one_and_a_damaged_grid_as_a_grid() {
    let [short, _, groups, sukaku] = forms(&format!("{PUZZLE}:113"));
    let spaced: String = PUZZLE.chars().flat_map(|cell| [cell, ' ']).collect();
    for (cells, cause) in [
        (&*format!("{short} 2"), "deleted candidate 2 "),
        (&groups[2..], "80 groups"),
        (&sukaku[1..], "728 characters"),
        ("S9B0a0b", "SudokuWiki's packed form"),
        (
            "https://example.org/sudoku.htm?bd=S9B0a0b",
            "SudokuWiki's packed form",
        ),
        (
            &spaced.replacen('7', "77", 1),
            "group 5 of the 81 cells has 2",
        ),
        (
            &spaced.replacen('7', "77", 1).replace('.', "-"),
            "group 5 of the 81 cells has 2",
        ),
    ] {
        let refusal = answer(&format!("sudoku-candidates {cells}"));
        assert!(refusal.starts_with(&format!("error: {cause}")), "{refusal}");
    }
}

#[test]
fn a_job_on_a_position_is_answered_as_its_line_is() {
    let position: Position = format!("53+4{}:214", &PUZZLE[3..]).parse().unwrap();
    for usage in Usage::ALL {
        let job = Job::on_position(usage.kind(), &position);
        assert_eq!(
            job.is_some(),
            usage.to_string() == format!("{} CELLS", usage.name())
        );
        if let Some(job) = job {
            let parsed: Job = format!("{} {position}", usage.name()).parse().unwrap();
            assert_eq!(
                (job.run(), job.arguments()),
                (parsed.run(), parsed.arguments())
            );
            assert_eq!((job.position(), job.grid()), (Some(position), None));
        }
    }
    let grid = PUZZLE.parse().unwrap();
    assert_eq!(Job::sudoku(&grid).position(), Some(Position::new(&grid)));
}
