use fastrand::Rng;
use num_bigint::BigUint;
use pocketgrid::pizza::{Counter, MAX_PIECES, MAX_SIZE, MODULUS, Pizza, Step};

use crate::{all_apples, pizza, random};
use oracles::pizza::Tables;

/// The ways for 1 to 10 pieces, by carrying big integers forwards from the whole pizza.
fn exact_ways(pizza: &Pizza) -> Vec<BigUint> {
    let (rows, columns) = (usize::from(pizza.rows()), usize::from(pizza.columns()));
    let mut apples = vec![vec![0; columns + 1]; rows + 1];
    let cells = || (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c)));
    for (r, c) in cells().rev() {
        let in_row = (c..columns).filter(|&c| pizza.has_apple(r as u8, c as u8));
        apples[r][c] = apples[r + 1][c] + in_row.count();
    }
    let nothing = vec![vec![BigUint::ZERO; columns]; rows];
    let mut arrivals = nothing.clone();
    arrivals[0][0] += u32::from(apples[0][0] > 0);
    let mut ways = Vec::new();
    for _ in 0..10 {
        ways.push(arrivals.iter().flatten().sum());
        let mut next = nothing.clone();
        for (r, c) in cells() {
            let rests = (r..rows)
                .map(|r| (r, c))
                .chain((c..columns).map(|c| (r, c)));
            for (row, column) in rests {
                if (1..apples[r][c]).contains(&apples[row][column]) {
                    next[row][column] += &arrivals[r][c];
                }
            }
        }
        arrivals = next;
    }
    ways
}

#[test]
fn known_answers() {
    assert_eq!(pizza("A../AAA/...").ways(3), Ok(3));
    assert_eq!(pizza("A../AA./...").ways(3), Ok(1));
    assert_eq!(pizza("A../A../...").ways(1), Ok(1));
    assert_eq!(pizza("A../.../...").ways(2), Ok(0));
    assert_eq!(pizza(".../.../...").ways(1), Ok(0));
    assert_eq!(all_apples(50, 50).ways(10), Ok(184_014_604));
    assert_eq!(all_apples(50, 50).ways_exact(10), Ok(152_772_185_084_008));
    // 49 choose 9, which is between two and three times the modulus.
    for strip in [all_apples(1, 50), all_apples(50, 1)] {
        assert_eq!(strip.ways_exact(10), Ok(2_054_455_634));
        assert_eq!(strip.ways(10), Ok(54_455_620));
    }
}

#[test]
fn one_counter_agrees_with_the_textbook_on_every_number_of_rows_and_columns() {
    let rng = &mut Rng::with_seed(1);
    let (mut counter, mut tables) = (Counter::new(), Box::new(Tables::new()));
    for side in 1..=50 {
        let (short, any) = (rng.u8(2..=6), rng.u8(1..=50));
        for other in [1, short, any] {
            for (rows, columns) in [(side, other), (other, side)] {
                let (pizza, pieces) = (random(rng, rows, columns), rng.u8(1..=10));
                let expected = Ok(tables.ways(&pizza, pieces));
                assert_eq!(counter.ways(&pizza, pieces), expected, "{pizza} {pieces}");
            }
        }
    }
}

#[test]
fn counts_agree_with_big_integers() {
    let rng = &mut Rng::with_seed(2);
    // Long runs of empty rows and columns multiply counts that are large already.
    let mut late_apples = [0; 50];
    late_apples[0] = 1;
    late_apples[25..].fill(u64::MAX >> 39 << 25);
    let mut pizzas = vec![
        all_apples(50, 50),
        Pizza::from_rows(&late_apples, 50).unwrap(),
    ];
    for most in [50; 8].into_iter().chain([12; 60]) {
        let (rows, columns) = (rng.u8(most / 2..=most), rng.u8(most / 2..=most));
        pizzas.push(random(rng, rows, columns));
    }
    for pizza in pizzas {
        for (pieces, expected) in (1..).zip(exact_ways(&pizza)) {
            let exact = pizza.ways_exact(pieces).unwrap();
            assert_eq!(BigUint::from(exact), expected, "{pizza} {pieces}");
            let reduced = pizza.ways(pieces).unwrap();
            assert_eq!(
                BigUint::from(reduced),
                expected % MODULUS,
                "{pizza} {pieces}"
            );
        }
    }
}

#[test]
fn slicing_and_reuse_do_not_change_a_count() {
    let rng = &mut Rng::with_seed(6);
    let (mut counter, mut tables) = (Counter::new(), Box::new(Tables::new()));
    for _ in 0..200 {
        // A count that is given up half way.
        counter.load(&all_apples(50, 50), 10).unwrap();
        assert_eq!(counter.step(rng.u32(..10)), Step::Pending);

        let (rows, columns, pieces) = (rng.u8(1..=20), rng.u8(1..=20), rng.u8(1..=10));
        let pizza = random(rng, rows, columns);
        counter.load(&pizza, pieces).unwrap();
        assert_eq!(counter.step(0), Step::Pending);
        let mut spent = 0;
        for budget in std::iter::repeat_with(|| rng.u32(..4)) {
            assert_eq!((counter.count(), counter.count_exact()), (None, None));
            assert!(spent < rows.into(), "a unit is a row");
            assert!(counter.load(&all_apples(2, 2), 11).is_err());
            spent += budget;
            if counter.step(budget) == Step::Done {
                break;
            }
        }
        assert_eq!(counter.step(5), Step::Done);
        assert_eq!(counter.count(), Some(tables.ways(&pizza, pieces)));
        assert_eq!(counter.count_exact(), pizza.ways_exact(pieces).ok());
    }
}

#[test]
fn a_new_counter_is_done_and_has_no_result() {
    let mut counter = Counter::new();
    assert_eq!((counter.step(0), counter.step(1)), (Step::Done, Step::Done));
    assert_eq!((counter.count(), counter.count_exact()), (None, None));
}

#[test]
fn a_number_of_pieces_outside_the_limits_is_refused() {
    assert_eq!((MAX_SIZE, MAX_PIECES, MODULUS), (50, 10, 1_000_000_007));
    let pizza = pizza("A");
    for (pieces, message) in [
        (0, "0 pieces: the least is 1"),
        (11, "11 pieces: the limit is 10"),
        (255, "255 pieces: the limit is 10"),
    ] {
        let error = pizza.ways(pieces).unwrap_err();
        assert_eq!(error.to_string(), message);
        assert_eq!(pizza.ways_exact(pieces), Err(error));
        assert_eq!(pizza.cuttings(pieces).unwrap_err(), error);
    }
}

#[test]
fn debug_hides_the_working_memory() {
    assert_eq!(format!("{:?}", Counter::default()), "Counter { .. }");
}
