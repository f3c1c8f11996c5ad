//! A seed gives the same puzzle for good: the recipe of docs/generator.md, and what it has made.

use fastrand::Rng;
use oracles::sudoku::{self as plain, Rows};
use pocketgrid::sudoku::{Grade, Puzzle, Symmetry};

use super::{GRADES, SYMMETRIES};

struct SplitMix64(u64);

impl SplitMix64 {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let z = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let z = (z ^ z >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        z ^ z >> 31
    }

    /// Takes one out of `items`, which rise.
    fn draw<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        let index = match items.len() as u64 {
            0 => return None,
            1 => 0,
            count => ((self.next() >> 32) * count) >> 32,
        };
        Some(items.remove(index as usize))
    }
}

fn fill(rows: &mut Rows, cell: usize, random: &mut SplitMix64) -> bool {
    if cell == 81 {
        return true;
    }
    let (r, c) = (cell / 9, cell % 9);
    let mut digits = (1..=9).filter(|&d| plain::fits(rows, r, c, d)).collect();
    while let Some(digit) = random.draw(&mut digits) {
        rows[r][c] = digit;
        if fill(rows, cell + 1, random) {
            return true;
        }
    }
    rows[r][c] = 0;
    false
}

/// The recipe, word for word. It takes nothing from the library but a puzzle's grade.
fn by_the_book(seed: u64, grade: usize, symmetry: usize) -> Rows {
    let mut random = SplitMix64(seed ^ (grade as u64) << 62 ^ (symmetry as u64) << 56);
    let with_partner = |cell: usize| [cell, [cell, 80 - cell][symmetry]];
    loop {
        let mut solution = [[0; 9]; 9];
        fill(&mut solution, 0, &mut random);

        let (mut rows, mut untried) = (solution, (0..81).collect());
        while let Some(cell) = random.draw(&mut untried) {
            let mut fewer = rows;
            for cell in with_partner(cell) {
                untried.retain(|&other| other != cell);
                fewer[cell / 9][cell % 9] = 0;
            }
            if plain::count_solutions(&fewer, 2) == 1 {
                rows = fewer;
            }
        }

        loop {
            let mut blanks: Vec<_> = (0..81).filter(|i| rows[i / 9][i % 9] == 0).collect();
            if 81 - blanks.len() > 36 {
                break;
            }
            let found = Puzzle::new(&plain::grid(&rows)).unwrap().grade();
            if found == GRADES[grade] {
                return rows;
            } else if found < GRADES[grade] {
                break;
            }
            for cell in with_partner(random.draw(&mut blanks).unwrap()) {
                rows[cell / 9][cell % 9] = solution[cell / 9][cell % 9];
            }
        }
    }
}

#[test]
fn the_generator_follows_the_recipe() {
    let mut rng = Rng::with_seed(1);
    for round in 0..48 {
        let (seed, grade, symmetry) = (rng.u64(..), round % 4, round / 4 % 2);
        let puzzle = Puzzle::generate(seed, GRADES[grade], SYMMETRIES[symmetry]);
        let expected = by_the_book(seed, grade, symmetry);
        assert_eq!(puzzle.givens().to_rows(), expected, "{seed}, round {round}");
    }
}

/// Users rely on these lines. If one fails, mend the code and never the line.
#[test]
fn the_golden_puzzles_never_change() {
    let lines = include_str!("golden.tsv").lines();
    let mut kinds = std::collections::HashSet::new();
    for line in lines.filter(|line| !line.starts_with('#')) {
        let [seed, grade, symmetry, cells] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}");
        };
        let (seed, grade): (u64, Grade) = (seed.parse().unwrap(), grade.parse().unwrap());
        let symmetry = match symmetry {
            "none" => Symmetry::None,
            "half-turn" => Symmetry::HalfTurn,
            _ => panic!("{line}"),
        };
        let puzzle = Puzzle::generate(seed, grade, symmetry);
        assert_eq!(puzzle.to_string(), cells, "{line}");
        kinds.insert((grade, symmetry));
    }
    assert_eq!(kinds.len(), GRADES.len() * SYMMETRIES.len());
}
