//! A digit with one place, or a place with one digit.

use super::effect::Effect;
use super::scan::{Found, Scan};
use crate::sudoku::logic::board::Candidate;
use crate::sudoku::logic::hint::Form;
use crate::sudoku::logic::scale::Technique;
use crate::sudoku::values::Unit;

pub(super) fn last_cell(scan: &mut Scan<'_>) -> Found {
    let unit = scan.unit()?;
    let cell = (unit.cells() & scan.board.blank()).sole_cell()?;
    let digit = scan.board.get(cell).first()?;
    offer_in(unit, scan, Form::LastCell, (cell, digit))
}

pub(super) fn hidden(scan: &mut Scan<'_>) -> Found {
    let (boxes, lines) = const { Unit::ALL.split_at(9) };
    let units = match scan.technique {
        Technique::HiddenSingleInBox => boxes,
        _ => lines,
    };
    let digit = scan.digit()?;
    let open = Some(scan.board.open(digit)).filter(|open| !open.is_empty())?;
    let sole_place = |&unit: &Unit| Some((unit, (unit.cells() & open).sole_cell()?));
    let (unit, cell) = units.iter().find_map(sole_place)?;
    offer_in(unit, scan, Form::HiddenSingle, (cell, digit))
}

pub(super) fn naked(scan: &mut Scan<'_>) -> Found {
    let cell = scan.board.with_exactly(1).first()?;
    let digit = scan.board.get(cell).first()?;
    let pattern = (cell.into(), digit.into());
    scan.offer(Form::NakedSingle, &pattern, &Effect::Place(cell, digit))
}

fn offer_in(unit: Unit, scan: &mut Scan<'_>, form: Form, (cell, digit): Candidate) -> Found {
    let pattern = (unit.cells(), digit.into());
    scan.offer(form, &pattern, &Effect::Place(cell, digit))?;
    scan.hint.base = unit.into();
    Some(())
}
