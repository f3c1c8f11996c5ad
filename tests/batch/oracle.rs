//! Checks the answer to a plain job line by textbook methods.

use oracles::knight::Boards;
use oracles::pizza::Tables;
use oracles::sudoku::{self as plain, Rows};
use pocketgrid::knight::Knight;

/// Puzzles made for this project, with the ratings that Sukaku Explainer gives them.
pub(crate) const RATED: &[(&str, &str)] = &[
    (
        "......8.5.......478..1.3.9..7.2.........7..8..329......9..4..1.4..3.1...........8",
        "2.6",
    ),
    (
        "...53.9..4..9...23.2...7....5....8....26...........7...6..7..8.5..3...9...3.6..4.",
        "3.2",
    ),
    (
        ".........7...65.18.9....5.3....564.7.3.1.9...5.6.781....4..13..6......5..7.......",
        "4.2",
    ),
    (
        "...........312.7.571.8...9..59..........39..2...67.....8.7.51..6..98......2......",
        "6.6",
    ),
    (
        ".........18........6....5.......29....965.427..51...6.9.62....8.....9..5...4876..",
        "7.2",
    ),
    (
        ".......627....8.....23...7..96..372.4....79..8.1.9...4..463.........1.8.....4....",
        "8.3",
    ),
];

pub(crate) fn check(line: &str, answer: &str) {
    let (name, arguments) = line.split_once(' ').unwrap();
    let arguments: Vec<&str> = arguments.split(' ').collect();
    let value = answer.strip_prefix(&format!("{name} ")).expect(answer);
    let right = match name.split('-').next().unwrap() {
        "pizza" => pizza(name, arguments[0], arguments[1].parse().unwrap(), value),
        "knight" => knight(name, &arguments, value.parse().unwrap()),
        _ if name == "sudoku-new" => {
            let clues = plain::places().filter(|&(r, c)| rows(value)[r][c] != 0);
            plain::count_solutions(&rows(value), 2) == 1 && clues.count() <= 36
        }
        _ if name == "sudoku-find" => step(arguments[0], rows(arguments[1]), value),
        _ => sudoku(name, &arguments, value),
    };
    assert!(right, "{line}\ngave {answer}");
}

fn pizza(name: &str, text: &str, pieces: usize, value: &str) -> bool {
    let cells: Vec<&str> = text.split('/').collect();
    let (height, width) = (cells.len(), cells[0].len());
    let has_apple = |top, left, bottom, right| {
        (top..bottom).any(|row: usize| cells[row][left..right].contains('A'))
    };
    let ways = Tables::new().ways(&text.parse().unwrap(), pieces as u8);
    match (name, ways) {
        // The sum over h of C(9, h) C(49, h) C(49, 9 - h). No other count here passes the modulus.
        ("pizza-exact", 184_014_604) => value == "152772185084008",
        ("pizza" | "pizza-exact", ways) => value == ways.to_string(),
        (_, 0) => value == "none",
        _ if pieces == 1 => value == "whole",
        _ => {
            let (mut top, mut left) = (0, 0);
            let mut gives_an_apple = |cut: &str| match (&cut[..1], cut[1..].parse().unwrap()) {
                ("h", at) => has_apple(std::mem::replace(&mut top, at), left, at, width),
                ("v", at) => has_apple(top, std::mem::replace(&mut left, at), height, at),
                _ => false,
            };
            let cuts: Vec<bool> = value.split(' ').map(&mut gives_an_apple).collect();
            cuts == vec![true; pieces - 1] && has_apple(top, left, height, width)
        }
    }
}

fn knight(name: &str, arguments: &[&str], value: f64) -> bool {
    let numbers: Vec<usize> = arguments.iter().map(|word| word.parse().unwrap()).collect();
    let knight = Knight::new(numbers[0] as u8, numbers[2] as u8, numbers[3] as u8).unwrap();
    let mut boards = Boards::new(&knight);
    // Scaled by powers of two, which lose nothing.
    let mut exponent = 0;
    for _ in 0..numbers[1] {
        if boards.advance(1) < 1.0 {
            (boards.chances.as_flattened_mut().iter_mut()).for_each(|chance| *chance *= 8.0);
            exponent -= 3;
        }
    }
    let scaled = match name {
        "knight-at" => boards.chances[numbers[4]][numbers[5]],
        _ => boards.advance(0),
    };
    if name == "knight-ln" {
        let ln = scaled.ln() + f64::from(exponent) * std::f64::consts::LN_2;
        return value == ln || (value - ln).abs() < 1e-9;
    }
    let chance = scaled * f64::from(exponent).exp2();
    (value - chance).abs() <= chance * if name == "knight" { 1e-12 } else { 1e-9 }
}

