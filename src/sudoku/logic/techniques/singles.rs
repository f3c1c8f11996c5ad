//! A digit with one place, or a place with one digit.

use super::cursor::{Cursor, Found};
use super::deduction::{Deduction, Effect, Form};
use crate::sudoku::logic::board::Candidates;
use crate::sudoku::logic::scale::Technique;
use crate::sudoku::values::{Cell, Digit, Unit};

pub(super) fn last_cell(board: &Candidates, cursor: &mut Cursor, name: Technique, _: u8) -> Found {
    let sole_blank = |&unit: &Unit| Some((unit, (unit.cells() & board.blank()).sole_cell()?));
    let (unit, cell) = Unit::ALL.iter().find_map(sole_blank)?;
    let digit = board.get(cell).first()?;
    cursor.offer(in_unit(name, Form::LastCell, unit, cell, digit))
}

pub(super) fn hidden(board: &Candidates, cursor: &mut Cursor, name: Technique, _: u8) -> Found {
    let (boxes, lines) = const { Unit::ALL.split_at(9) };
    let units = match name {
        Technique::HiddenSingleInBox => boxes,
        _ => lines,
    };
    for &digit in &Digit::ALL {
        let open = board.open(digit);
        if open.is_empty() {
            continue;
        }
        for &unit in units {
            if let Some(cell) = (unit.cells() & open).sole_cell() {
                return cursor.offer(in_unit(name, Form::HiddenSingle, unit, cell, digit));
            }
        }
    }
    None
}

pub(super) fn naked(board: &Candidates, cursor: &mut Cursor, name: Technique, _: u8) -> Found {
    let [singles, ..] = board.by_count();
    let cell = singles.first()?;
    let digit = board.get(cell).first()?;
    let (pattern, effect) = ((cell.into(), digit.into()), Effect::Place(cell, digit));
    cursor.offer(Deduction::new(name, Form::NakedSingle, pattern, effect))
}

fn in_unit(name: Technique, form: Form, unit: Unit, cell: Cell, digit: Digit) -> Deduction {
    let (pattern, effect) = ((unit.cells(), digit.into()), Effect::Place(cell, digit));
    Deduction {
        base: unit.into(),
        ..Deduction::new(name, form, pattern, effect)
    }
}
