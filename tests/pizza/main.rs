//! The pizza, against the textbook method and against trying every cut.

mod counting;
mod cuttings;
mod text;

use fastrand::Rng;
use pocketgrid::pizza::Pizza;

fn pizza(text: &str) -> Pizza {
    text.parse().unwrap()
}

fn all_apples(rows: u8, columns: u8) -> Pizza {
    Pizza::from_rows(&vec![(1 << columns) - 1; rows.into()], columns).unwrap()
}

/// From nearly bare to full, and half the time with whole rows and columns left empty.
fn random(rng: &mut Rng, rows: u8, columns: u8) -> Pizza {
    let one_in = rng.choice([1, 2, 3, 8, 40, 200]).unwrap();
    let has_gaps = rng.bool();
    let open_columns = if has_gaps { rng.u64(..) } else { u64::MAX };
    let mut row = || {
        let apples = (0..columns).fold(0, |mask, _| mask << 1 | u64::from(rng.u8(..one_in) == 0));
        if has_gaps && rng.bool() {
            0
        } else {
            apples & open_columns
        }
    };
    let masks: Vec<u64> = (0..rows).map(|_| row()).collect();
    Pizza::from_rows(&masks, columns).unwrap()
}
