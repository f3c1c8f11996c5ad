use fastrand::Rng;
use pocketgrid::pizza::{Cut, Cuttings, Pizza, Plan};

use crate::{all_apples, pizza, random};

/// Tries every cut in dictionary order, on what is left from `top` down and `left` across.
fn every_plan(pizza: &Pizza, top: u8, left: u8, pieces: u8) -> Vec<Vec<Cut>> {
    let (rows, columns) = (pizza.rows(), pizza.columns());
    let has_apple =
        |bottom, right| (top..bottom).any(|r| (left..right).any(|c| pizza.has_apple(r, c)));
    if pieces == 1 {
        return vec![vec![]; has_apple(rows, columns).into()];
    }
    let horizontal = (top..rows).filter(|&row| has_apple(row, columns));
    let vertical = (left..columns).filter(|&column| has_apple(rows, column));
    (horizontal.map(|row| (Cut::Horizontal(row), row, left)))
        .chain(vertical.map(|column| (Cut::Vertical(column), top, column)))
        .flat_map(|(cut, top, left)| {
            let endings = every_plan(pizza, top, left, pieces - 1).into_iter();
            endings.map(move |ending| [vec![cut], ending].concat())
        })
        .collect()
}

/// Each cell as the number of the one piece that covers it.
fn picture(plan: &Plan, pizza: &Pizza) -> Vec<String> {
    let piece_at = |row, column| {
        let pieces = plan.pieces().enumerate();
        let covering = pieces.filter(|(_, piece)| piece.contains(row, column));
        let covering: Vec<_> = covering.collect();
        assert_eq!(covering.len(), 1, "{plan} at {row}, {column}");
        covering[0].0.to_string()
    };
    let line = |row| (0..pizza.columns()).map(|c| piece_at(row, c)).collect();
    (0..pizza.rows()).map(line).collect()
}

#[test]
fn one_iterator_lists_every_plan_of_small_pizzas_in_order() {
    let rng = &mut Rng::with_seed(3);
    let mut cuttings = Cuttings::new();
    for _ in 0..3000 {
        let (rows, columns, pieces) = (rng.u8(1..=6), rng.u8(1..=6), rng.u8(1..=10));
        let pizza = random(rng, rows, columns);
        cuttings.load(&pizza, pieces).unwrap();
        let plans: Vec<_> = cuttings.by_ref().map(|plan| plan.cuts().to_vec()).collect();
        assert_eq!(plans, every_plan(&pizza, 0, 0, pieces), "{pizza} {pieces}");
        assert!(plans.is_sorted());
        assert_eq!(Ok(plans.len() as u64), pizza.ways_exact(pieces));
        assert_eq!(cuttings.next(), None);

        // Leave a taller pizza half done, for the next load to forget.
        cuttings.load(&all_apples(9, 9), rng.u8(1..=10)).unwrap();
        assert!(cuttings.next().is_some());
    }
}

#[test]
fn large_pizzas_have_distinct_plans_with_an_apple_on_each_piece() {
    let rng = &mut Rng::with_seed(4);
    for _ in 0..300 {
        let (rows, columns, pieces) = (rng.u8(1..=50), rng.u8(1..=50), rng.u8(1..=10));
        let pizza = random(rng, rows, columns);
        let plans: Vec<_> = pizza.cuttings(pieces).unwrap().take(200).collect();
        let ways = pizza.ways_exact(pieces).unwrap();
        assert_eq!(plans.len() as u64, ways.min(200), "{pizza} {pieces}");
        assert!(plans.is_sorted_by(|a, b| a.cuts() < b.cuts()));
        for plan in &plans {
            let with_apple = plan.pieces().filter(|piece| {
                let columns = || piece.column()..piece.column() + piece.columns();
                (piece.row()..piece.row() + piece.rows())
                    .any(|r| columns().any(|c| pizza.has_apple(r, c)))
            });
            assert_eq!(with_apple.count(), pieces.into(), "{pizza} {plan}");
        }
    }
}

#[test]
fn the_last_row_and_column_can_be_cut_off() {
    let plans = all_apples(50, 50).cuttings(2).unwrap();
    let plans: Vec<_> = plans.map(|plan| plan.to_string()).collect();
    assert_eq!(plans.len(), 98);
    assert_eq!([&plans[48], &plans[97]], ["h49", "v49"]);
}

#[test]
fn a_plan_gives_its_pieces() {
    let pizza = all_apples(4, 5);
    let mut plans = pizza.cuttings(4).unwrap();
    let plan = plans.find(|plan| plan.to_string() == "h1 v2 h3").unwrap();
    #[rustfmt::skip]
    assert_eq!(picture(&plan, &pizza), [
        "00000",
        "11222",
        "11222",
        "11333",
    ]);
    let pieces = plan
        .pieces()
        .map(|p| [p.row(), p.column(), p.rows(), p.columns()]);
    assert!(pieces.eq([[0, 0, 1, 5], [1, 0, 3, 2], [1, 2, 2, 3], [3, 2, 1, 3]]));

    let whole = pizza.cuttings(1).unwrap().next().unwrap();
    assert_eq!(whole.to_string(), "whole");
    assert_eq!(picture(&whole, &pizza), ["00000"; 4]);
}

#[test]
fn nothing_is_listed_before_a_load_and_a_refused_load_changes_nothing() {
    let mut cuttings = Cuttings::default();
    assert_eq!(cuttings.next(), None);
    cuttings.load(&pizza("AAA"), 2).unwrap();
    assert_eq!(cuttings.next().unwrap().cuts(), [Cut::Vertical(1)]);
    assert!(cuttings.load(&pizza("A/A"), 11).is_err());
    assert_eq!(cuttings.next().unwrap().cuts(), [Cut::Vertical(2)]);
    assert_eq!(format!("{cuttings:?}"), "Cuttings { .. }");
}
