//! Locked candidates: a digit's places in one unit all lie in a second, and so leave it none else.
//! The direct forms go on to the single that this makes in a third.

use super::effect::Effect;
use super::scan::{Found, Scan};
use crate::sudoku::logic::board::UnitSet;
use crate::sudoku::logic::hint::Form;
use crate::sudoku::logic::scale::Technique::{DirectClaiming, DirectPointing, Pointing};
use crate::sudoku::values::UnitKind::{self, Box, Column, Row};
use crate::sudoku::values::{Digit, Unit};

pub(super) fn find(scan: &mut Scan<'_>) -> Found {
    let kinds = match scan.technique {
        DirectPointing | Pointing => &[(Box, Row), (Box, Column)],
        _ => &[(Row, Box), (Column, Box)],
    };
    let digit = scan.digit()?;
    let open = Some(scan.board.open(digit)).filter(|open| !open.is_empty())?;
    for &(kind, across) in kinds {
        // The positions that a unit shares with each of the three that cross it.
        let crossings: [u16; 3] = match across {
            Column => [0o111, 0o222, 0o444],
            Box | Row => [0o007, 0o070, 0o700],
        };
        for base in Unit::all_of(kind) {
            let places = base.positions(open);
            if places & places.wrapping_sub(1) != 0
                && crossings.iter().any(|crossing| places & !crossing == 0)
                && confine(scan, digit, base, across).is_some()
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
fn confine(scan: &mut Scan<'_>, digit: Digit, base: Unit, across: UnitKind) -> Found {
    let open = scan.board.open(digit);
    let cells = open & base.cells();
    let cover = cells.first()?.unit(across);
    let losers = (open & cover.cells()) - cells;
    (!losers.is_empty()).then_some(())?;
    let (form, effect, third) = if matches!(scan.technique, DirectPointing | DirectClaiming) {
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
    scan.offer(form, &(cells, digit.into()), &effect)?;
    (scan.hint.base, scan.hint.cover) = (third | base.into(), cover.into());
    Some(())
}