/// Whether `value` is `none`, or a step of `technique` that the solution bears out.
fn step(technique: &str, digits: Rows, value: &str) -> bool {
    let Some((head, _)) = value.split_once(": ") else {
        return value == "none";
    };
    let is_true = |effect: &str| {
        let [r, c, digit] = [1, 3, effect.len() - 1].map(|at| effect.as_bytes()[at] - b'0');
        let (r, c, mut tried) = (usize::from(r - 1), usize::from(c - 1), digits);
        tried[r][c] = digit;
        let is_placed = plain::count_solutions(&tried, 1) == 1;
        digits[r][c] == 0 && plain::fits(&digits, r, c, digit) && is_placed != effect.contains("<>")
    };
    let (name, effects) = head.split_once(' ').unwrap();
    name == technique && effects.split(' ').all(is_true)
}

/// The digits of a grid or of a library line.
pub(crate) fn rows(cells: &str) -> Rows {
    let cells = cells
        .split(':')
        .max_by_key(|field| field.len())
        .unwrap()
        .replace('+', "");
    assert_eq!(cells.len(), 81, "{cells}");
    let value = |index: usize| cells.as_bytes()[index].saturating_sub(b'0');
    std::array::from_fn(|r| std::array::from_fn(|c| value(r * 9 + c)))
}

fn sudoku(name: &str, arguments: &[&str], value: &str) -> bool {
    let givens = rows(arguments[0]);
    let solvable = |rows: &Rows| plain::count_solutions(rows, 1) == 1;
    let solvable_with = |r: usize, c: usize, digit| {
        let mut rows = givens;
        rows[r][c] = digit;
        solvable(&rows)
    };
    let groups = |fits: &dyn Fn(usize, usize, u8) -> bool| {
        let group = |(r, c): (usize, usize)| {
            let allowed = |digit| [0, digit].contains(&givens[r][c]) && fits(r, c, digit);
            let digits: String = (1..=9)
                .filter(|&d| allowed(d))
                .map(|d| d.to_string())
                .collect();
            if digits.is_empty() {
                "-".to_owned()
            } else {
                digits
            }
        };
        plain::places().map(group).collect::<Vec<_>>().join(" ")
    };
    match (name, value) {
        ("sudoku" | "sudoku-propagate", "none") => !solvable(&givens),
        ("sudoku", _) => plain::solves(&rows(value), &givens),
        ("sudoku-count", _) => {
            value == plain::count_solutions(&givens, arguments[1].parse().unwrap()).to_string()
        }
        ("sudoku-candidates", _) => value == groups(&|r, c, d| plain::fits(&givens, r, c, d)),
        // True of the grids used here, which propagation settles: the empty one and easy puzzles.
        ("sudoku-propagate", _) => value == groups(&solvable_with),
        ("sudoku-hint", "solved") => plain::solves(&givens, &givens),
        ("sudoku-hint", _) => {
            let place = value.split(' ').nth(1).unwrap();
            let [b'r', r, b'c', c, b'=', digit, b':'] = *place.as_bytes() else {
                return false;
            };
            let (r, c) = (usize::from(r - b'1'), usize::from(c - b'1'));
            givens[r][c] == 0 && solvable_with(r, c, digit - b'0')
        }
        ("sudoku-grade", _) => (value == "easy") == is_easy(givens),
        ("sudoku-rate", "solved") => plain::solves(&givens, &givens),
        ("sudoku-rate", _) => {
            let rating = value.split(' ').next().unwrap();
            match RATED.iter().find(|(cells, _)| *cells == arguments[0]) {
                Some((_, published)) => rating == *published,
                None => rating == "1.2" && is_easy(givens),
            }
        }
        _ => false,
    }
}

/// Whether last cells of units and hidden singles in boxes fill the grid.
fn is_easy(mut rows: Rows) -> bool {
    let single = |rows: &Rows| {
        let blanks = || plain::places().filter(|&(r, c)| rows[r][c] == 0);
        let mut moves = blanks().flat_map(|(r, c)| (1..=9).map(move |digit| (r, c, digit)));
        moves.find(|&(r, c, digit)| {
            let others = || blanks().filter(|&other| other != (r, c));
            let is_rival =
                |(y, x)| (y / 3, x / 3) == (r / 3, c / 3) && plain::fits(rows, y, x, digit);
            let is_last = others().all(|(y, _)| y != r) || others().all(|(_, x)| x != c);
            plain::fits(rows, r, c, digit) && (is_last || !others().any(is_rival))
        })
    };
    while let Some((r, c, digit)) = single(&rows) {
        rows[r][c] = digit;
    }
    plain::solves(&rows, &rows)
}
