//! Counting and listing the ways to cut a pizza.
#![no_std]
#![no_main]

use core::fmt::Write;
use core::hint::black_box;

use fastrand::Rng;
use heapless::String;
use oracles::pizza::Tables;
use pocketgrid::pizza::{Counter, Cuttings, MODULUS, Pizza, Plan, Step};
use pocketgrid_device::{Row, benchmark};

benchmark!(run);

const FULL: u64 = (1 << 50) - 1;
const FIRST: u64 = 1;
const LAST: u64 = 1 << 49;

fn pizza(row: impl FnMut(usize) -> u64) -> Pizza {
    Pizza::from_rows(&core::array::from_fn::<_, 50, _>(row), 50).unwrap()
}

/// The largest pizzas, in the patterns that send the solvers down each of their paths.
fn patterns() -> impl Iterator<Item = Pizza> {
    let drawn: [fn(usize) -> u64; 11] = [
        |_| FULL,
        |_| LAST,
        |_| FIRST | LAST,
        |row| if row % 2 == 1 { FULL } else { 0 },
        |row| if row == 49 { FULL } else { 0 },
        |row| if row == 49 { FULL } else { FIRST },
        |row| if row % 49 == 0 { FULL } else { 0 },
        |row| if row >= 45 { FULL >> 45 << 45 } else { 0 },
        |row| if row == 49 { FULL >> 39 << 39 } else { 0 },
        |row| FIRST << row,
        |row| LAST >> row,
    ];
    let mut rng = Rng::with_seed(1);
    let random =
        [1, 3, 6].map(|thinning| pizza(|_| (0..thinning).fold(FULL, |mask, _| mask & rng.u64(..))));
    drawn.into_iter().map(pizza).chain(random)
}

fn run() {
    let pieces = black_box(10);
    let tables = &mut Tables::new();
    let counter = &mut Counter::new();
    let state = size_of::<Counter>();

    let all_apples = pizza(|_| FULL);
    let mut ours = Row::new("pizza: ways, 50×50 apples, 10 pieces", "pizza", state);
    let mut plain = Row::new("pizza: textbook, the same", "", size_of::<Tables>());
    assert_eq!(
        ours.measure(|| counter.ways(&all_apples, pieces)),
        Ok(184_014_604)
    );
    assert_eq!(
        plain.measure(|| tables.ways(&all_apples, pieces)),
        184_014_604
    );
    ours.report();
    plain.report_against(&ours);

    let mut ways = Row::new("pizza: ways, worst patterns", "pizza", state);
    let mut blocking = Row::new("pizza: `ways`, worst patterns", "pizza", 0);
    let mut exact = Row::new("pizza: exact count, worst patterns", "pizza", state);
    let mut load = Row::new("pizza: load a count", "pizza", state);
    let mut unit = Row::new("pizza: one unit of budget", "pizza", state);
    let mut sliced = Row::new("pizza: ways, a unit at a time", "pizza", state);
    let mut parse = Row::new("pizza: parse 50×50 cells", "pizza", 0);
    let state = size_of::<Cuttings>();
    let mut load_plans = Row::new("pizza: load the plans", "pizza_plans", state);
    let mut first = Row::new("pizza: first plan", "pizza_plans", state);
    let mut first_blocking = Row::new("pizza: `cuttings`, first plan", "pizza_plans", 0);
    let mut next = Row::new("pizza: each next plan", "pizza_plans", state);
    let cuttings = &mut Cuttings::new();
    for pizza in patterns() {
        let expected = tables.ways(&pizza, pieces);
        assert_eq!(ways.measure(|| counter.ways(&pizza, pieces)), Ok(expected));
        assert_eq!(blocking.measure(|| pizza.ways(pieces)), Ok(expected));
        let count = exact
            .measure(|| counter.ways_exact(&pizza, pieces))
            .unwrap();
        assert_eq!(count % u64::from(MODULUS), expected.into());

        load.measure(|| counter.load(&pizza, pieces)).unwrap();
        while unit.measure(|| counter.step(1)) == Step::Pending {}
        assert_eq!(counter.count_exact(), Some(count));
        let in_slices = sliced.measure(|| {
            counter.load(&pizza, pieces).unwrap();
            while counter.step(black_box(1)) == Step::Pending {}
            counter.count()
        });
        assert_eq!(in_slices, Some(expected));

        let mut text = String::<{ 50 * 51 }>::new();
        write!(text, "{pizza}").unwrap();
        assert_eq!(parse.measure(|| text.parse()), Ok(pizza));
        text.make_ascii_lowercase();
        assert_eq!(parse.measure(|| text.parse()), Ok(pizza));

        (load_plans.measure(|| cuttings.load(&pizza, pieces))).unwrap();
        let mut plan = first.measure(|| {
            cuttings.load(&pizza, pieces).unwrap();
            cuttings.next()
        });
        assert_eq!(
            first_blocking.measure(|| pizza.cuttings(pieces).unwrap().next()),
            plan
        );
        let mut listed = 0;
        while let Some(previous) = plan.filter(|_| listed < 300) {
            assert!(is_valid(&previous, &pizza));
            listed += 1;
            plan = next.measure(|| cuttings.next());
            assert!(plan.iter().all(|plan| plan.cuts() > previous.cuts()));
        }
        assert_eq!(listed, count.min(300));
    }
    for row in [&ways, &blocking, &exact, &sliced] {
        row.within("m4:3", 250_000);
    }
    for row in [&load, &unit, &parse, &load_plans, &next] {
        row.within_slice_limit();
    }
    for row in [&ways, &exact, &sliced, &first, &next] {
        row.within_ram(768, 4096);
    }
    let counting = [ways, blocking, exact, sliced, load, unit, parse];
    let listing = [load_plans, first, first_blocking, next];
    counting.iter().chain(&listing).for_each(Row::report);
}

fn is_valid(plan: &Plan, pizza: &Pizza) -> bool {
    let with_apple = plan.pieces().filter(|piece| {
        (piece.row()..piece.row() + piece.rows()).any(|row| {
            (0..piece.columns()).any(|across| pizza.has_apple(row, piece.column() + across))
        })
    });
    with_apple.count() == 10
}
