//! A quick way to tell that a technique on one digit has nothing to remove.
//!
//! A *spread* is a way to put the digit in every row that lacks it, with no two places in sight of
//! each other. No argument about that digit alone can remove a place that is in some spread.

use heapless::Vec;

use crate::sudoku::values::{Cell, CellSet, Unit, UnitKind};

/// Places tried before giving up. Nearly every digit takes fewer, and a slice has room for them.
const PATIENCE: u8 = 64;

/// Those of a digit's `open` places for which no spread was found.
// Out of line, its path does not lie under the finder's stack.
#[inline(never)]
pub(crate) fn doubted(open: CellSet) -> CellSet {
    let (mut doubted, mut untried, mut patience) = (open, open, PATIENCE);
    while let Some(cell) = untried.first().filter(|_| patience > 0) {
        if let Some(spread) = spread_with(cell, open, untried, &mut patience) {
            doubted = doubted - spread;
        }
        untried = (untried & doubted) - cell.into();
    }
    doubted
}

/// Row by row, taking an `untried` place where it can.
fn spread_with(start: Cell, open: CellSet, untried: CellSet, patience: &mut u8) -> Option<CellSet> {
    // For each choice made, the places that are left if it fails, and its row.
    let mut retreats = Vec::<(CellSet, u8), 9, u8>::new();
    let (mut left, mut row) = (open - start.peers(), 0);
    while let Some(cells) = Unit::new(UnitKind::Row, row).map(Unit::cells) {
        let choices = left & cells;
        if let Some(cell) = (choices & untried).first().or_else(|| choices.first()) {
            *patience = patience.checked_sub(1)?;
            if choices.sole_cell().is_none() {
                retreats.push((left - cell.into(), row)).ok()?;
            }
            (left, row) = (left - cell.peers(), row + 1);
        } else if (open & cells).is_empty() {
            row += 1;
        } else {
            (left, row) = retreats.pop()?;
        }
    }
    Some(left)
}
