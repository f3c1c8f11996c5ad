//! Long walks, whose later moves are never made, against a walk that makes every one.

use std::f64::consts::LN_2;

use oracles::knight::neighbours;
use pocketgrid::knight::{Landing, MAX_SIZE, Step, Walk};

use crate::{is_close, knight, squares};

/// The most moves that a walk and a map make.
const WALK_MAKES: u16 = 273;
const MAP_MAKES: u16 = 513;

type Square = (u8, u8);

/// The textbook method, with each square's neighbours looked up once and an exponent of its own.
struct Plain {
    squares: Vec<Square>,
    /// Indices into `fractions`, whose last one is off the board.
    neighbours: Vec<[usize; 8]>,
    fractions: Vec<f64>,
    exponent: i32,
    moves: u16,
}

impl Plain {
    /// Keeps only the squares that are their own `twin`, which must always have the same chance.
    fn new(size: u8, twin: impl Fn(Square) -> Square, chance: impl Fn(Square) -> f64) -> Self {
        let squares: Vec<_> = squares(size).filter(|&at| twin(at) == at).collect();
        let around = |&(row, column): &Square| {
            let mut found = neighbours(size.into(), row.into(), column.into())
                .map(|(row, column)| twin((row as u8, column as u8)))
                .map(|at| squares.binary_search(&at).unwrap());
            std::array::from_fn(|_| found.next().unwrap_or(squares.len()))
        };
        Self {
            neighbours: squares.iter().map(around).collect(),
            fractions: squares.iter().copied().map(chance).chain([0.0]).collect(),
            squares,
            exponent: 0,
            moves: 0,
        }
    }

    /// The chance to survive from each square in an eighth of the board.
    fn backwards(size: u8) -> Self {
        let inset = |line: u8| line.min(size - 1 - line);
        let twin = |(r, c)| (inset(r).max(inset(c)), inset(r).min(inset(c)));
        Self::new(size, twin, |_| 1.0)
    }

    /// The chance to stand on each square.
    fn forwards(size: u8, start: Square) -> Self {
        Self::new(size, |at| at, |at| f64::from(at == start))
    }

    fn advance_to(&mut self, moves: u16) {
        let mut next = self.fractions.clone();
        while self.moves < moves {
            let old = self.fractions.as_slice();
            for (new, &[a, b, c, d, e, f, g, h]) in next.iter_mut().zip(&self.neighbours) {
                *new =
                    (old[a] + old[b] + old[c] + old[d] + old[e] + old[f] + old[g] + old[h]) / 8.0;
            }
            std::mem::swap(&mut self.fractions, &mut next);
            self.moves += 1;
            if self.fractions.iter().all(|&fraction| fraction < 1e-30) {
                self.fractions.iter_mut().for_each(|f| *f *= 2_f64.powi(64));
                self.exponent -= 64;
            }
        }
    }

    /// Each square with its chance and the logarithm of that.
    fn chances(&self) -> impl Iterator<Item = (Square, f64, f64)> {
        self.squares.iter().zip(&self.fractions).map(|(&at, &f)| {
            let ln = f.ln() + f64::from(self.exponent) * LN_2;
            (at, libm::scalbn(f, self.exponent), ln)
        })
    }

    /// Goes on until some chance has only a few moves left as a normal `f64`.
    fn advance_to_the_last_normal_chances(&mut self) {
        let is_far_off = |(_, chance, _)| chance == 0.0 || chance > 1e-300;
        while self.chances().all(is_far_off) && self.chances().any(|(_, chance, _)| chance > 0.0) {
            // No move takes more than three bits.
            let least = self
                .chances()
                .map(|(.., ln)| ln)
                .filter(|ln| ln.is_finite());
            let spare_bits = (least.fold(0.0, f64::min) - 1e-300_f64.ln()) / LN_2;
            self.advance_to(self.moves + (spare_bits / 3.0) as u16 + 1);
        }
    }
}

/// Within a relative `tolerance`, or a unit or two of the subnormals.
fn assert_close(found: f64, expected: f64, tolerance: f64, case: impl std::fmt::Debug) {
    let has_faded = (found - expected).abs() < 1e-323;
    assert!(
        is_close(found, expected, tolerance) || expected > 0.0 && has_faded,
        "{case:?}: {found:e}, not {expected:e}"
    );
}

