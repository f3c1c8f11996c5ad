//! Cells, digits and their sets, against `BTreeSet`.

use std::collections::BTreeSet;

use fastrand::Rng;
use pocketgrid::sudoku::{Cell, CellSet, Digit, DigitSet};

#[test]
fn cells_run_row_by_row() {
    assert_eq!(Cell::all().len(), 81);
    for (cell, index) in Cell::all().zip(0u8..) {
        let (row, column) = (index / 9, index % 9);
        assert_eq!(Cell::new(row, column), Some(cell));
        assert_eq!(Cell::from_index(index.into()), Some(cell));
        assert_eq!(
            (cell.row(), cell.column(), cell.index()),
            (row, column, index.into())
        );
        assert_eq!(cell.to_string(), format!("r{}c{}", row + 1, column + 1));
    }
    assert_eq!(
        [Cell::new(9, 0), Cell::new(0, 9), Cell::new(255, 255)],
        [None; 3]
    );
    assert_eq!(
        [81, 256, 256 + 80, usize::MAX].map(Cell::from_index),
        [None; 4]
    );
}

#[test]
fn digits_are_one_to_nine() {
    for value in 0..=255 {
        let expected = (1..=9).contains(&value).then_some(value);
        assert_eq!(Digit::new(value).map(Digit::get), expected);
    }
    assert_eq!(
        Digit::ALL.map(|digit| digit.to_string()).concat(),
        "123456789"
    );
}

#[test]
fn cell_sets_behave_as_sets() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..500 {
        let [mut ours, theirs] = [(); 2].map(|()| {
            let count = rng.usize(..=81) >> rng.u32(..6);
            BTreeSet::from_iter(rng.choose_multiple(Cell::all(), count))
        });
        let [mut set, other] =
            [&ours, &theirs].map(|cells| cells.iter().copied().collect::<CellSet>());
        assert!((set | other).into_iter().eq(&ours | &theirs));
        assert!((set & other).iter().eq(&ours & &theirs));
        assert!((set - other).iter().eq(&ours - &theirs));
        assert_eq!((set.len(), set.is_empty()), (ours.len(), ours.is_empty()));
        assert_eq!(format!("{set:?}"), format!("{ours:?}"));

        let [added, removed] = [(); 2].map(|()| rng.choice(Cell::all()).unwrap());
        assert_eq!(set.contains(added), !ours.insert(added));
        set.insert(added);
        assert_eq!(set.contains(removed), ours.remove(&removed));
        set.remove(removed);
        assert!(set.iter().eq(ours));
        assert!(CellSet::from(added).iter().eq([added]));
    }
    assert!(CellSet::ALL.iter().eq(Cell::all()));
}

#[test]
fn digit_sets_behave_as_sets() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..500 {
        let [mut ours, theirs] = [(); 2].map(|()| {
            let count = rng.usize(..=9);
            BTreeSet::from_iter(rng.choose_multiple(Digit::ALL, count))
        });
        let [mut set, other] =
            [&ours, &theirs].map(|digits| digits.iter().copied().collect::<DigitSet>());
        assert!((set | other).into_iter().eq(&ours | &theirs));
        assert!((set & other).iter().eq(&ours & &theirs));
        assert!((set - other).iter().eq(&ours - &theirs));
        assert_eq!((set.len(), set.is_empty()), (ours.len(), ours.is_empty()));

        let [added, removed] = [(); 2].map(|()| rng.choice(Digit::ALL).unwrap());
        assert_eq!(set.contains(added), !ours.insert(added));
        set.insert(added);
        assert_eq!(set.contains(removed), ours.remove(&removed));
        set.remove(removed);
        assert!(set.iter().eq(ours));
    }
    assert_eq!(
        format!("{:?}", DigitSet::ALL),
        "{1, 2, 3, 4, 5, 6, 7, 8, 9}"
    );
}

#[test]
fn bit_0_of_a_digit_set_is_the_digit_1() {
    for bits in 0..=u16::MAX {
        let has_bit = |digit: &Digit| bits >> (digit.get() - 1) & 1 == 1;
        let set: DigitSet = Digit::ALL.into_iter().filter(has_bit).collect();
        assert_eq!(DigitSet::from_bits(bits), (bits < 512).then_some(set));
        assert_eq!(set.bits(), bits % 512);
    }
}
