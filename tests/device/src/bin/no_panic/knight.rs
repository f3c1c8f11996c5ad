//! The knight, its walk and its landing map.

use core::hint::black_box;

use pocketgrid::knight::{Knight, Landing, Walk};
use pocketgrid_device::{any, keep, show};

pub fn run() {
    match black_box(Knight::new(any(), any(), any())) {
        Ok(knight) => solving(&knight),
        Err(error) => show(error),
    }
}

fn solving(knight: &Knight) {
    keep((knight.size(), knight.row(), knight.column()));
    keep((knight.survival(any()), knight.ln_survival(any())));
    keep(knight.landing_chance(any(), any(), any()));

    black_box(&mut Walk::new()).load(knight, any());
    keep(any::<Walk>().step(any()));
    keep((any::<Walk>().survival(), any::<Walk>().ln_survival()));

    black_box(&mut Landing::new()).load(knight, any());
    keep(any::<Landing>().step(any()));
    keep(any::<Landing>().chance(any(), any()));
}
