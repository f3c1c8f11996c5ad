//! The textbook method: suffix sums of apples, and a table of ways for each number of cuts.

use pocketgrid::pizza::Pizza;

pub struct Tables {
    apples: [[u32; 51]; 51],
    ways: [[[u32; 50]; 50]; 10],
}

impl Default for Tables {
    fn default() -> Self {
        Self::new()
    }
}

impl Tables {
    pub const fn new() -> Self {
        Self {
            apples: [[0; 51]; 51],
            ways: [[[0; 50]; 50]; 10],
        }
    }

    /// The ways modulo 1,000,000,007.
    pub fn ways(&mut self, pizza: &Pizza, pieces: u8) -> u32 {
        let (rows, columns) = (usize::from(pizza.rows()), usize::from(pizza.columns()));
        let Self { apples, ways } = self;
        apples.as_flattened_mut().fill(0);
        for r in (0..rows).rev() {
            for c in (0..columns).rev() {
                let here = u32::from(pizza.has_apple(r as u8, c as u8));
                apples[r][c] = here + apples[r + 1][c] + apples[r][c + 1] - apples[r + 1][c + 1];
                ways[0][r][c] = u32::from(apples[r][c] > 0);
            }
        }
        for cuts in 1..usize::from(pieces) {
            for r in 0..rows {
                for c in 0..columns {
                    let below = (r + 1..rows).map(|row| (row, c));
                    let right = (c + 1..columns).map(|column| (r, column));
                    ways[cuts][r][c] = (below.chain(right))
                        .filter(|&(row, column)| apples[row][column] < apples[r][c])
                        .map(|(row, column)| ways[cuts - 1][row][column])
                        .fold(0, |sum, ways| (sum + ways) % 1_000_000_007);
                }
            }
        }
        ways[usize::from(pieces) - 1][0][0]
    }
}
