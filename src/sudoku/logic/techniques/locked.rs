//! Locked candidates: a digit's places in one unit all lie in a second, and so leave it none else.
//! The direct forms go on to the single that this makes in a third.

use super::cursor::{Cursor, Found};
use super::deduction::{Effect, Form};
use crate::sudoku::logic::board::{Candidates, UnitSet};
use crate::sudoku::logic::scale::Technique::{self, DirectClaiming, DirectPointing, Pointing};
use crate::sudoku::values::UnitKind::{self, Box, Column, Row};
use crate::sudoku::values::{Digit, Unit};

pub(super) fn find(board: &Candidates, cursor: &mut Cursor, name: Technique, _: u8) -> Found {
    let kinds = match name {
        DirectPointing | Pointing => &[(Box, Row), (Box, Column)],
        _ => &[(Row, Box), (Column, Box)],
    };
    let digit = cursor.digit()?;
    let open = Some(board.open(digit)).filter(|open| !open.is_empty())?;
    for &(kind, across) in kinds {
        // The positions that a unit shares with each of the three that cross it.
        let crossings: [u16; 3] = match across {
            Column => [0o111, 0o222, 0o444],
            Box | Row => [0o007, 0o070, 0o700],
        };
        for base in Unit::all_of(kind) {
            let places = base.positions(open);
            if places != 0
                && crossings.iter().any(|crossing| places & !crossing == 0)
                && confine(board, cursor, name, digit, base, across).is_some()
            {
                return Some(());
            }
        }
    }
    None
}

/// What follows from the `digit` of `base` lying in one unit `across` it.
// Out of line, it leaves the loop above its registers.
#[inline(never)]
fn confine(
    board: &Candidates,
    cursor: &mut Cursor,
    name: Technique,
    digit: Digit,
    base: Unit,
    across: UnitKind,
) -> Found {
    let open = board.open(digit);
    let cells = open & base.cells();
    let cover = cells.first()?.unit(across);
    let losers = (open & cover.cells()) - cells;
    (!losers.is_empty()).then_some(())?;
    let (form, effect, third) = if matches!(name, DirectPointing | DirectClaiming) {
        losers.iter().find_map(|loser| {
            let third = loser.unit(base.kind());
            let cell = ((open & third.cells()) - losers).sole_cell()?;
            Some((Form::DirectLocked, Effect::Place(cell, digit), third.into()))
        })?
    } else {
        (
            Form::Locked,
            Effect::Remove(losers, digit.into()),
            UnitSet::EMPTY,
        )
    };
    let found = cursor.offer(board, (name, 0), form, &effect)?;
    (found.cells, found.digits) = (cells, digit.into());
    (found.base, found.cover) = (third | base.into(), cover.into());
    Some(())
}
