//! Forward checking and arc consistency, against brute force.

use fastrand::Rng;
use oracles::sudoku as plain;
use pocketgrid::sudoku::{Candidates, Cell, Digit, Error, Grid};

use super::{Marks, marks, units};

fn forward_checked(rows: &plain::Rows) -> Marks {
    let of = |(r, c): (usize, usize)| match rows[r][c] {
        0 => (1..=9).filter(|&d| plain::fits(rows, r, c, d)).collect(),
        digit => vec![digit],
    };
    plain::places().map(of).collect()
}

/// Whether the `cells` can all take different digits, none of them `used`.
fn can_fill(marks: &Marks, cells: &[usize], used: u16) -> bool {
    cells.split_first().is_none_or(|(&cell, rest)| {
        let fits = |digit: &u8| used >> digit & 1 == 0 && can_fill(marks, rest, used | 1 << digit);
        marks[cell].iter().any(fits)
    })
}

fn arc_consistent(mut marks: Marks) -> Option<Marks> {
    loop {
        let before = marks.clone();
        for unit in units() {
            for cell in unit {
                let mut others: Vec<_> = unit.into_iter().filter(|&other| other != cell).collect();
                others.sort_by_key(|&other| marks[other].len());
                let mut digits = marks[cell].clone();
                digits.retain(|digit| can_fill(&marks, &others, 1 << digit));
                marks[cell] = Some(digits).filter(|digits| !digits.is_empty())?;
            }
        }
        if marks == before {
            return Some(marks);
        }
    }
}

/// Has solutions, unless one of a few stray digits spoils it.
fn random_grid(rng: &mut Rng) -> plain::Rows {
    let mut rows = plain::random_givens(rng.usize(..45), rng);
    for _ in 0..rng.usize(..4) {
        let (r, c, digit) = (rng.usize(..9), rng.usize(..9), rng.u8(1..=9));
        if plain::fits(&rows, r, c, digit) || rng.u8(..8) == 0 {
            rows[r][c] = digit;
        }
    }
    rows
}

#[test]
fn forward_checking_removes_what_filled_cells_see() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..300 {
        let rows = random_grid(&mut rng);
        let candidates = Candidates::new(&plain::grid(&rows));
        assert_eq!(marks(&candidates), forward_checked(&rows));
    }
}

#[test]
fn propagation_equals_brute_force() {
    let mut rng = Rng::with_seed(2);
    let mut outcomes = [0; 2];
    for round in 0..600 {
        let mut candidates = Candidates::new(&plain::grid(&random_grid(&mut rng)));
        // Striking candidates at random makes subsets of every size.
        for _ in 0..[0, 0, 100, 400][round % 4] {
            let cell = Cell::new(rng.u8(..9), rng.u8(..9)).unwrap();
            if candidates.get(cell).len() > 2 {
                candidates.remove(cell, Digit::ALL[rng.usize(..9)]);
            }
        }
        let before = candidates;
        let outcome = candidates.propagate();
        match arc_consistent(marks(&before)) {
            Some(expected) => assert_eq!((outcome, marks(&candidates)), (Ok(()), expected)),
            None => assert_eq!((outcome, candidates), (Err(Error::NoSolution), before)),
        }
        outcomes[usize::from(outcome.is_ok())] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 80), "{outcomes:?}");
}

#[test]
fn a_digit_with_no_place_in_an_empty_row_is_a_contradiction() {
    let mut candidates = Candidates::new(&Grid::EMPTY);
    let mut row = Cell::all().take(9);
    let last = row.next_back().unwrap();
    row.for_each(|cell| candidates.remove(cell, Digit::Five));

    let mut one_place = candidates;
    assert_eq!(one_place.propagate(), Ok(()));
    assert_eq!(one_place.get(last), Digit::Five.into());

    candidates.remove(last, Digit::Five);
    assert_eq!(candidates.propagate(), Err(Error::NoSolution));
}

#[test]
fn text_has_a_group_for_each_cell() {
    let grid = format!("12345678.........99{}", ".".repeat(62));
    let candidates = Candidates::new(&grid.parse().unwrap());
    let text = candidates.to_string();
    assert!(text.starts_with("1 2 3 4 5 6 7 8 - 45678 45678 45678 12378 "));
    assert!(text.ends_with(" 12345689 12345679 12345678"));
    assert_eq!(text.split(' ').count(), 81);
    assert_eq!(format!("{candidates:?}"), format!("Candidates({text})"));
}
