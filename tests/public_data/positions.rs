//! Positions as other programs write them, and the finders against HoDoKu's regression library.

#[path = "../sudoku/notation/chain_checker.rs"]
mod chain_checker;

use pocketgrid::batch::{Job, Value};
use pocketgrid::sudoku::{Position, Puzzle, Step, Tutor};

use crate::logic::assert_sound;

/// Our names, with their codes in the library. A fifth digit or a suffix marks a variant.
const CODES: [(&str, &[&str]); 16] = [
    ("hidden-pair", &["0210"]),
    ("hidden-triple", &["0211"]),
    ("x-wing", &["0300"]),
    ("swordfish", &["0301"]),
    ("jellyfish", &["0302"]),
    ("finned-x-wing", &["0310", "0320"]),
    ("finned-swordfish", &["0311", "0321"]),
    ("finned-jellyfish", &["0312", "0322"]),
    ("skyscraper", &["0400"]),
    ("two-string-kite", &["0401"]),
    ("empty-rectangle", &["0402"]),
    ("xy-chain", &["0702"]),
    ("remote-pair", &["0703"]),
    ("xy-wing", &["0800"]),
    ("xyz-wing", &["0801"]),
    ("w-wing", &["0803"]),
];

fn position(name: &str) -> Position {
    crate::read(name).parse().expect(name)
}

#[test]
#[ignore = "needs the public data"]
fn one_position_is_read_from_six_forms() {
    let groups = crate::read("positions/groups.txt");
    for name in [
        "framed",
        "groups",
        "library-line",
        "short-line",
        "sukaku",
        "with-a-step",
    ] {
        let candidates = position(&format!("positions/{name}.txt")).candidates();
        assert_eq!(candidates.to_string(), groups.trim(), "{name}");
    }
    let line = crate::read("positions/library-line.txt");
    let sorted = |line: &str| {
        let mut parts = Vec::from_iter(line.trim().split([':', ' ']).map(String::from));
        parts.sort();
        parts
    };
    assert_eq!(
        sorted(&position("positions/short-line.txt").to_string()),
        sorted(&line)
    );

    let bare = "forms/refuse/pencil-marks.txt";
    let groups = Vec::from_iter(crate::read(bare).split_whitespace().map(String::from));
    assert_eq!(position(bare).candidates().to_string(), groups.join(" "));
}

#[test]
#[ignore = "needs the public data"]
fn every_library_line_is_read_and_no_step_from_it_is_false() {
    let (library, mut tutor) = (crate::read("reglib.txt"), Tutor::new());
    let mut lengths = Vec::new();
    assert_eq!(library.lines().count(), 582);
    for line in library.lines() {
        let position: Position = line.parse().expect(line);
        assert_eq!(position.to_string().parse(), Ok(position));
        let puzzle = Puzzle::new(&position.givens()).expect(line);
        tutor.load_position(&puzzle, &position).expect(line);
        while let Step::Solution(lesson) = tutor.step(u32::MAX) {
            assert_sound(lesson.hint(), &puzzle);
            if let Some(chain) = lesson.eureka().map(|eureka| eureka.to_string()) {
                let groups = lesson.candidates().to_string();
                assert_eq!(
                    chain_checker::check(&chain, &groups),
                    Ok(()),
                    "{chain}\n{groups}"
                );
                lengths.push(chain.len());
            }
        }
    }
    lengths.sort_unstable();
    assert!(lengths.len() > 100);
    println!(
        "{} chains, median {} characters",
        lengths.len(),
        lengths[lengths.len() / 2]
    );
}

/// Whether `sudoku-find` gives a step, which must be true.
fn finds(technique: &str, line: &str) -> bool {
    let job: Job = format!("sudoku-find {technique} {line}")
        .parse()
        .expect(line);
    let answer = job.run().expect(line);
    let Value::Step(finding) = answer.value() else {
        return false;
    };
    let (lesson, position) = (finding.lesson(), job.position().unwrap());
    assert_eq!(lesson.hint().technique().name(), technique);
    assert_eq!(lesson.candidates(), &position.candidates());
    assert_sound(lesson.hint(), &Puzzle::new(&position.givens()).unwrap());
    if let Some(chain) = lesson.eureka() {
        let groups = position.candidates().to_string();
        assert_eq!(
            chain_checker::check(&chain.to_string(), &groups),
            Ok(()),
            "{chain}"
        );
    }
    true
}

/// With `--nocapture`, prints the counts and each miss. Variants are shown, but need not be found.
#[test]
#[ignore = "needs the public data"]
fn each_named_technique_is_found_where_the_library_has_it() {
    let (library, mut short) = (crate::read("reglib.txt"), Vec::<&str>::new());
    for (technique, codes) in CODES {
        for code in codes {
            let [mut all, mut found] = [[0; 2]; 2];
            for line in library.lines().filter(|line| line[1..].starts_with(code)) {
                let kind = usize::from(!line[5..].starts_with(':'));
                all[kind] += 1;
                match finds(technique, line) {
                    true => found[kind] += 1,
                    false => println!("missed {line}"),
                }
            }
            println!(
                "{technique} {code}: {} of {}, variants {} of {}",
                found[0], all[0], found[1], all[1]
            );
            short.extend((all[0] == 0 || found[0] * 100 < all[0] * 97).then_some(*code));
        }
    }
    assert!(short.is_empty(), "{short:?}");
}
