//! The textbook method: two boards of `f64` chances, stepped forwards.

use pocketgrid::knight::Knight;

/// The squares on the board that are a move away from one.
pub fn neighbours(size: usize, row: usize, column: usize) -> impl Iterator<Item = (usize, usize)> {
    const DOWN: [isize; 8] = [-2, -2, -1, -1, 1, 1, 2, 2];
    const RIGHT: [isize; 8] = [-1, 1, -2, 2, -2, 2, -1, 1];
    (0..8)
        .map(move |n| {
            (
                row.wrapping_add_signed(DOWN[n]),
                column.wrapping_add_signed(RIGHT[n]),
            )
        })
        .filter(move |&(row, column)| row < size && column < size)
}

pub struct Boards {
    size: usize,
    pub chances: [[f64; 25]; 25],
    next: [[f64; 25]; 25],
}

impl Boards {
    pub fn new(knight: &Knight) -> Self {
        let mut chances = [[0.0; 25]; 25];
        chances[usize::from(knight.row())][usize::from(knight.column())] = 1.0;
        Self {
            size: knight.size().into(),
            chances,
            next: [[0.0; 25]; 25],
        }
    }

    /// Makes `moves` more moves, and gives the chance of being on the board.
    pub fn advance(&mut self, moves: u16) -> f64 {
        for _ in 0..moves {
            for row in 0..self.size {
                for column in 0..self.size {
                    let from = neighbours(self.size, row, column);
                    let sum: f64 = from.map(|(row, column)| self.chances[row][column]).sum();
                    self.next[row][column] = sum / 8.0;
                }
            }
            self.chances = self.next;
        }
        self.chances.as_flattened().iter().sum()
    }
}
