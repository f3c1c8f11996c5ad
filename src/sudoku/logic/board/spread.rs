//! A quick way to tell that a technique on one digit has nothing to remove.
//!
//! A *spread* is a way to put the digit in every row that lacks it, with no two places in sight of
//! each other. No argument about that digit alone can remove a place that is in some spread.

use heapless::Vec;

use crate::sudoku::values::{Cell, CellSet, UnitKind};

/// Places tried before giving up. Nearly every digit takes fewer, and a slice has room for them.
const PATIENCE: u8 = 80;

/// Those of a digit's `open` places for which no spread was found.
// Out of line, its path does not lie under the finder's stack.
#[inline(never)]
pub(crate) fn doubted(open: CellSet) -> CellSet {
    let (mut doubted, mut untried, mut patience) = (open, open, PATIENCE);
    while let Some(cell) = untried.first() {
        if let Some(spread) = spread_with(cell, open, untried, &mut patience) {
            doubted = doubted - spread;
        }
        untried = (untried & doubted) - cell.into();
    }
    doubted
}

/// Row by row, taking an `untried` place where it can.
fn spread_with(start: Cell, open: CellSet, untried: CellSet, patience: &mut u8) -> Option<CellSet> {
    // For each choice made, the places and the rows' cells that are left if it fails.
    let mut retreats = Vec::<[CellSet; 2], 9, u8>::new();
    let (mut left, mut unfilled) = (open - start.peers(), open);
    while let Some(first) = unfilled.first() {
        *patience = patience.checked_sub(1)?;
        let row = first.unit(UnitKind::Row).cells();
        let choices = left & row;
        if let Some(cell) = (choices & untried).first().or_else(|| choices.first()) {
            if choices.sole_cell().is_none() {
                retreats.push([left - cell.into(), unfilled]).ok()?;
            }
            (left, unfilled) = (left - cell.peers(), unfilled - row);
        } else {
            [left, unfilled] = retreats.pop()?;
        }
    }
    Some(left)
}
