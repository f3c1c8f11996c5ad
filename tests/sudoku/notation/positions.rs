//! Random positions, written in each form by plain code, are read as what they are.

use fastrand::Rng;
use oracles::sudoku::{self as plain, Rows};
use pocketgrid::sudoku::{Game, Grade, Grid, Marks, Position, Puzzle, Symmetry};

struct Model {
    givens: Rows,
    digits: Rows,
    /// Each cell's candidates, or its digit.
    groups: Vec<String>,
    /// Triples of digit, row and column.
    deleted: Vec<String>,
}

impl Model {
    /// Any share of the blanks is entered and of the marks erased, true ones too.
    fn new(puzzle: &Puzzle, rng: &mut Rng) -> Self {
        let (givens, solution) = (puzzle.givens().to_rows(), puzzle.solution().to_rows());
        let (mut digits, entered, erased) = (givens, rng.u8(..12), rng.u8(..5));
        for (r, c) in plain::places().filter(|_| rng.u8(..10) < entered) {
            digits[r][c] = solution[r][c];
        }
        let (mut groups, mut deleted) = (Vec::new(), Vec::new());
        for (r, c) in plain::places() {
            let mut group = String::new();
            for digit in 1..=9 {
                let is_open = digits[r][c] == 0 && plain::fits(&digits, r, c, digit);
                if is_open && rng.u8(..10) < erased {
                    deleted.push(format!("{digit}{}{}", r + 1, c + 1));
                } else if is_open || digits[r][c] == digit {
                    group += &digit.to_string();
                }
            }
            groups.push(if group.is_empty() { "-".into() } else { group });
        }
        Self {
            givens,
            digits,
            groups,
            deleted,
        }
    }

    fn short_line(&self, blank: &str) -> String {
        let cell = |(r, c): (usize, usize)| match (self.givens[r][c], self.digits[r][c]) {
            (_, 0) => blank.to_owned(),
            (0, digit) => format!("+{digit}"),
            (_, digit) => digit.to_string(),
        };
        let cells: String = plain::places().map(cell).collect();
        format!("{cells}:{}", self.deleted.join(" "))
    }

    fn sukaku(&self, filler: char) -> String {
        let nine = |group: &String| -> String {
            let mark = |digit| if group.contains(digit) { digit } else { filler };
            ('1'..='9').map(mark).collect()
        };
        self.groups.iter().map(nine).collect()
    }

    /// With any program's frame or none, either alignment, and the signs of a step.
    fn grid(&self, rng: &mut Rng) -> String {
        let [top, middle, bottom, bar] = *rng
            .choice(&[
                [
                    ".-----.-----.-----.",
                    ":-----+-----+-----:",
                    "'-----'-----'-----'",
                    "|",
                ],
                [
                    "+-----+-----+-----+",
                    "+-----+-----+-----+",
                    "+-----+-----+-----+",
                    "|",
                ],
                [
                    " *---------------*",
                    " |-----+----+----|",
                    " *---------------*",
                    " |",
                ],
                ["", "", "", ""],
            ])
            .unwrap();
        let (is_right, has_step) = (rng.bool(), rng.bool());
        let gap = rng.choice([" ", "\t", "\u{a0}"]).unwrap();
        let mut lines = vec![top.to_owned()];
        for (row, groups) in self.groups.chunks(9).enumerate() {
            let mut line = String::new();
            for (column, group) in groups.iter().enumerate() {
                let mut group = group.clone();
                if has_step && group != "-" && rng.u8(..4) == 0 {
                    group.insert(rng.usize(..group.len()), '-');
                }
                if has_step && rng.u8(..4) == 0 {
                    group.insert(0, rng.choice(['*', '#', '@', 'A', 'X']).unwrap());
                }
                line += if column % 3 == 0 { bar } else { "" };
                line += &if is_right {
                    format!("{group:>9}{gap}")
                } else {
                    format!("{group:9}{gap}")
                };
            }
            lines.push(line + bar);
            lines.extend([2, 5].contains(&row).then(|| middle.to_owned()));
        }
        lines.push(bottom.to_owned());
        lines.join(rng.choice(["\n", "\r\n", "\r"]).unwrap())
    }

    /// The cells that have one candidate which no peer has.
    fn settled(&self) -> Rows {
        let mut rows = [[0; 9]; 9];
        for (r, c) in plain::places() {
            let group = &self.groups[r * 9 + c];
            let is_peer = |&(y, x): &(usize, usize)| {
                (y, x) != (r, c) && (y == r || x == c || (y / 3, x / 3) == (r / 3, c / 3))
            };
            let mut peers = plain::places().filter(is_peer);
            if group.len() == 1 && !peers.any(|(y, x)| self.groups[y * 9 + x].contains(group)) {
                rows[r][c] = group.parse().unwrap_or(0);
            }
        }
        rows
    }

