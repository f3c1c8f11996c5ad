//! Pairs, triples and quads: as many cells of a unit as digits, which belong to each other.

use super::cursor::{Cursor, Found};
use super::deduction::{Effect, Form};
use crate::sudoku::logic::board::Candidates;
use crate::sudoku::logic::board::tight::{self, TightGroups};
use crate::sudoku::logic::scale::Technique;
use crate::sudoku::values::{DigitSet, Unit};

pub(super) fn naked(board: &Candidates, cursor: &mut Cursor, name: Technique, size: u8) -> Found {
    let unit = roomy_unit(board, cursor, 2 * size)?;
    TightGroups::of_size(&board.digits_of_cells(unit), size).find_map(|group| {
        let cells = unit.cells_at(group.things);
        let digits = DigitSet::from_low_bits(group.options);
        let effect = Effect::Remove(unit.cells() - cells, digits);
        let found = cursor.offer(board, (name, 0), Form::NakedSubset, &effect)?;
        (found.cells, found.digits, found.cover) = (cells, digits, unit.into());
        Some(())
    })
}

pub(super) fn hidden(board: &Candidates, cursor: &mut Cursor, name: Technique, size: u8) -> Found {
    let unit = roomy_unit(board, cursor, 2 * size + 1)?;
    TightGroups::of_size(&board.places_of_digits(unit), size).find_map(|group| {
        let cells = unit.cells_at(group.options);
        let digits = DigitSet::from_low_bits(group.things);
        let effect = Effect::Remove(cells, DigitSet::ALL - digits);
        let found = cursor.offer(board, (name, 0), Form::HiddenSubset, &effect)?;
        (found.cells, found.digits, found.base) = (cells, digits, unit.into());
        Some(())
    })
}

/// A hidden subset that leaves another digit one place in its unit.
pub(super) fn direct(board: &Candidates, cursor: &mut Cursor, name: Technique, size: u8) -> Found {
    let unit = roomy_unit(board, cursor, size + 1)?;
    TightGroups::of_size(&board.places_of_digits(unit), size).find_map(|group| {
        let cells = unit.cells_at(group.options);
        let digits = DigitSet::from_low_bits(group.things);
        let effect = (DigitSet::ALL - digits).iter().find_map(|digit| {
            let left = (board.open(digit) & unit.cells()) - cells;
            Some(Effect::Place(left.sole_cell()?, digit))
        })?;
        let found = cursor.offer(board, (name, 0), Form::DirectSubset, &effect)?;
        (found.cells, found.digits, found.base) = (cells, digits, unit.into());
        Some(())
    })
}

/// The cursor's unit, if it has at least `blanks`. The blanks outside a naked subset are a hidden
/// one with the same effect, and the other way round, so in a fuller unit a lower rung came first.
fn roomy_unit(board: &Candidates, cursor: &Cursor, blanks: u8) -> Option<Unit> {
    let is_roomy = |unit: &Unit| tight::count(unit.positions(board.blank())) >= blanks;
    cursor.unit().filter(is_roomy)
}
