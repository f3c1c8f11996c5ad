//! Hints and grades on the public lists.

use pocketgrid::sudoku::{Grade, Puzzle};

const GRADES: [Grade; 4] = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Diabolical];

/// Every puzzle with one solution in a list, whatever else its lines hold.
fn puzzles(list: &str) -> Vec<Puzzle> {
    let text = crate::read(&format!("sudoku/{list}"));
    let grid = |line: &str| line.split_whitespace().find_map(|word| word.parse().ok());
    let grids = text.lines().filter_map(grid);
    grids.filter_map(|grid| Puzzle::new(&grid).ok()).collect()
}

#[test]
#[ignore = "needs the public data"]
fn every_hint_agrees_with_the_solution() {
    for (list, at_least) in [
        ("euler50.txt", 50),
        ("top95.txt", 95),
        ("top1465.txt", 1465),
        ("hardest.txt", 375),
        ("clue17.txt", 500),
        ("rated.txt", 1000),
        ("counts.tsv", 1),
    ] {
        let puzzles = puzzles(list);
        assert!(puzzles.len() >= at_least, "{list}");
        for puzzle in puzzles {
            let is_true = |(cell, digit)| puzzle.solution().get(cell) == Some(digit);
            for hint in puzzle.hints() {
                let sound = match hint.placement() {
                    Some(placement) => is_true(placement),
                    None => hint.removals().len() > 0 && !hint.removals().any(is_true),
                };
                assert!(sound, "{puzzle}: {hint}");
            }
        }
    }
}

/// With `--nocapture`, prints the table in `docs/hints.md`.
#[test]
#[ignore = "needs the public data"]
fn grades_match_the_published_bands() {
    let mut table = [[0; 4]; 4];
    for line in crate::read("sudoku/rated.txt").lines() {
        let fields: Vec<&str> = line.split_whitespace().collect();
        let rating: f64 = fields[2].parse().unwrap();
        let band = [1.5, 2.5, 5.0].partition_point(|&start| start <= rating);
        let grade = Puzzle::new(&fields[1].parse().unwrap()).unwrap().grade() as usize;
        assert!(band.abs_diff(grade) < 2, "{line} is {}", GRADES[grade]);
        table[band][grade] += 1;
    }
    for (band, [easy, medium, hard, diabolical]) in GRADES.iter().zip(table) {
        println!("| {band} | {easy} | {medium} | {hard} | {diabolical} |");
    }
    let agreed: u32 = (0..4).map(|band| table[band][band]).sum();
    assert_eq!(table.as_flattened().iter().sum::<u32>(), 1000);
    assert!(agreed >= 900, "{agreed}");
}
