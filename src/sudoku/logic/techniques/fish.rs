//! X-wing, swordfish and jellyfish: some rows have a digit only in as many columns, and so use
//! them up.
//!
//! *Fins* are further places in those rows, all in one box. Either a fin has the digit or the fish
//! holds, so the digit still leaves the columns within that box.

use super::effect::Effect;
use super::scan::{Found, Scan};
use crate::sudoku::logic::board::UnitSet;
use crate::sudoku::logic::board::tight::{self, TightGroups};
use crate::sudoku::logic::hint::{Form, Role};
use crate::sudoku::values::UnitKind::{Box, Column, Row};
use crate::sudoku::values::bits::by_nine;
use crate::sudoku::values::{CellSet, Digit, Unit, UnitKind};

pub(super) fn plain(scan: &mut Scan<'_>) -> Found {
    find(scan, scan.digit()?, None)
}

pub(super) fn finned(scan: &mut Scan<'_>) -> Found {
    let (digit, block) = by_nine(scan.cursor.part);
    find(scan, Digit::new(digit + 1)?, Unit::new(Box, block))
}

fn find(scan: &mut Scan<'_>, digit: Digit, fin_box: Option<Unit>) -> Found {
    let open = scan.board.open(digit);
    let (form, body, reach) = match fin_box {
        None => (Form::Fish, open, open),
        Some(block) => (Form::FinnedFish, open - block.cells(), block.cells()),
    };
    for &(along, across) in &[(Row, Column), (Column, Row)] {
        let mut places_in_lines = [0; 9];
        list_places(along, [&open, &body], &mut places_in_lines);
        for group in TightGroups::new(&places_in_lines, 1, [scan.size; 2], 0) {
            if tight::count(group.options) < scan.size {
                continue;
            }
            let base = UnitSet::of(along, group.things);
            let cover = UnitSet::of(across, group.options);
            let (cells, covered) = (open & base.cells(), cover.cells());
            let fins: CellSet = cells - covered;
            let effect = Effect::Remove((covered & reach) - cells, digit.into());
            if fins.is_empty() == fin_box.is_none()
                && scan.offer(form, &(cells, digit.into()), &effect).is_some()
            {
                scan.cast(Role::Pivot, &fins, digit.into());
                (scan.hint.base, scan.hint.cover) = (base, cover);
                return Some(());
            }
        }
    }
    None
}

/// Writes each line's positions in the `body`, unless it has but one `open` place: that is a single.
// Out of line, its locals do not lie under the offer's stack.
#[inline(never)]
fn list_places(along: UnitKind, [open, body]: [&CellSet; 2], places_in_lines: &mut [u16; 9]) {
    for (places, line) in places_in_lines.iter_mut().zip(Unit::all_of(along)) {
        if tight::count(line.positions(*open)) > 1 {
            *places = line.positions(*body);
        }
    }
}
