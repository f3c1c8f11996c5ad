//! The techniques that place a digit.

use super::{Candidates, Deduction, Effect, Pattern};
use crate::sudoku::values::{Digit, Unit, UnitKind};

pub(in crate::sudoku::logic) fn last_cell(candidates: &Candidates) -> Option<Deduction> {
    const SENTENCE: &str = "{targets} is the last blank in {base}, so it must be {digits}";
    Unit::ALL.iter().find_map(|&unit| {
        let cell = (unit.cells() & candidates.blank()).sole_cell()?;
        let digit = candidates.get(cell).iter().next()?;
        let pattern = Pattern::new(SENTENCE, unit.cells(), digit.into());
        Some(pattern.base(unit).so(Effect::Place(cell, digit)))
    })
}

pub(in crate::sudoku::logic) fn hidden_in_box(candidates: &Candidates) -> Option<Deduction> {
    hidden(candidates, UnitKind::Box)
}

pub(in crate::sudoku::logic) fn hidden_in_line(candidates: &Candidates) -> Option<Deduction> {
    hidden(candidates, UnitKind::Row).or_else(|| hidden(candidates, UnitKind::Column))
}

fn hidden(candidates: &Candidates, kind: UnitKind) -> Option<Deduction> {
    const SENTENCE: &str = "the only place for {digits} in {base} is {targets}";
    for &digit in &Digit::ALL {
        let open = candidates.open(digit);
        if open.is_empty() {
            continue;
        }
        for unit in Unit::all_of(kind) {
            if let Some(cell) = (unit.cells() & open).sole_cell() {
                let pattern = Pattern::new(SENTENCE, unit.cells(), digit.into());
                return Some(pattern.base(unit).so(Effect::Place(cell, digit)));
            }
        }
    }
    None
}

pub(in crate::sudoku::logic) fn naked(candidates: &Candidates) -> Option<Deduction> {
    const SENTENCE: &str = "the only digit that fits in {targets} is {digits}";
    let [singles, ..] = candidates.by_count();
    let cell = singles.iter().next()?;
    let digit = candidates.get(cell).iter().next()?;
    Some(Pattern::new(SENTENCE, cell.into(), digit.into()).so(Effect::Place(cell, digit)))
}
