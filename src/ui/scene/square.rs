//! What one cell shows.

use core::fmt;

use crate::sudoku::Digit;

/// Why a digit stands in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum DigitRole {
    /// One of the puzzle's own digits.
    Given = 1,
    /// The player entered it.
    Entry,
    /// A pencil mark.
    Mark,
    /// A pencil mark of the digit that the player holds.
    SameMark,
    /// Part of a hint's pattern.
    Pattern,
    /// What a hint leads to or enters, or true in a chain.
    Holds,
    /// A hint rules it out, or it is false in a chain.
    Removed,
}

/// Why a cell stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum CellRole {
    /// It does not.
    Plain,
    /// It is in the cursor's row or column.
    Peer,
    /// It has the digit that is under the cursor, or that the player holds.
    SameDigit,
    /// A hint says to look here.
    Area,
}

/// What one cell shows: a digit or some marks, and whether it stands out.
// Three bits for each digit's role, two for the cell's, and two flags. A view remembers all 81.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Square(u32);

const CELL_ROLE_SHIFT: u32 = 27;
const CURSOR: u32 = 1 << 29;
const WRONG: u32 = 1 << 30;

impl Square {
    pub(in crate::ui) const EMPTY: Self = Self(0);

    /// The digits that show, rising. A given or an entry is alone.
    pub fn digits(self) -> impl Iterator<Item = (Digit, DigitRole)> + Clone {
        (Digit::ALL.iter()).filter_map(move |&digit| Some((digit, self.role_of(digit)?)))
    }

    /// Why the cell stands out.
    #[must_use]
    pub const fn role(self) -> CellRole {
        use CellRole::*;
        [Plain, Peer, SameDigit, Area][(self.0 >> CELL_ROLE_SHIFT & 3) as usize]
    }

    /// Whether the cursor is here.
    #[must_use]
    pub const fn is_cursor(self) -> bool {
        self.0 & CURSOR != 0
    }

    /// Whether its digit clashes with another, or a hint says that it is wrong.
    #[must_use]
    pub const fn is_wrong(self) -> bool {
        self.0 & WRONG != 0
    }

    pub(in crate::ui) fn role_of(self, digit: Digit) -> Option<DigitRole> {
        use DigitRole::*;
        let number = (self.0 >> (3 * digit.index()) & 7) as usize;
        let roles = &[Given, Entry, Mark, SameMark, Pattern, Holds, Removed];
        roles.get(number.wrapping_sub(1)).copied()
    }

    pub(in crate::ui) const fn show(&mut self, digit: Digit, role: DigitRole) {
        let shift = 3 * digit.index();
        self.0 = self.0 & !(7 << shift) | (role as u32) << shift;
    }

    pub(in crate::ui) const fn set_role(&mut self, role: CellRole) {
        self.0 = self.0 & !(3 << CELL_ROLE_SHIFT) | (role as u32) << CELL_ROLE_SHIFT;
    }

    pub(in crate::ui) const fn set_cursor(&mut self) {
        self.0 |= CURSOR;
    }

    pub(in crate::ui) const fn set_wrong(&mut self) {
        self.0 |= WRONG;
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut list = f.debug_list();
        list.entry(&self.role()).entries(self.digits());
        list.entries(self.is_cursor().then_some("cursor"));
        list.entries(self.is_wrong().then_some("wrong")).finish()
    }
}

crate::format::log_as_debug!(Square);
