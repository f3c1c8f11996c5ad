//! Random moves, saves and restores, played on a `Game` and on plain arrays.

use fastrand::Rng;
use pocketgrid::sudoku::{Cell, CellSet, Digit, DigitSet, Error, Game, Puzzle};

use oracles::sudoku::{self as plain, Rows};

struct Model {
    givens: Rows,
    solution: Rows,
    digits: Rows,
    marks: [[Vec<u8>; 9]; 9],
}

impl Model {
    fn cells(test: impl Fn(usize, usize) -> bool) -> CellSet {
        let matching = Cell::all()
            .zip(plain::places())
            .filter(|&(_, (r, c))| test(r, c));
        matching.map(|(cell, _)| cell).collect()
    }

    fn assert_same(&self, game: &Game) {
        let digits = &self.digits;
        assert_eq!(game.puzzle().givens().to_rows(), self.givens);
        assert_eq!(game.puzzle().solution().to_rows(), self.solution);
        assert_eq!(game.grid().to_rows(), *digits);
        let listed = |marks: DigitSet| Vec::from_iter(marks.iter().map(Digit::get));
        for (cell, (r, c)) in Cell::all().zip(plain::places()) {
            let mut marks = self.marks[r][c].clone();
            assert_eq!(listed(game.marks(cell)), marks);
            marks.retain(|&d| digits[r][c] == 0 && plain::fits(digits, r, c, d));
            assert_eq!(listed(game.visible_marks(cell)), marks);
            assert_eq!(game.is_given(cell), self.givens[r][c] != 0);
        }
        let clashes =
            |r: usize, c: usize| digits[r][c] != 0 && !plain::fits(digits, r, c, digits[r][c]);
        assert_eq!(game.clashing(), Self::cells(clashes));
        assert_eq!(
            game.wrong(),
            Self::cells(|r, c| ![0, self.solution[r][c]].contains(&digits[r][c]))
        );
        assert_eq!(game.is_won(), *digits == self.solution);
    }

    fn play(&mut self, game: &mut Game, rng: &mut Rng) {
        let (cell, (r, c)) = Cell::all()
            .zip(plain::places())
            .nth(rng.usize(..81))
            .unwrap();
        let is_open = self.givens[r][c] == 0;
        let assert_allowed_if_open = |outcome: Result<(), Error>| match outcome {
            Err(Error::Given { cell: named, .. }) => assert!(!is_open && named == cell),
            other => assert!(is_open && other.is_ok()),
        };
        match rng.u8(..20) {
            0 => {
                game.fill_marks();
                for (r, c) in plain::places().filter(|&(r, c)| self.digits[r][c] == 0) {
                    self.marks[r][c] = (1..=9)
                        .filter(|&d| plain::fits(&self.digits, r, c, d))
                        .collect();
                }
            }
            1..4 => *game = Game::restore(&game.save()).unwrap(),
            4..8 => {
                game.reveal(cell);
                self.digits[r][c] = self.solution[r][c];
            }
            8..14 => {
                let value = rng.u8(..14).saturating_sub(4);
                assert_allowed_if_open(game.set_digit(cell, Digit::new(value)));
                if is_open {
                    self.digits[r][c] = value;
                }
            }
            _ => {
                let marks: Vec<u8> = (1..=9).filter(|_| rng.u8(..3) == 0).collect();
                assert_allowed_if_open(game.set_marks(cell, super::marks(&marks)));
                if is_open {
                    self.marks[r][c] = marks;
                }
            }
        }
    }
}

/// A game after `moves` random moves, checked against the model after each.
pub(crate) fn random_game(moves: usize, rng: &mut Rng) -> Game {
    let givens = plain::random_puzzle(rng);
    let puzzle = Puzzle::new(&plain::grid(&givens)).unwrap();
    let solution = puzzle.solution().to_rows();
    assert!(plain::solves(&solution, &givens));

    let mut model = Model {
        givens,
        solution,
        digits: givens,
        marks: Default::default(),
    };
    let mut game = Game::new(&puzzle);
    for _ in 0..moves {
        model.play(&mut game, rng);
        model.assert_same(&game);
    }
    game
}

#[test]
fn a_game_behaves_as_the_model() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..20 {
        let mut game = random_game(500, &mut rng);
        Cell::all().for_each(|cell| game.reveal(cell));
        assert!(game.is_won());
    }
}

#[test]
fn a_given_is_named_when_refused() {
    let error = super::example()
        .set_digit(super::at(1, 2), None)
        .unwrap_err();
    assert_eq!(error.to_string(), "r1c2 is a given, and cannot be changed");
}
