//! Every link of every linear chain holds, and other steps have no Eureka notation.

use std::collections::BTreeSet;

use pocketgrid::sudoku::{Grade, Link, Puzzle, Step, Symmetry, Technique, TechniqueSet, Tutor};

use super::chain_checker::check;

const LINEAR: TechniqueSet = {
    use Technique::*;
    TechniqueSet::of(&[
        XCycle,
        YCycle,
        XChain,
        Cycle,
        ForcingChain,
        WWing,
        XyChain,
        RemotePair,
    ])
};

/// Checks each step of a solve, and gives the chains with their candidates.
fn chains(puzzle: &Puzzle, techniques: TechniqueSet) -> Vec<(Technique, String, String)> {
    let (mut tutor, mut chains) = (Tutor::new(), Vec::new());
    tutor.limit(techniques);
    tutor.load(puzzle);
    while let Step::Solution(lesson) = tutor.step(u32::MAX) {
        let technique = lesson.hint().technique();
        assert_eq!(
            lesson.eureka().is_some(),
            LINEAR.contains(technique),
            "{lesson}"
        );
        let Some(eureka) = lesson.eureka() else {
            continue;
        };
        let (text, groups) = (eureka.to_string(), lesson.candidates().to_string());
        assert_eq!(check(&text, &groups), Ok(()), "{text}\n{groups}");
        let links = lesson.statements().filter(|it| it.link() != Link::Assumed);
        let (chain, results) = text.split_once(" => ").unwrap();
        assert_eq!(chain.matches(['=', '-']).count(), links.count(), "{text}");
        let effects = lesson.hint().removals().len().max(1);
        assert_eq!(results.split(' ').count(), effects, "{text}");
        chains.push((technique, text, groups));
    }
    chains
}

fn diabolical(seed: u64) -> Puzzle {
    Puzzle::generate(seed, Grade::Diabolical, Symmetry::None)
}

#[test]
fn every_link_holds() {
    let basic: TechniqueSet = (TechniqueSet::RATED.iter())
        .filter(|&technique| technique <= Technique::HiddenPair)
        .collect();
    let mut all = Vec::new();
    for puzzle in (0..40).map(diabolical) {
        all.extend(chains(&puzzle, TechniqueSet::RATED));
        // Simpler steps come before most of these in a rated solve.
        for technique in LINEAR.iter() {
            all.extend(chains(&puzzle, basic | technique.into()));
        }
    }
    // Remote pairs turn up late in a game.
    for seed in 0..30 {
        let puzzle = Puzzle::generate(seed, Grade::Hard, Symmetry::None);
        let mut grid = puzzle.givens();
        for (cell, digit) in puzzle.hints().filter_map(|hint| hint.placement()) {
            grid.set(cell, Some(digit));
            all.extend(chains(
                &Puzzle::new(&grid).unwrap(),
                Technique::RemotePair.into(),
            ));
        }
    }
    // Here a chain comes back to its start, and so places a digit.
    let puzzle = Puzzle::generate(15, Grade::Easy, Symmetry::None);
    all.extend(chains(&puzzle, Technique::XChain.into()));

    let seen: BTreeSet<_> = all.iter().map(|chain| chain.0).collect();
    assert_eq!(seen, LINEAR.iter().collect());
    let has = |part: fn(&str) -> bool| all.iter().any(|chain| part(&chain.1));
    assert!(has(|text| !text.contains("<>")), "no chain places a digit");
    assert!(has(|text| text
        .split('(')
        .any(|node| node.get(1..2) == Some("-"))));
}

#[test]
fn the_checker_notices_a_changed_link_or_result() {
    let (mut changed, mut refused) = (0, 0);
    let all = (0..8).flat_map(|seed| chains(&diabolical(seed), TechniqueSet::RATED));
    for (_, text, groups) in all {
        for (at, byte) in text.bytes().enumerate() {
            let other = match byte {
                b'=' => "-",
                b'-' => "=",
                b'1' => "9",
                b'2'..=b'9' => "1",
                _ => continue,
            };
            let wrong = format!("{}{other}{}", &text[..at], &text[at + 1..]);
            let is_refused = check(&wrong, &groups).is_err();
            assert!(is_refused || byte.is_ascii_digit(), "{wrong}");
            (changed, refused) = (changed + 1, refused + usize::from(is_refused));
        }
    }
    // Another digit may happen to give another true result.
    assert!(
        changed > 500 && refused * 100 >= changed * 98,
        "{refused} of {changed}"
    );
}

#[test]
fn the_checker_wants_just_two_places_for_a_strong_link() {
    let w_wing = "(5=9)r1c1-(9)r1c3=(9)r4c3-(9=5)r4c2 => r5c1<>5";
    let mut groups = ["1"; 81];
    for (cell, group) in [(0, "59"), (2, "29"), (29, "39"), (28, "59"), (36, "45")] {
        groups[cell] = group;
    }
    assert_eq!(check(w_wing, &groups.join(" ")), Ok(()));
    for (cell, group, link) in [(74, "19", 3), (0, "159", 1)] {
        let mut groups = groups;
        groups[cell] = group;
        let fault = format!("link {link} does not hold");
        assert_eq!(check(w_wing, &groups.join(" ")), Err(fault));
    }
}