    #[track_caller]
    fn assert_is_read(&self, text: &str, givens: Rows, digits: Rows) -> Position {
        let position: Position = text
            .parse()
            .unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!(
            position.candidates().to_string(),
            self.groups.join(" "),
            "{text}"
        );
        assert_eq!(position.givens().to_rows(), givens, "{text}");
        assert_eq!(position.grid().to_rows(), digits, "{text}");
        position
    }
}

fn models(rng: &mut Rng) -> Vec<Model> {
    let puzzles = (0..5).map(|seed| Puzzle::generate(seed, Grade::Medium, Symmetry::None));
    let puzzles: Vec<_> = puzzles.collect();
    (0..300)
        .map(|index| Model::new(&puzzles[index % 5], rng))
        .collect()
}

#[test]
fn library_lines_keep_givens_entries_and_marks() {
    for model in models(&mut Rng::with_seed(1)) {
        let (short, zeros) = (model.short_line("."), model.short_line("0"));
        let line = format!(":0000:x:{short}::");
        for text in [
            &line,
            &short,
            &format!("\u{feff} {zeros} \r\n"),
            &format!(":0110-1:38:{zeros}:318 819:422:5"),
        ] {
            let position = model.assert_is_read(text, model.givens, model.digits);
            assert_eq!(position.to_string(), line);
        }
    }
}

#[test]
fn lists_of_candidates_are_filled_where_no_peer_disagrees() {
    let mut rng = Rng::with_seed(2);
    for model in models(&mut rng) {
        let settled = model.settled();
        let printed = model
            .short_line(".")
            .parse::<Position>()
            .unwrap()
            .pencil_marks();
        let mut texts = vec![model.sukaku(rng.choice(['.', '0', '*', '_']).unwrap())];
        // Without a frame, too many dashes look like the blanks of plain cells.
        let count = |test: fn(&&String) -> bool| model.groups.iter().filter(test).count();
        let dashes = count(|group| *group == "-");
        if dashes == 0 || dashes < count(|group| group.len() > 1) {
            texts.extend([
                model.groups.join(" "),
                model.grid(&mut rng),
                printed.to_string(),
            ]);
        }
        for text in texts {
            model.assert_is_read(&text, settled, settled);
        }
    }
}

#[test]
fn plain_cells_and_full_groups_are_the_start_of_a_puzzle() {
    let givens = Puzzle::generate(1, Grade::Easy, Symmetry::None).givens();
    let spaced: String = (givens.to_string().chars())
        .flat_map(|cell| [cell, ' '])
        .collect();
    for text in [givens.to_string(), spaced.replace('.', "0")] {
        assert_eq!(text.parse(), Ok(Position::new(&givens)));
    }
    for gap in ["", " "] {
        let text = ["123456789"; 81].join(gap);
        assert_eq!(text.parse(), Ok(Position::new(&Grid::EMPTY)));
    }
}

#[test]
fn a_game_is_printed_and_read_back() {
    let mut game = Game::new(&Puzzle::generate(3, Grade::Hard, Symmetry::None));
    while game.grid() != game.puzzle().solution() {
        game.take_hint();
        let position = game.position(Marks::Complete);
        assert_eq!(position.to_string().parse(), Ok(position));
    }
}

#[test]
fn the_pencil_mark_grid_is_as_wide_as_its_groups() {
    let line = "....+1...+47...65.18.9..+4.5.3....564.7.3.1.9...5.6.781....4+6.13..6......5..7+1..+2...\
                :217 218 141 268 383 384 698";
    let expected = "\
.-----------------.-----------------.-----------------.
| 238  2568  2358 | 23789  1    37  | 679   679   4   |
| 7    24    23   | 239    6    5   | 29    1     8   |
| 128  9     28   | 278    4    7   | 5     267   3   |
:-----------------+-----------------+-----------------:
| 289  128   289  | 23     5    6   | 4     2389  7   |
| 248  3     278  | 1      2    9   | 268   268   256 |
| 5    24    6    | 234    7    8   | 1     39    29  |
:-----------------+-----------------+-----------------:
| 289  258   4    | 6      89   1   | 3     2789  29  |
| 6    28    289  | 4789   389  347 | 2789  5     129 |
| 389  7     1    | 34589  389  2   | 689   489   69  |
'-----------------'-----------------'-----------------'";
    let position: Position = line.parse().unwrap();
    assert_eq!(position.pencil_marks().to_string(), expected);
}
