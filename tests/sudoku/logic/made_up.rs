//! A save can have a right checksum, and yet too few givens for one solution. Logic that counts on
//! there being one then goes wrong, but it must still end.

use fastrand::Rng;
use pocketgrid::sudoku::{Advice, Cell, Game, Marks, Puzzle, Step, Tutor};

use super::course::random_puzzle;

/// No game has more digits to enter and marks to erase.
pub(crate) const MOST_STEPS: usize = 81 * 10;

/// Edits a save, as `docs/saves.md` lays it out.
pub(crate) fn without_givens(puzzle: &Puzzle, lost: impl IntoIterator<Item = Cell>) -> Game {
    const DIGITS: usize = 3;
    const GIVENS: usize = 84;
    const CHECKSUM: usize = 194;
    let mut save = Game::new(puzzle).save();
    for cell in lost {
        save[DIGITS + cell.index()] &= 0xf0;
        save[GIVENS + cell.index() / 8] &= !(1 << (cell.index() % 8));
    }
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&save[..CHECKSUM]);
    save[CHECKSUM..][..4].copy_from_slice(&checksum.to_le_bytes());
    Game::restore(&save).unwrap()
}

fn made_up_game(rng: &mut Rng) -> Game {
    let puzzle = random_puzzle(rng);
    let count = [81, 81, 10, 3, 1][rng.usize(..5)];
    let lost = rng.choose_multiple(puzzle.givens().filled().iter(), count);
    let mut game = without_givens(&puzzle, lost);
    assert_eq!(game.grid().count_solutions(2), 2);
    if rng.bool() {
        game.fill_marks();
    }
    game
}

/// Whether a short look finds a step that goes against the saved solution.
fn misleads(mut game: Game, tutor: &mut Tutor) -> bool {
    tutor.load_game(&game, Marks::Complete).unwrap();
    matches!(tutor.step(600), Step::Solution(lesson) if game.follow(lesson.hint()).is_err())
}

#[test]
fn hints_win_even_a_made_up_game() {
    let (mut rng, mut tutor, mut misled) = (Rng::with_seed(13), Tutor::new(), 0);
    for round in 0..60 {
        let mut game = made_up_game(&mut rng);
        let marks = [Marks::Complete, Marks::Complete, Marks::Partial][round % 3];
        for _ in 0..MOST_STEPS {
            let before = game;
            match game.take_hint_with(marks) {
                Some(Advice::Deduction(_)) => {}
                Some(Advice::Reveal { .. }) if marks == Marks::Partial => {}
                Some(Advice::Reveal { .. }) => misled += usize::from(misleads(before, &mut tutor)),
                Some(mistake) => panic!("a hint led to this: {mistake}"),
                None => break,
            }
        }
        assert!(game.is_won());
    }
    assert!(misled > 0);
}

#[test]
fn lessons_end_even_in_a_made_up_game() {
    let (mut rng, mut tutor, mut unrated) = (Rng::with_seed(14), Tutor::new(), 0);
    for _ in 0..12 {
        let game = made_up_game(&mut rng);
        tutor.load_game(&game, Marks::Complete).unwrap();
        assert!((0..MOST_STEPS).any(|_| tutor.step(u32::MAX) == Step::Done));
        unrated += usize::from(tutor.rating().is_none());
    }
    assert!(unrated > 0);
}
