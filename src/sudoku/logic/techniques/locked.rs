//! Locked candidates: a digit's places in one unit all lie in a second, and so leave it none else.
//! The direct forms go on to the single that this makes in a third.

use super::cursor::{Cursor, Found};
use super::deduction::{Deduction, Effect, Form};
use crate::sudoku::logic::board::{Candidates, UnitSet};
use crate::sudoku::logic::scale::Technique::{self, DirectClaiming, DirectPointing, Pointing};
use crate::sudoku::values::UnitKind::{self, Box, Column, Row};
use crate::sudoku::values::{Digit, Unit};

pub(super) fn find(board: &Candidates, cursor: &mut Cursor, name: Technique, _: u8) -> Found {
    let kinds = match name {
        DirectPointing | Pointing => &[(Box, Row), (Box, Column)],
        _ => &[(Row, Box), (Column, Box)],
    };
    for &digit in &Digit::ALL {
        let open = board.open(digit);
        if open.is_empty() {
            continue;
        }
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
    }
    None
}

/// What follows from the `digit` of `base` lying in one unit `across` it.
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
    let (form, effect, third) = if matches!(name, DirectPointing | DirectClaiming) {
        losers.iter().find_map(|loser| {
            let third = loser.unit(base.kind());
            let cell = ((open & third.cells()) - losers).sole_cell()?;
            Some((Form::DirectLocked, Effect::Place(cell, digit), third.into()))
        })?
    } else {
        let effect = Effect::Remove(losers, digit.into()).if_any(board)?;
        (Form::Locked, effect, UnitSet::EMPTY)
    };
    cursor.offer(Deduction {
        base: third | base.into(),
        cover: cover.into(),
        ..Deduction::new(name, form, (cells, digit.into()), effect)
    })
}
