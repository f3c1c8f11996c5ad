//! Writes a position as a pencil-mark grid.

use core::fmt::{self, Write};

use crate::sudoku::logic::board::Candidates;
use crate::sudoku::logic::position::Position;
use crate::sudoku::values::Cell;

/// A [`Position`] as a framed pencil-mark grid, to paste into other programs or a forum. `Display`
/// writes 13 lines, with no line ending after the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PencilMarks(Candidates);

impl Position {
    /// Its pencil-mark grid, which does not tell givens from entries.
    ///
    /// ```
    /// use pocketgrid::sudoku::Position;
    ///
    /// let position: Position = "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1
    ///                           7...2...6 .6....28. ...419..5 ....8..79".parse()?;
    /// let text = position.pencil_marks().to_string();
    /// assert!(text.lines().nth(1).unwrap().starts_with("| 5    3     124    | 26 "));
    /// assert_eq!(text.parse::<Position>()?, position);
    /// # Ok::<(), pocketgrid::sudoku::ParsePositionError>(())
    /// ```
    #[must_use]
    pub fn pencil_marks(&self) -> PencilMarks {
        PencilMarks(self.candidates())
    }
}

impl PencilMarks {
    /// The characters that the groups of a column take, with the spaces after the longest.
    fn width(&self, column: u8) -> usize {
        let cells = (0..9).filter_map(|row| Cell::new(row, column));
        let longest = cells.fold(1, |most, cell| self.0.get(cell).len().max(most));
        longest + if column % 3 == 2 { 1 } else { 2 }
    }

    fn write_rule(&self, [edge, joint]: [char; 2], f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for column in 0..9 {
            if column % 3 == 0 {
                f.write_char(if column == 0 { edge } else { joint })?;
                f.write_char('-')?;
            }
            repeat('-', self.width(column), f)?;
        }
        f.write_char(edge)
    }

    fn write_cell(&self, cell: Cell, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.0.get(cell);
        f.write_str(if cell.column().is_multiple_of(3) {
            "| "
        } else {
            ""
        })?;
        f.write_str(if digits.is_empty() { "-" } else { "" })?;
        digits.iter().try_for_each(|digit| write!(f, "{digit}"))?;
        let padding = self
            .width(cell.column())
            .saturating_sub(digits.len().max(1));
        repeat(' ', padding, f)
    }
}

fn repeat(symbol: char, times: usize, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    (0..times).try_for_each(|_| f.write_char(symbol))
}

impl fmt::Display for PencilMarks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in Cell::all() {
            if cell.index().is_multiple_of(27) {
                self.write_rule(
                    if cell.row() == 0 {
                        ['.'; 2]
                    } else {
                        [':', '+']
                    },
                    f,
                )?;
                f.write_char('\n')?;
            }
            self.write_cell(cell, f)?;
            f.write_str(if cell.column() == 8 { "|\n" } else { "" })?;
        }
        self.write_rule(['\''; 2], f)
    }
}

crate::format::log_as_display!(PencilMarks);
