//! Pairs, triples and quads: as many cells of a unit as digits, which belong to each other.

use super::{Candidates, Deduction, Pattern};
use crate::sudoku::logic::tight::{self, TightGroups};
use crate::sudoku::values::{DigitSet, Unit};

pub(in crate::sudoku::logic) fn naked(candidates: &Candidates, size: u8) -> Option<Deduction> {
    const SENTENCE: &str = "{cells} must hold the {digits} of {base}, so {removal}";
    roomy_units(candidates, 2 * size).find_map(|unit| {
        let digits_of_cells = transposed(&candidates.positions(unit, candidates.blank()));
        TightGroups::of_size(&digits_of_cells, size).find_map(|group| {
            let (cells, digits) = (
                unit.cells_at(group.things),
                DigitSet::from_low_bits(group.options),
            );
            let effect = candidates.removal(unit.cells() - cells, digits)?;
            Some(Pattern::new(SENTENCE, cells, digits).base(unit).so(effect))
        })
    })
}

pub(in crate::sudoku::logic) fn hidden(candidates: &Candidates, size: u8) -> Option<Deduction> {
    const SENTENCE: &str = "the only places for {digits} in {base} are {cells}, so {removal}";
    roomy_units(candidates, 2 * size + 1).find_map(|unit| {
        let places_of_digits = candidates.positions(unit, candidates.blank());
        TightGroups::of_size(&places_of_digits, size).find_map(|group| {
            let (cells, digits) = (
                unit.cells_at(group.options),
                DigitSet::from_low_bits(group.things),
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

fn transposed(places_of_digits: &[u16; 9]) -> [u16; 9] {
    let mut digits_of_cells = [0; 9];
    for (digit, mut places) in places_of_digits.iter().copied().enumerate() {
        while let Some(digits) = digits_of_cells.get_mut(places.trailing_zeros() as usize) {
            *digits |= 1 << digit;
            places &= places - 1;
        }
    }
    digits_of_cells
}
