//! The knight's survival and landing map.
#![no_std]
#![no_main]

use oracles::knight::Boards;
use pocketgrid::knight::{Knight, Landing, Step, Walk};
use pocketgrid_device::{Row, benchmark};

benchmark!(run);

const MOVES: u16 = 100;
const WALK: usize = size_of::<Walk>();
const MAP: usize = size_of::<Landing>();

fn run() {
    let walk = &mut Walk::new();
    let landing = &mut Landing::new();

    let centre = Knight::new(25, 12, 12).unwrap();
    let boards = &mut Boards::new(&centre);
    let mut ours = Row::new("knight: survival, 25×25, 100 moves", "knight", WALK);
    let mut plain = Row::new("knight: textbook, the same", "", size_of::<Boards>());
    let expected = 0.047_428_760_693_801_37;
    assert_close(ours.measure(|| survival(walk, &centre)), expected);
    assert_close(plain.measure(|| boards.advance(MOVES)), expected);
    ours.report();
    plain.report_against(&ours);

    let mut worst = Row::new("knight: survival, worst sizes, 100 moves", "knight", WALK);
    let mut blocking = Row::new("knight: `survival`, the same", "knight", 0);
    let mut ln = Row::new("knight: `ln_survival`, the same", "knight_ln", 0);
    let mut map = Row::new("knight: landing map, the same", "knight_landing", MAP);
    let mut square = Row::new("knight: `landing_chance`, the same", "knight_landing", 0);
    let mut unit = Row::new("knight: one unit of budget, walk", "knight", WALK);
    let mut map_unit = Row::new("knight: one unit of budget, map", "knight_landing", MAP);
    // The largest board of each parity: even ones cost a walk more, and odd ones a map.
    for size in [24, 25] {
        let knight = Knight::new(size, 0, 1).unwrap();
        let boards = &mut Boards::new(&knight);
        let expected = boards.advance(MOVES);
        assert_close(worst.measure(|| survival(walk, &knight)), expected);
        assert_close(blocking.measure(|| knight.survival(MOVES)), expected);
        assert_close(
            ln.measure(|| knight.ln_survival(MOVES)),
            libm::log(expected),
        );
        let chance = square.measure(|| knight.landing_chance(MOVES, 1, 0));
        assert_close(chance.unwrap(), boards.chances[1][0]);
        map.measure(|| {
            landing.load(&knight, MOVES);
            landing.step(u32::MAX)
        });
        assert_same_map(landing, boards, size);

        walk.load(&knight, MOVES);
        while unit.measure(|| walk.step(1)) == Step::Pending {}
        assert_close(walk.survival().unwrap(), expected);
        landing.load(&knight, MOVES);
        while map_unit.measure(|| landing.step(1)) == Step::Pending {}
        assert_same_map(landing, boards, size);
    }
    for row in [worst, blocking, ln, map, square, unit, map_unit] {
        row.report();
    }
}

fn survival(walk: &mut Walk, knight: &Knight) -> f64 {
    walk.load(knight, MOVES);
    walk.step(u32::MAX);
    walk.survival().unwrap()
}

fn assert_same_map(landing: &Landing, boards: &Boards, size: u8) {
    for (row, chances) in (0..size).zip(&boards.chances) {
        for (column, &expected) in (0..size).zip(chances) {
            assert_close(landing.chance(row, column).unwrap(), expected);
        }
    }
}

fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() <= 1e-12 * expected.abs());
}
