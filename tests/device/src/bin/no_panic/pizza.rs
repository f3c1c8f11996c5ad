//! The pizza, its counts and its plans.

use core::hint::black_box;

use pocketgrid::pizza::{Counter, Cuttings, Pizza, Plan};
use pocketgrid_device::{any, keep, show};

pub fn run() {
    keep(Pizza::from_rows(any(), any()));
    match black_box(any::<&str>().parse::<Pizza>()) {
        Ok(pizza) => solving(&pizza),
        Err(error) => show(error),
    }
}

fn solving(pizza: &Pizza) {
    keep((pizza.rows(), pizza.columns(), pizza.has_apple(any(), any())));
    show(pizza);
    keep((pizza.ways(any()), pizza.ways_exact(any())));
    keep(pizza.cuttings(any()));

    keep(black_box(&mut Counter::new()).ways(pizza, any()));
    keep(any::<Counter>().ways_exact(pizza, any()));
    keep(black_box(&mut Counter::new()).load(pizza, any()));
    keep(any::<Counter>().step(any()));
    keep((any::<Counter>().count(), any::<Counter>().count_exact()));
    keep(black_box(&mut Cuttings::new()).load(pizza, any()));
    any::<Cuttings>().for_each(|found| plan(black_box(&found)));
}

fn plan(plan: &Plan) {
    show(plan);
    plan.cuts().iter().for_each(show);
    for piece in plan.pieces() {
        keep((piece.row(), piece.column(), piece.rows(), piece.columns()));
        keep(piece.contains(any(), any()));
    }
}
