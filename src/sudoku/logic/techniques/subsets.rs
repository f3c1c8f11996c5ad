//! Pairs, triples and quads: as many cells of a unit as digits, which belong to each other.

use super::{Candidates, Deduction, Pattern};
use crate::sudoku::logic::tight::{self, TightGroups};
use crate::sudoku::{Digit, DigitSet, Unit};

pub(in crate::sudoku::logic) fn naked(candidates: &Candidates, size: u8) -> Option<Deduction> {
    const SENTENCE: &str = "in {base}, {cells} must hold {digits} between them, so {removal}";
    roomy_units(candidates, 2 * size).find_map(|unit| {
        let digits_of_cells = candidates.of_each_cell(unit, candidates.blank());
        TightGroups::of_size(&digits_of_cells, size).find_map(|group| {
            let (cells, digits) = (
                unit.cells_at(group.things),
                DigitSet::from_bits(group.options),
            );
            let effect = candidates.removal(unit.cells() - cells, digits)?;
            Some(Pattern::new(SENTENCE, cells, digits).base(unit).so(effect))
        })
    })
}

pub(in crate::sudoku::logic) fn hidden(candidates: &Candidates, size: u8) -> Option<Deduction> {
    const SENTENCE: &str = "in {base}, {digits} fit only in {cells}, so {removal}";
    roomy_units(candidates, 2 * size + 1).find_map(|unit| {
        let mut places_of_digits = [0; 9];
        for (places, &digit) in places_of_digits.iter_mut().zip(&Digit::ALL) {
            *places = unit.positions(candidates.open(digit));
        }
        TightGroups::of_size(&places_of_digits, size).find_map(|group| {
            let (cells, digits) = (
                unit.cells_at(group.options),
                DigitSet::from_bits(group.things),
            );
            let effect = candidates.removal(cells, DigitSet::ALL - digits)?;
            Some(Pattern::new(SENTENCE, cells, digits).base(unit).so(effect))
        })
    })
}

/// The units with at least `blanks`. The blanks outside a naked subset are a hidden one with the
/// same effect, and the other way round, so in a fuller unit a lower rung has been there first.
fn roomy_units(candidates: &Candidates, blanks: u8) -> impl Iterator<Item = Unit> {
    let roomy = move |unit: &Unit| tight::count(unit.positions(candidates.blank())) >= blanks;
    Unit::ALL.iter().copied().filter(roomy)
}
