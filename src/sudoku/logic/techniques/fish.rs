//! X-wing and swordfish: some rows have a digit only in as many columns, and so use them up.

use super::{Candidates, Deduction, Pattern};
use crate::sudoku::logic::{sets::UnitSet, tight::TightGroups};
use crate::sudoku::values::UnitKind::{Column, Row};
use crate::sudoku::values::{Digit, Unit};

const SENTENCE: &str = "the {digits}s of {base} must be in {cover}, so {removal}";

pub(in crate::sudoku::logic) fn of_size(candidates: &Candidates, size: u8) -> Option<Deduction> {
    for &digit in &Digit::ALL {
        let open = candidates.open(digit);
        for &(along, across) in &[(Row, Column), (Column, Row)] {
            let mut places_in_lines = [0; 9];
            for (places, line) in places_in_lines.iter_mut().zip(Unit::all_of(along)) {
                *places = line.positions(open);
            }
            for group in TightGroups::of_size(&places_in_lines, size) {
                let base = UnitSet::of(along, group.things);
                let cover = UnitSet::of(across, group.options);
                let cells = open & base.cells();
                if let Some(effect) = candidates.removal(cover.cells() - cells, digit.into()) {
                    let pattern = Pattern::new(SENTENCE, cells, digit.into());
                    return Some(pattern.base(base).cover(cover).so(effect));
                }
            }
        }
    }
    None
}
