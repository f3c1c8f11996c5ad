//! X-wing, swordfish and jellyfish: some rows have a digit only in as many columns, and so use
//! them up.

use super::cursor::{Cursor, Found};
use super::deduction::{Effect, Form};
use crate::sudoku::logic::board::tight::TightGroups;
use crate::sudoku::logic::board::{Candidates, UnitSet};
use crate::sudoku::logic::scale::Technique;
use crate::sudoku::values::Unit;
use crate::sudoku::values::UnitKind::{Column, Row};

pub(super) fn find(board: &Candidates, cursor: &mut Cursor, name: Technique, size: u8) -> Found {
    let digit = cursor.digit()?;
    let open = board.open(digit);
    for &(along, across) in &[(Row, Column), (Column, Row)] {
        let mut places_in_lines = [0; 9];
        for (places, line) in places_in_lines.iter_mut().zip(Unit::all_of(along)) {
            *places = line.positions(open);
        }
        for group in TightGroups::of_size(&places_in_lines, size) {
            let base = UnitSet::of(along, group.things);
            let cover = UnitSet::of(across, group.options);
            let cells = open & base.cells();
            let effect = Effect::Remove(cover.cells() - cells, digit.into());
            if let Some(found) = cursor.offer(board, (name, 0), Form::Fish, &effect) {
                (found.cells, found.digits) = (cells, digit.into());
                (found.base, found.cover) = (base, cover);
                return Some(());
            }
        }
    }
    None
}
