//! Logic that starts from where a player stands.

use fastrand::Rng;
use pocketgrid::sudoku::{
    Advice, Cell, Digit, DigitSet, Error, Game, Grade, Grid, Marks, Mistake, Position, Puzzle,
    Symmetry, Tutor,
};

use super::board::Board;
use super::checker::Claim;
use super::course::{COURSES, Taught, games};

fn at(row: u8, column: u8) -> Cell {
    Cell::new(row - 1, column - 1).unwrap()
}

fn blanks(game: &Game) -> Vec<Cell> {
    Cell::all()
        .filter(|&it| game.grid().get(it).is_none())
        .collect()
}

#[test]
fn under_partial_marks_a_lesson_adds_no_mark() {
    let givens =
        ".....4.....17.8......31..7.86...........5..9.9.78..15.6...4..19.4......8..9...7..";
    let grid = "7..9.4.81.917.84..486315972865491..7..425789692783615467854..19.4.179..8..968.74.";
    let mut game = Game::new(&Puzzle::new(&givens.parse().unwrap()).unwrap());
    let grid: Grid = grid.parse().unwrap();
    grid.filled().iter().for_each(|cell| game.reveal(cell));
    game.set_marks(at(8, 7), Digit::Two.into()).unwrap();

    let mut tutor = Tutor::new();
    tutor.load_game(&game, Marks::Partial).unwrap();
    let Taught { hint, words, .. } = Taught::next(&mut tutor, || 9).unwrap();
    assert!(words.ends_with("r8c7 cannot be 2 or 3"), "{words}");
    game.follow(&hint).unwrap();
    assert!(Cell::all().all(|cell| game.marks(cell).is_empty()));

    while let Some(step) = Taught::next(&mut tutor, || 9) {
        game.follow(&step.hint).unwrap();
        assert!(Cell::all().all(|cell| game.marks(cell).is_empty()));
    }
    assert!(game.is_won());
}

/// A wrong digit would rule true ones out of the marks that a lesson writes.
#[test]
fn a_lesson_is_refused_once_the_game_has_a_mistake() {
    let mut rng = Rng::with_seed(23);
    for (mut game, step) in games() {
        let cell = rng.choice(blanks(&game)).unwrap();
        let others = DigitSet::ALL - game.puzzle().solution().get(cell).unwrap().into();
        match rng.bool() {
            true => game.set_digit(cell, others.iter().nth(rng.usize(..8))),
            false => game.set_marks(cell, others),
        }
        .unwrap();
        let before = game;
        let refusal = game.follow(&step.hint);
        assert!(matches!(refusal, Err(Error::ForeignHint { cell: it, .. }) if it == cell));
        assert_eq!(game, before);

        assert_eq!(game.mend(Marks::Complete).map(|it| it.cell()), Some(cell));
        assert_eq!(
            (game.mend(Marks::Complete), game.follow(&step.hint)),
            (None, Ok(()))
        );
    }
}

/// Hints and lessons alike must win with the techniques of the puzzle's grade.
fn assert_keeps_its_grade(start: &Game, grade: Grade) {
    for marks in [Marks::Complete, Marks::Partial] {
        let mut game = *start;
        while let Some(advice) = game.hint_with(marks) {
            let Advice::Deduction(hint) = advice else {
                panic!("{}: {advice}", start.grid());
            };
            let board = Board::new(&game.hint_candidates(marks));
            assert_eq!(Claim::of_hint(&hint).check(&board), Ok(()), "{hint:?}");
            assert!(hint.rating().grade() <= grade, "{}: {hint:?}", start.grid());
            let before = game;
            game.follow(&hint).unwrap();
            assert_ne!(game, before);
        }
        let mut tutor = Tutor::new();
        tutor.load_game(start, marks).unwrap();
        while Taught::next(&mut tutor, || u32::MAX).is_some() {}
        assert!(tutor.rating().unwrap().grade() <= grade, "{}", start.grid());
    }
}

#[test]
fn a_right_digit_that_spoils_a_unique_rectangle_does_not_end_the_hints() {
    let mut game = Game::new(&Puzzle::generate(42, Grade::Hard, Symmetry::None));
    game.set_digit(at(3, 5), Some(Digit::Eight)).unwrap();
    assert_keeps_its_grade(&game, Grade::Hard);
}

#[test]
fn no_right_move_makes_a_game_need_more_than_its_grade() {
    let mut rng = Rng::with_seed(24);
    for seed in 0..90 {
        let grade = [Grade::Medium, Grade::Hard, Grade::Hard][seed as usize % 3];
        let puzzle = Puzzle::generate(seed, grade, Symmetry::None);
        // Only a move in a pattern that rests on uniqueness can spoil it.
        let hardest = puzzle.hints().max_by_key(|hint| hint.rating()).unwrap();
        for cell in hardest.cells().iter().take(4) {
            let mut game = Game::new(&puzzle);
            let answer = puzzle.solution().get(cell).unwrap();
            let kept = DigitSet::from_bits(rng.u16(..512)).unwrap() | answer.into();
            match rng.bool() {
                true => game.reveal(cell),
                false => _ = game.set_marks(cell, kept),
            }
            assert_keeps_its_grade(&game, grade);
        }
    }
}

#[test]
fn a_position_holds_the_givens_the_entries_and_the_candidates() {
    for (game, step) in games() {
        let position = game.position(Marks::Complete);
        assert_eq!(
            (position.givens(), position.grid()),
            (game.puzzle().givens(), game.grid())
        );
        assert_eq!(Board::new(&position.candidates()), step.board);
        let from_digits = game.position(Marks::Partial).candidates();
        assert_eq!(Board::new(&from_digits), Board::of_grid(&game.grid()));
    }
}

#[test]
fn the_position_of_another_puzzle_is_a_mistake() {
    let (ours, theirs) = (COURSES[3].game.puzzle(), COURSES[4].game.puzzle().givens());
    let mut cells = theirs.filled().iter();
    let wrong = cells.find(|&cell| theirs.get(cell) != ours.solution().get(cell));
    match Tutor::new().load_position(&ours, &Position::new(&theirs)) {
        Err(Mistake::WrongDigit { cell, digit, .. }) => {
            assert_eq!((Some(cell), Some(digit)), (wrong, theirs.get(cell)));
        }
        other => panic!("{other:?}"),
    }
}
