//! Grids in shapes that are not read. Their digits tell them from other data, so that an error can
//! name them.

use csv::StringRecord;

use super::field::FEWEST_GIVENS;
use super::find::Find;

/// A puzzle's givens use at least this many digits, and nearly always as many rows and columns.
const MOST_OF_THE_DIGITS: usize = 7;

/// Whether `cells` has most of the digits from 1 to 9, and none more than nine times.
fn is_spread(cells: &str) -> bool {
    let counts = ('1'..='9').map(|digit| cells.matches(digit).count());
    counts.clone().all(|count| count <= 9)
        && counts.filter(|&count| count > 0).count() >= MOST_OF_THE_DIGITS
}

/// Whether the digits among `cells` may be a puzzle's givens.
pub(super) fn are_givens(cells: &str) -> bool {
    cells.matches(|cell| matches!(cell, '1'..='9')).count() >= FEWEST_GIVENS && is_spread(cells)
}

/// Whether `cells` may be the row, the column and the digit of `count` givens, in any order.
pub(super) fn are_placed_givens(cells: &str, count: usize) -> bool {
    let part = |first| cells.chars().skip(first).step_by(3).collect::<String>();
    count >= FEWEST_GIVENS && cells.len() == 3 * count && (0..3).all(|at| is_spread(&part(at)))
}

/// Whether `text` may be a row that has lost some blanks, as a number loses its first zeros.
pub(super) fn is_row(text: &str) -> bool {
    let is_cell = |(at, cell)| match cell {
        '1'..='9' => !text[..at].contains(cell),
        _ => cell == '0' || (cell == '.' && !text.contains('0')),
    };
    (1..=9).contains(&text.len()) && text.char_indices().all(is_cell)
}

/// Whether `rows`, each of which [`is_row`], may be a puzzle. One may be lost, or one too many.
pub(super) fn are_rows(rows: &[String]) -> bool {
    rows.len().abs_diff(9) <= 1 && {
        let cells = rows.concat();
        cells.len() >= 6 * 9 && cells.matches(['0', '.']).count() >= 18 && are_givens(&cells)
    }
}

/// The latest rows of a table that were written as three fields of three cells.
#[derive(Default)]
pub(super) struct SplitRows {
    rows: Vec<String>,
    first_line: u32,
}

impl SplitRows {
    /// Gives an error if `record` completes a grid.
    pub(super) fn add(&mut self, record: &StringRecord, line: u32) -> Option<Find> {
        let fields = record.iter().map(str::trim);
        let thirds: Vec<_> = fields
            .filter(|text| text.len() == 3 && is_row(text))
            .collect();
        let mut error = None;
        for row in thirds.chunks(3).map(<[&str]>::concat) {
            if row.len() < 9 || !is_row(&row) {
                self.rows.clear();
                continue;
            } else if self.rows.is_empty() {
                self.first_line = line;
            }
            self.rows.push(row);
            if self.rows.len() == 9 && are_rows(&std::mem::take(&mut self.rows)) {
                let cause = "this looks like a grid with three cells in a field; give each its own";
                error = Some(Find::error(self.first_line, cause));
            }
        }
        error
    }
}
