//! Paths counted in big integers. After `n` moves, each has a chance of 8⁻ⁿ.

use std::f64::consts::LN_2;

use num_bigint::BigUint;
use num_traits::ToPrimitive;
use pocketgrid::knight::Knight;

use oracles::knight::neighbours;

pub(crate) struct Paths {
    /// By the square that they end on.
    counts: Vec<Vec<BigUint>>,
    moves: u16,
}

impl Paths {
    pub(crate) fn new(knight: &Knight, moves: u16) -> Self {
        let size = usize::from(knight.size());
        let mut counts = vec![vec![BigUint::ZERO; size]; size];
        counts[usize::from(knight.row())][usize::from(knight.column())] += 1_u32;
        for _ in 0..moves {
            let into = |row, column| {
                neighbours(size, row, column)
                    .map(|(r, c)| &counts[r][c])
                    .sum()
            };
            let line = |row| (0..size).map(|column| into(row, column)).collect();
            counts = (0..size).map(line).collect();
        }
        Self { counts, moves }
    }

    pub(crate) fn chance(&self, row: u8, column: u8) -> f64 {
        self.to_chance(&self.counts[usize::from(row)][usize::from(column)])
    }

    pub(crate) fn survival(&self) -> f64 {
        self.to_chance(&self.counts.iter().flatten().sum())
    }

    pub(crate) fn ln_survival(&self) -> f64 {
        let (leading, exponent) = self.split(&self.counts.iter().flatten().sum());
        leading.ln() + f64::from(exponent) * LN_2
    }

    fn to_chance(&self, paths: &BigUint) -> f64 {
        let (leading, exponent) = self.split(paths);
        leading * 2_f64.powi(exponent / 2) * 2_f64.powi(exponent - exponent / 2)
    }

    /// The chance of so many paths, as a number and a power of two.
    fn split(&self, paths: &BigUint) -> (f64, i32) {
        let dropped = paths.bits().saturating_sub(64);
        let leading = (paths >> dropped).to_f64().unwrap();
        (leading, dropped as i32 - 3 * i32::from(self.moves))
    }
}
