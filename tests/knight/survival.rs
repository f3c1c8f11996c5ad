use fastrand::Rng;
use pocketgrid::knight::{Step, Walk};

use crate::exact::Paths;
use crate::{is_close, knight, squares};
use oracles::knight::Boards;

#[test]
fn known_answers() {
    assert_eq!(knight(3, 0, 0).survival(2), 0.0625);
    assert_eq!(knight(3, 0, 0).survival(100), 6.223_015_277_861_142e-61);
    assert_eq!(knight(8, 3, 3).survival(5), 0.355_651_855_468_75);
    let centre = knight(25, 12, 12).survival(100);
    assert!(is_close(centre, 0.047_428_760_693_801_37, 1e-14));
    assert!((knight(8, 0, 0).ln_survival(5000) + 1_430.727_669_703_34).abs() < 1e-9);
    assert!((knight(3, 0, 0).ln_survival(65535) + 90_850.800_955_992).abs() < 1e-9);
}

#[test]
fn certain_and_impossible_walks_are_exact() {
    for (knight, moves) in [(knight(1, 0, 0), 0), (knight(25, 12, 12), 6)] {
        assert_eq!(knight.survival(moves), 1.0);
        assert_eq!(knight.ln_survival(moves).to_bits(), 0);
    }
    for knight in [knight(1, 0, 0), knight(2, 0, 1), knight(3, 1, 1)] {
        for moves in [1, 2, u16::MAX] {
            assert_eq!(knight.survival(moves).to_bits(), 0);
            assert_eq!(knight.ln_survival(moves), f64::NEG_INFINITY);
        }
    }
}

#[test]
fn a_chance_fades_through_the_subnormals_to_zero() {
    // From a corner of 3×3, two moves of the eight are always left.
    let knight = knight(3, 0, 0);
    assert_eq!(knight.survival(511), f64::MIN_POSITIVE);
    assert_eq!(knight.survival(537), f64::from_bits(1));
    assert_eq!(knight.survival(538), 0.0);
}

#[test]
fn every_square_of_every_board_agrees_with_the_textbook() {
    let rng = &mut Rng::with_seed(1);
    for size in 1..=25 {
        for (row, column) in squares(size) {
            let (knight, moves) = (knight(size, row, column), rng.u16(0..=16));
            // So few moves round nothing away.
            let expected = Boards::new(&knight).advance(moves);
            assert_eq!(knight.survival(moves), expected, "{knight:?} {moves}");
        }
    }
}

#[test]
fn every_board_agrees_with_big_integers() {
    let rng = &mut Rng::with_seed(2);
    for size in 4..=25 {
        let (knight, moves) = (
            knight(size, rng.u8(..size), rng.u8(..size)),
            rng.u16(50..300),
        );
        let paths = Paths::new(&knight, moves);
        assert!(
            is_close(knight.survival(moves), paths.survival(), 1e-14),
            "{knight:?} {moves}"
        );
        assert!((knight.ln_survival(moves) - paths.ln_survival()).abs() < 1e-12);
    }
}

#[test]
fn logarithms_past_the_range_of_f64_agree_with_big_integers() {
    for (size, moves) in [(4, 20_000), (5, 9001), (10, 4500)] {
        let knight = knight(size, 0, 1);
        assert_eq!(knight.survival(moves), 0.0);
        let expected = Paths::new(&knight, moves).ln_survival();
        assert!(
            (knight.ln_survival(moves) - expected).abs() < 1e-10,
            "{size}"
        );
    }
}

#[test]
fn slicing_and_reuse_do_not_change_a_bit() {
    let rng = &mut Rng::with_seed(3);
    let mut walk = Walk::new();
    for _ in 0..300 {
        // A walk that is given up half way.
        walk.load(&knight(rng.u8(1..=25), 0, 0), 40);
        walk.step(rng.u32(..40));

        let size = rng.u8(1..=25);
        let (knight, moves) = (knight(size, rng.u8(..size), rng.u8(..size)), rng.u16(..60));
        walk.load(&knight, moves);
        let mut spent = 0;
        while spent < moves.into() {
            assert_eq!((walk.survival(), walk.ln_survival()), (None, None));
            let budget = rng.u32(..8);
            spent += budget;
            assert_eq!(walk.step(budget) == Step::Done, spent >= moves.into());
        }
        assert_eq!(walk.step(5), Step::Done);
        assert_eq!(walk.survival(), Some(knight.survival(moves)));
        assert_eq!(walk.ln_survival(), Some(knight.ln_survival(moves)));
    }
}

#[test]
fn a_new_walk_is_done_and_has_no_result() {
    let mut walk = Walk::default();
    assert_eq!((walk.step(0), walk.step(1)), (Step::Done, Step::Done));
    assert_eq!((walk.survival(), walk.ln_survival()), (None, None));
    assert_eq!(format!("{walk:?}"), "Walk { .. }");
}