fn assert_walks(size: u8, plain: &Plain) {
    let mut walk = Walk::new();
    for ((row, column), chance, ln) in plain.chances() {
        let case @ (knight, moves) = (knight(size, row, column), plain.moves);
        walk.load(&knight, moves);
        assert_eq!(walk.step(WALK_MAKES.into()), Step::Done);
        assert_close(walk.survival().unwrap(), chance, 5e-13, case);
        let found = walk.ln_survival().unwrap();
        assert!(
            found == ln || (found - ln).abs() < 1e-10,
            "{case:?}: {found}, not {ln}"
        );
    }
}

fn assert_map(size: u8, (row, column): Square, plain: &Plain) {
    let (knight, mut landing) = (knight(size, row, column), Landing::new());
    landing.load(&knight, plain.moves);
    assert_eq!(landing.step(MAP_MAKES.into()), Step::Done);
    for (at @ (row, column), chance, _) in plain.chances() {
        let found = landing.chance(row, column).unwrap();
        assert_close(found, chance, 2e-11, (knight, plain.moves, at));
    }
}

/// The error grows with the moves that are not made, so it is largest at the ends of each range.
#[test]
fn every_walk_agrees_at_the_switch_the_last_normal_chance_and_the_most_moves() {
    for size in 1..=MAX_SIZE {
        let mut plain = Plain::backwards(size);
        let assert_last_two = |plain: &mut Plain, last: u16| {
            for moves in [last - 1, last] {
                plain.advance_to(moves);
                assert_walks(size, plain);
            }
        };
        assert_last_two(&mut plain, WALK_MAKES);
        assert_last_two(&mut plain, WALK_MAKES + 2);
        plain.advance_to_the_last_normal_chances();
        let last_normal = plain.moves + 1;
        assert_last_two(&mut plain, last_normal);
        assert_last_two(&mut plain, u16::MAX);
    }
}

#[test]
fn maps_of_every_size_agree_at_the_switch() {
    for size in 1..=MAX_SIZE {
        let (middle, last) = (size / 2, size - 1);
        // A corner is slowest to settle.
        for start in [(0, 0), (last, middle), (middle, middle), (size / 3, last)] {
            let mut plain = Plain::forwards(size, start);
            for moves in MAP_MAKES - 1..=MAP_MAKES + 2 {
                plain.advance_to(moves);
                assert_map(size, start, &plain);
            }
        }
    }
}

#[test]
fn maps_of_every_size_agree_at_the_last_normal_chance_and_end_on_zero() {
    for size in 1..=MAX_SIZE {
        let (row, column) = (0, size % 4 / 2);
        let mut plain = Plain::forwards(size, (row, column));
        plain.advance_to_the_last_normal_chances();
        for moves in [plain.moves, plain.moves + 1] {
            plain.advance_to(moves);
            assert_map(size, (row, column), &plain);
        }

        let mut landing = Landing::new();
        landing.load(&knight(size, row, column), u16::MAX);
        assert_eq!(landing.step(MAP_MAKES.into()), Step::Done);
        assert!(squares(size).all(|(row, column)| landing.chance(row, column) == Some(0.0)));
    }
}

#[test]
fn slicing_does_not_change_a_bit_past_the_switch() {
    let (mut walk, mut landing) = (Walk::new(), Landing::new());
    for size in 1..=MAX_SIZE {
        let knight = knight(size, size / 2, 0);
        // Each load follows one whose settled moves must be forgotten.
        for (moves, budget) in [(1000, 1), (601, 2), (700, 271), (275, 1), (30, 7)] {
            walk.load(&knight, moves);
            while walk.step(budget) == Step::Pending {
                assert_eq!(walk.ln_survival(), None);
            }
            assert_eq!(walk.step(1), Step::Done);
            assert_eq!(walk.survival(), Some(knight.survival(moves)));
            assert_eq!(walk.ln_survival(), Some(knight.ln_survival(moves)));

            landing.load(&knight, moves);
            while landing.step(budget) == Step::Pending {
                assert_eq!(landing.chance(0, 0), None);
            }
            assert_eq!(landing.step(1), Step::Done);
            for (row, column) in [(0, 0), (0, 1)] {
                let whole = knight.landing_chance(moves, row, column);
                assert_eq!(landing.chance(row, column), whole.ok());
            }
        }
    }
}
