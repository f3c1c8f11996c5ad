//! A digit with one place, or a place with one digit.

use super::cursor::{Cursor, Found};
use super::deduction::{Effect, Form};
use crate::sudoku::logic::board::{Candidate, Candidates};
use crate::sudoku::logic::scale::Technique;
use crate::sudoku::values::Unit;

pub(super) fn last_cell(board: &Candidates, cursor: &mut Cursor, name: Technique, _: u8) -> Found {
    let unit = cursor.unit()?;
    let cell = (unit.cells() & board.blank()).sole_cell()?;
    let digit = board.get(cell).first()?;
    offer_in(unit, board, cursor, (name, Form::LastCell), (cell, digit))
}

pub(super) fn hidden(board: &Candidates, cursor: &mut Cursor, name: Technique, _: u8) -> Found {
    let (boxes, lines) = const { Unit::ALL.split_at(9) };
    let units = match name {
        Technique::HiddenSingleInBox => boxes,
        _ => lines,
    };
    let digit = cursor.digit()?;
    let open = Some(board.open(digit)).filter(|open| !open.is_empty())?;
    let sole_place = |&unit: &Unit| Some((unit, (unit.cells() & open).sole_cell()?));
    let (unit, cell) = units.iter().find_map(sole_place)?;
    offer_in(
        unit,
        board,
        cursor,
        (name, Form::HiddenSingle),
        (cell, digit),
    )
}

pub(super) fn naked(board: &Candidates, cursor: &mut Cursor, name: Technique, _: u8) -> Found {
    let cell = board.with_exactly(1).first()?;
    let digit = board.get(cell).first()?;
    let found = cursor.offer(
        board,
        (name, 0),
        Form::NakedSingle,
        &Effect::Place(cell, digit),
    )?;
    (found.cells, found.digits) = (cell.into(), digit.into());
    Some(())
}

fn offer_in(
    unit: Unit,
    board: &Candidates,
    cursor: &mut Cursor,
    (name, form): (Technique, Form),
    (cell, digit): Candidate,
) -> Found {
    let found = cursor.offer(board, (name, 0), form, &Effect::Place(cell, digit))?;
    (found.cells, found.digits, found.base) = (unit.cells(), digit.into(), unit.into());
    Some(())
}
