//! Locked candidates: a digit's places in one unit all lie in a second, and so leave it none else.

use super::{Candidates, Deduction, Pattern};
use crate::sudoku::values::UnitKind::{self, Box, Column, Row};
use crate::sudoku::values::{Digit, Unit};

const SENTENCE: &str = "the {digits} of {base} must be in {cover}, so {removal}";

pub(in crate::sudoku::logic) fn pointing(candidates: &Candidates) -> Option<Deduction> {
    locked(candidates, Box, Row).or_else(|| locked(candidates, Box, Column))
}

pub(in crate::sudoku::logic) fn claiming(candidates: &Candidates) -> Option<Deduction> {
    locked(candidates, Row, Box).or_else(|| locked(candidates, Column, Box))
}

fn locked(candidates: &Candidates, base: UnitKind, cover: UnitKind) -> Option<Deduction> {
    // The positions that a unit shares with each of the three that cross it.
    let crossings: [u16; 3] = match cover {
        Column => [0o111, 0o222, 0o444],
        Box | Row => [0o007, 0o070, 0o700],
    };
    for unit in Unit::all_of(base) {
        let places_of_digits = candidates.positions(unit, candidates.blank());
        for (&places, &digit) in places_of_digits.iter().zip(&Digit::ALL) {
            if places == 0 || crossings.iter().all(|crossing| places & !crossing != 0) {
                continue;
            }
            let cells = candidates.open(digit) & unit.cells();
            let cover = cells.iter().next()?.unit(cover);
            if let Some(effect) = candidates.removal(cover.cells() - cells, digit.into()) {
                let pattern = Pattern::new(SENTENCE, cells, digit.into());
                return Some(pattern.base(unit).cover(cover).so(effect));
            }
        }
    }
    None
}
