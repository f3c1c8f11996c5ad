use fastrand::Rng;
use pocketgrid::knight::{Knight, Landing, Step};

use crate::exact::Paths;
use crate::{is_close, knight, squares};
use oracles::knight::Boards;

fn map(knight: &Knight, moves: u16) -> Landing {
    let mut landing = Landing::new();
    landing.load(knight, moves);
    assert_eq!(landing.step(moves.into()), Step::Done);
    landing
}

/// A hundred times closer than promised.
fn assert_map(knight: &Knight, moves: u16, expected: impl Fn(u8, u8) -> f64) {
    let landing = map(knight, moves);
    let mut sum = 0.0;
    for (row, column) in squares(knight.size()) {
        let (found, expected) = (landing.chance(row, column).unwrap(), expected(row, column));
        assert!(
            is_close(found, expected, 1e-11),
            "{knight:?} {moves} to {row}, {column}: {found:e}, not {expected:e}"
        );
        sum += found;
    }
    assert!(is_close(sum, knight.survival(moves), 1e-12));
}

fn assert_textbook_map(knight: &Knight, moves: u16, boards: &Boards) {
    assert_map(knight, moves, |row, column| {
        boards.chances[usize::from(row)][usize::from(column)]
    });
}

#[test]
fn two_moves_from_a_corner() {
    #[rustfmt::skip]
    let paths = [
        [2, 0, 1],
        [0, 0, 0],
        [1, 0, 0],
    ];
    for (row, column) in squares(3) {
        let expected = f64::from(paths[usize::from(row)][usize::from(column)]) / 64.0;
        assert_eq!(knight(3, 0, 0).landing_chance(2, row, column), Ok(expected));
    }
}

#[test]
fn every_board_agrees_with_big_integers() {
    let rng = &mut Rng::with_seed(4);
    for size in 1..=25 {
        for moves in [0, 1, rng.u16(2..20), rng.u16(20..150)] {
            let knight = knight(size, rng.u8(..size), rng.u8(..size));
            let paths = Paths::new(&knight, moves);
            assert_map(&knight, moves, |row, column| paths.chance(row, column));
        }
    }
}

/// The far corner is furthest behind the likeliest square just when rounding begins.
#[test]
fn the_least_likely_squares_keep_their_accuracy() {
    for size in [24, 25] {
        for (row, column) in squares(3) {
            let knight = knight(size, row, column);
            let mut boards = Boards::new(&knight);
            for moves in 1..=40 {
                boards.advance(1);
                assert_textbook_map(&knight, moves, &boards);
            }
        }
    }
}

#[test]
fn slicing_and_reuse_do_not_change_a_bit() {
    let rng = &mut Rng::with_seed(5);
    let mut landing = Landing::new();
    for _ in 0..100 {
        // A map that is given up half way.
        landing.load(&knight(25, 12, rng.u8(..25)), 40);
        landing.step(rng.u32(..40));

        let size = rng.u8(1..=25);
        let (knight, moves) = (knight(size, rng.u8(..size), rng.u8(..size)), rng.u16(..40));
        landing.load(&knight, moves);
        while landing.step(rng.u32(..8)) == Step::Pending {
            assert_eq!(landing.chance(0, 0), None);
        }
        assert_eq!(landing.step(5), Step::Done);
        let fresh = map(&knight, moves);
        for (row, column) in squares(26) {
            let chance = landing.chance(row, column);
            assert_eq!(chance, fresh.chance(row, column));
            assert_eq!(chance.is_some(), row < size && column < size);
        }
    }
}

#[test]
fn a_new_map_is_done_and_has_no_squares() {
    let mut landing = Landing::default();
    assert_eq!((landing.step(0), landing.step(1)), (Step::Done, Step::Done));
    assert_eq!(landing.chance(0, 0), None);
    assert_eq!(format!("{landing:?}"), "Landing { .. }");
}
