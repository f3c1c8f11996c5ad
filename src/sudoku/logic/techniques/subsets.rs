//! Pairs, triples and quads: as many cells of a unit as digits, which belong to each other.

use super::effect::Effect;
use super::scan::{Found, Scan};
use crate::sudoku::logic::board::tight::{self, TightGroups};
use crate::sudoku::logic::hint::Form;
use crate::sudoku::logic::scale::{Technique, TechniqueSet};
use crate::sudoku::values::{DigitSet, Unit};

pub(super) fn naked(scan: &mut Scan<'_>) -> Found {
    let unit = roomy_unit(scan, 2 * scan.size)?;
    TightGroups::of_size(&scan.board.digits_of_cells(unit), scan.size).find_map(|group| {
        let cells = unit.cells_at(group.things);
        let digits = DigitSet::from_low_bits(group.options);
        let effect = Effect::Remove(unit.cells() - cells, digits);
        scan.offer(Form::NakedSubset, &(cells, digits), &effect)
    })?;
    scan.hint.cover = unit.into();
    Some(())
}

/// The direct form goes on to another digit that the subset leaves one place in its unit.
pub(super) fn hidden(scan: &mut Scan<'_>) -> Found {
    let (board, is_direct) = (
        scan.board,
        matches!(
            scan.technique,
            Technique::DirectHiddenPair | Technique::DirectHiddenTriple
        ),
    );
    let unit = roomy_unit(scan, scan.size + 1 + if is_direct { 0 } else { scan.size })?;
    TightGroups::of_size(&board.places_of_digits(unit), scan.size).find_map(|group| {
        let cells = unit.cells_at(group.options);
        let digits = DigitSet::from_low_bits(group.things);
        let others = DigitSet::ALL - digits;
        let (form, effect) = match is_direct {
            false => (Form::HiddenSubset, Effect::Remove(cells, others)),
            true => others.iter().find_map(|digit| {
                let places = board.open(digit) & unit.cells();
                let cell = (places - cells)
                    .sole_cell()
                    .filter(|_| !(places & cells).is_empty())?;
                Some((Form::DirectSubset, Effect::Place(cell, digit)))
            })?,
        };
        scan.offer(form, &(cells, digits), &effect)
    })?;
    scan.hint.base = unit.into();
    Some(())
}

/// The scan's unit, if it has at least `blanks`. The blanks outside a naked subset are a hidden
/// one with the same effect, and the other way round, so in a fuller unit a lower rung came first.
fn roomy_unit(scan: &Scan<'_>, blanks: u8) -> Option<Unit> {
    use Technique::*;
    #[rustfmt::skip]
    const LOWER: TechniqueSet = TechniqueSet::of(&[
        HiddenSingleInBox, HiddenSingleInLine, NakedSingle, NakedPair, HiddenPair, NakedTriple,
        HiddenTriple, NakedQuad,
    ]);
    let is_roomy = |unit: &Unit| tight::count(unit.positions(scan.board.blank())) >= blanks;
    (scan.unit()).filter(|unit| is_roomy(unit) || !scan.wanted.includes(LOWER))
}
