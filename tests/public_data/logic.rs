//! Hints, grades and ratings on the public lists.

use pocketgrid::sudoku::{Cell, Digit, Game, Grade, Hint, Marks, Puzzle, Step, Tutor};

/// Every puzzle with one solution in a list, whatever else its lines hold.
fn puzzles(list: &str) -> Vec<Puzzle> {
    let text = crate::read(&format!("sudoku/{list}"));
    text.lines().filter_map(puzzle).collect()
}

fn puzzle(line: &str) -> Option<Puzzle> {
    let grid = line.split_whitespace().find_map(|word| word.parse().ok())?;
    Puzzle::new(&grid).ok()
}

fn tenths(rating: &str) -> u8 {
    (rating.parse::<f32>().unwrap() * 10.0).round() as u8
}

/// The puzzles of both rated lists, each with its published rating in tenths.
fn rated() -> Vec<(Puzzle, u8)> {
    let text = crate::read("sudoku/rated.txt") + &crate::read("sudoku/rated-evenly.txt");
    let entry = |line: &str| Some((puzzle(line)?, tenths(line.split_whitespace().last()?)));
    let rated: Vec<_> = text.lines().map(|line| entry(line).unwrap()).collect();
    assert!(rated.len() > 1700);
    rated
}

pub(crate) fn assert_sound(hint: &Hint, puzzle: &Puzzle) {
    let is_true = |(cell, digit)| puzzle.solution().get(cell) == Some(digit);
    let is_sound = match hint.placement() {
        Some(placement) => is_true(placement),
        None => hint.removals().len() > 0 && !hint.removals().any(is_true),
    };
    assert!(is_sound, "{puzzle}: {hint}");
}

/// The tutor's rating in tenths, with every step checked on the way.
fn rate(puzzle: &Puzzle) -> Option<u8> {
    let mut tutor = Tutor::new();
    tutor.load(puzzle);
    while let Step::Solution(lesson) = tutor.step(u32::MAX) {
        assert_sound(lesson.hint(), puzzle);
    }
    Some(tutor.rating()?.tenths())
}

#[test]
#[ignore = "needs the public data"]
fn every_step_agrees_with_the_solution() {
    for (list, at_least) in [
        ("euler50.txt", 50),
        ("top95.txt", 95),
        ("top1465.txt", 1465),
        ("hardest.txt", 375),
        ("clue17.txt", 500),
        ("counts.tsv", 1),
    ] {
        let puzzles = puzzles(list);
        assert!(puzzles.len() >= at_least, "{list}");
        for puzzle in &puzzles {
            puzzle.hints().for_each(|hint| assert_sound(&hint, puzzle));
        }
        for puzzle in puzzles.iter().take(100) {
            rate(puzzle);
        }
    }
}

#[test]
#[ignore = "needs the public data"]
fn grades_match_the_published_bands() {
    let [mut all, mut agreed] = [[0; 4]; 2];
    for (puzzle, published) in rated() {
        let band = [15, 25, 50].partition_point(|&start| start <= published);
        all[band] += 1;
        agreed[band] += u32::from(puzzle.grade() == Grade::ALL[band]);
    }
    println!("grades: {agreed:?} of {all:?}");
    assert!((0..4).all(|band| all[band] >= 250 && agreed[band] * 100 >= all[band] * 99));
}

/// With `--nocapture`, prints the table in `docs/tutor.md`.
#[test]
#[ignore = "needs the public data"]
fn ratings_match_the_published_ones() {
    let rated = rated();
    for (name, band, percent_exact, percent_near) in [
        ("below 4.0", 0..40, 99, 99),
        ("4.0 to 4.9", 40..50, 95, 95),
        ("5.0 to 8.9", 50..90, 90, 95),
    ] {
        let errors: Vec<u8> = (rated.iter())
            .filter(|(_, published)| band.contains(published))
            .map(|(puzzle, published)| rate(puzzle).expect("logic ran out").abs_diff(*published))
            .collect();
        let within = |tenths| errors.iter().filter(|&&error| error <= tenths).count();
        let (all, exact, near) = (errors.len(), within(0), within(3));
        println!("| {name} | {all} | {exact} | {near} |");
        assert!(
            all > 100 && exact * 100 >= all * percent_exact && near * 100 >= all * percent_near
        );
    }
}

/// Each position becomes a game whose marks are its candidates.
#[test]
#[ignore = "needs the public data"]
fn next_steps_rate_as_the_published_ones() {
    let text = crate::read("sudoku/steps.tsv");
    let (mut all, mut exact) = (0, 0);
    for line in text.lines().skip(1) {
        let [published, _, _, digits, candidates] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}");
        };
        let puzzle = puzzle(digits).unwrap();
        let mut game = Game::new(&puzzle);
        for (cell, marks) in Cell::all().zip(candidates.split(' ')) {
            let digits = marks.bytes().filter_map(|byte| Digit::new(byte - b'0'));
            if puzzle.givens().get(cell).is_none() {
                game.set_marks(cell, digits.collect()).unwrap();
            }
        }
        let mut tutor = Tutor::new();
        tutor.load_game(&game, Marks::Complete).unwrap();
        if let Step::Solution(lesson) = tutor.step(u32::MAX) {
            assert_sound(lesson.hint(), &puzzle);
            exact += u32::from(lesson.hint().rating().tenths() == tenths(published));
        }
        all += 1;
    }
    println!("steps: {exact} of {all}");
    assert!(all > 500 && exact * 100 >= all * 95);
}
