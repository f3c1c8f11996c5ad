//! One way to cut a pizza.

use core::fmt::{self, Write};

use heapless::Vec;

use super::MAX_CUTS;

/// A straight cut across all that is left. Rows and columns count from 0 on the whole pizza.
///
/// Horizontal cuts sort before vertical ones, and each kind by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Cut {
    /// Above this row; the top part is given away. Displays as `h1`.
    Horizontal(u8),
    /// Left of this column; the left part is given away. Displays as `v1`.
    Vertical(u8),
}

impl fmt::Display for Cut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Horizontal(row) => write!(f, "h{row}"),
            Self::Vertical(column) => write!(f, "v{column}"),
        }
    }
}

/// The cells of one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Rectangle {
    row: u8,
    column: u8,
    rows: u8,
    columns: u8,
}

impl Rectangle {
    /// Its top row, from 0 on the whole pizza.
    #[must_use]
    pub const fn row(&self) -> u8 {
        self.row
    }

    /// Its left column, from 0 on the whole pizza.
    #[must_use]
    pub const fn column(&self) -> u8 {
        self.column
    }

    /// How many rows it has.
    #[must_use]
    pub const fn rows(&self) -> u8 {
        self.rows
    }

    /// How many columns it has.
    #[must_use]
    pub const fn columns(&self) -> u8 {
        self.columns
    }

    /// Whether it covers a cell, counted from 0 on the whole pizza.
    #[must_use]
    pub const fn contains(&self, row: u8, column: u8) -> bool {
        row.wrapping_sub(self.row) < self.rows && column.wrapping_sub(self.column) < self.columns
    }

    /// Makes a cut that lies inside it, keeps what is left and returns what is given away.
    fn cut_off(&mut self, cut: Cut) -> Self {
        let mut piece = *self;
        match cut {
            Cut::Horizontal(row) => {
                piece.rows = row - self.row;
                self.rows -= piece.rows;
                self.row = row;
            }
            Cut::Vertical(column) => {
                piece.columns = column - self.column;
                self.columns -= piece.columns;
                self.column = column;
            }
        }
        piece
    }
}

/// Cuts that leave an apple on every piece. Displays as `h1 v1`, or as `whole` if there are none.
///
/// ```
/// use pocketgrid::pizza::{Cut, Pizza};
///
/// let pizza: Pizza = "A../AAA/...".parse()?;
/// let plan = pizza.cuttings(3)?.next().unwrap();
/// assert_eq!(plan.cuts(), [Cut::Horizontal(1), Cut::Vertical(1)]);
/// let shapes: Vec<_> = plan.pieces().map(|piece| (piece.rows(), piece.columns())).collect();
/// assert_eq!(shapes, [(1, 3), (2, 1), (2, 2)]);
/// # Ok::<(), pocketgrid::pizza::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Plan {
    pub(super) cuts: Vec<Cut, MAX_CUTS>,
    pub(super) rows: u8,
    pub(super) columns: u8,
}

impl Plan {
    /// The cuts, in the order in which they are made.
    #[must_use]
    pub fn cuts(&self) -> &[Cut] {
        &self.cuts
    }

    /// The pieces in the order in which they are given away, and last the one that is left.
    pub fn pieces(&self) -> impl Iterator<Item = Rectangle> + Clone {
        let mut rest = Rectangle {
            row: 0,
            column: 0,
            rows: self.rows,
            columns: self.columns,
        };
        // A cut along the bottom edge gives away the last piece.
        let cuts = self.cuts.iter().copied();
        let cuts = cuts.chain(core::iter::once(Cut::Horizontal(self.rows)));
        cuts.map(move |cut| rest.cut_off(cut))
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((first, others)) = self.cuts.split_first() else {
            return f.write_str("whole");
        };
        first.fmt(f)?;
        others.iter().try_for_each(|cut| {
            f.write_char(' ')?;
            cut.fmt(f)
        })
    }
}

crate::format::log_as_display!(Plan);
