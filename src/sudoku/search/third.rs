//! An index of three things that cannot miss.

use core::ops::{Index, IndexMut};

use crate::sudoku::values::Cell;
use crate::sudoku::values::band::Band;

/// A band of the grid, or a row of a box.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Third {
    Top,
    Middle,
    Bottom,
}

impl Third {
    pub(super) const ALL: [Self; 3] = [Self::Top, Self::Middle, Self::Bottom];

    /// For sets of them.
    pub(super) const fn bit(self) -> u32 {
        1 << self as u32
    }

    /// Downwards, and from the bottom to the top.
    pub(super) const fn next(self) -> Self {
        match self {
            Self::Top => Self::Middle,
            Self::Middle => Self::Bottom,
            Self::Bottom => Self::Top,
        }
    }

    /// Quotient and remainder by 3 of a number below 9.
    pub(super) const fn split(number: u8) -> (Self, u8) {
        // Comparing beats dividing on chips with no divider.
        match number {
            ..3 => (Self::Top, number),
            3..6 => (Self::Middle, number - 3),
            _ => (Self::Bottom, number - 6),
        }
    }

    /// The band that holds `cell`, and its index there.
    pub(super) const fn locate(cell: Cell) -> (Self, usize) {
        match cell.index() {
            index @ ..27 => (Self::Top, index),
            index @ 27..54 => (Self::Middle, index - 27),
            index => (Self::Bottom, index - 54),
        }
    }
}

impl Index<Third> for [Band; 3] {
    type Output = Band;

    fn index(&self, third: Third) -> &Band {
        &self[third as usize]
    }
}

impl IndexMut<Third> for [Band; 3] {
    fn index_mut(&mut self, third: Third) -> &mut Band {
        &mut self[third as usize]
    }
}
