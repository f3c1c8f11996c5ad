//! The knight's survival and landing map.
#![no_std]
#![no_main]

use oracles::knight::Boards;
use pocketgrid::knight::{Knight, Landing, MAX_SIZE, Step, Walk};
use pocketgrid_device::{Row, benchmark};

benchmark!(run);

const MOVES: u16 = 100;
/// After the 273 or 513 moves that are made, these leave a power of 15 bits with 14 set: the most.
const HARDEST_WALK: u16 = 273 + 2 * 0x5fff;
const HARDEST_MAP: u16 = 513 + 2 * 0x5fff;
const WALK: usize = size_of::<Walk>();
const MAP: usize = size_of::<Landing>();

const STEPPING_STACK: usize = 768;
const WALK_RAM: usize = 4096;
const MAP_RAM: usize = 4608;

fn run() {
    let (walk, landing) = (&mut Walk::new(), &mut Landing::new());
    against_the_textbook(walk);
    short_walks(walk, landing);
    long_walks(walk, landing);
    slices(walk, landing);
}

/// Knights of either colour, on the boards from one size up.
fn knights(from_size: u8) -> impl Iterator<Item = Knight> {
    (from_size..=MAX_SIZE)
        .flat_map(|size| [0, 1].map(|column| Knight::new(size, 0, column)))
        .flatten()
}

fn against_the_textbook(walk: &mut Walk) {
    let centre = Knight::new(25, 12, 12).unwrap();
    let boards = &mut Boards::new(&centre);
    let mut ours = Row::new("knight: survival, 25×25, 100 moves", "knight", WALK);
    let mut plain = Row::new("knight: textbook, the same", "", size_of::<Boards>());
    let expected = 0.047_428_760_693_801_37;
    assert_close(ours.measure(|| survival(walk, &centre, MOVES)), expected);
    assert_close(plain.measure(|| boards.advance(MOVES)), expected);
    ours.report();
    plain.report_against(&ours);
}

fn short_walks(walk: &mut Walk, landing: &mut Landing) {
    let mut worst = Row::new("knight: survival, worst sizes, 100 moves", "knight", WALK);
    let mut blocking = Row::new("knight: `survival`, the same", "knight", 0);
    let mut ln = Row::new("knight: `ln_survival`, the same", "knight_ln", 0);
    let mut map = Row::new("knight: landing map, the same", "knight_landing", MAP);
    let mut square = Row::new("knight: `landing_chance`, the same", "knight_landing", 0);
    // The largest board of each parity: even ones cost a walk more, and odd ones a map.
    for knight in knights(24) {
        let boards = &mut Boards::new(&knight);
        let expected = boards.advance(MOVES);
        assert_close(worst.measure(|| survival(walk, &knight, MOVES)), expected);
        assert_close(blocking.measure(|| knight.survival(MOVES)), expected);
        let logarithm = ln.measure(|| knight.ln_survival(MOVES));
        assert_close(logarithm, libm::log(expected));

        let chance = square.measure(|| knight.landing_chance(MOVES, 2, knight.column()));
        let column = usize::from(knight.column());
        assert_close(chance.unwrap(), boards.chances[2][column]);
        map.measure(|| make_map(landing, &knight, MOVES));
        for (row, chances) in (0..knight.size()).zip(&boards.chances) {
            for (column, &expected) in (0..knight.size()).zip(chances) {
                assert_close(landing.chance(row, column).unwrap(), expected);
            }
        }
    }
    worst.within("m4:3", 280_000);
    worst.within_ram(STEPPING_STACK, WALK_RAM);
    map.within_ram(STEPPING_STACK, MAP_RAM);
    for row in [worst, blocking, ln, map, square] {
        row.report();
    }
}

fn long_walks(walk: &mut Walk, landing: &mut Landing) {
    let mut worst = Row::new("knight: survival, any size and moves", "knight", WALK);
    let mut ln = Row::new("knight: `ln_survival`, any size and moves", "knight_ln", 0);
    let mut map = Row::new(
        "knight: landing map, any size and moves",
        "knight_landing",
        MAP,
    );
    for knight in knights(1) {
        for moves in [u16::MAX, HARDEST_WALK, HARDEST_MAP] {
            worst.measure(|| survival(walk, &knight, moves));
            let logarithm = ln.measure(|| knight.ln_survival(moves));
            assert_eq!(Some(logarithm), walk.ln_survival());
            map.measure(|| make_map(landing, &knight, moves));
        }
    }
    assert_long_answers(landing);
    worst.within("m4:3", 2_000_000);
    worst.within_ram(STEPPING_STACK, WALK_RAM);
    ln.within("m4:3", 2_000_000).within_ram(WALK_RAM, WALK_RAM);
    map.within("m4:3", 12_000_000);
    map.within_ram(STEPPING_STACK, MAP_RAM);
    for row in [worst, ln, map] {
        row.report();
    }
}

/// The textbook method is too slow here: one logarithm is known, and a map must add up to survival.
fn assert_long_answers(landing: &mut Landing) {
    let knight = Knight::new(8, 0, 0).unwrap();
    assert_close(knight.ln_survival(5000), -1_430.727_669_703_34);
    make_map(landing, &knight, 2000);
    let chances = (0..64).map(|square| landing.chance(square / 8, square % 8).unwrap());
    assert_close(chances.sum(), knight.survival(2000));
}

fn slices(walk: &mut Walk, landing: &mut Landing) {
    let mut load = Row::new("knight: load a walk", "knight", WALK);
    let mut unit = Row::new("knight: one unit of budget, walk", "knight", WALK);
    let mut load_map = Row::new("knight: load a map", "knight_landing", MAP);
    let mut map_unit = Row::new("knight: one unit of budget, map", "knight_landing", MAP);
    for knight in knights(24) {
        // The last unit of a long walk also raises the power.
        for moves in [HARDEST_WALK - 1, HARDEST_WALK] {
            load.measure(|| walk.load(&knight, moves));
            while unit.measure(|| walk.step(1)) == Step::Pending {}
            assert_eq!(walk.ln_survival(), Some(knight.ln_survival(moves)));
        }
        for moves in [HARDEST_MAP - 1, HARDEST_MAP] {
            load_map.measure(|| landing.load(&knight, moves));
            while map_unit.measure(|| landing.step(1)) == Step::Pending {}
            assert_eq!(landing.chance(0, 0), Some(0.0));
        }
    }
    for row in [load, unit, load_map, map_unit] {
        row.within_slice_limit().within("m4:3", 50_000).report();
    }
}

fn survival(walk: &mut Walk, knight: &Knight, moves: u16) -> f64 {
    walk.load(knight, moves);
    walk.step(u32::MAX);
    walk.survival().unwrap()
}

fn make_map(landing: &mut Landing, knight: &Knight, moves: u16) {
    landing.load(knight, moves);
    assert_eq!(landing.step(u32::MAX), Step::Done);
}

fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() <= 1e-12 * expected.abs());
}
