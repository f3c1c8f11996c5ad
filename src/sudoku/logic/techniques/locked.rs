//! Locked candidates: a digit's places in one unit all lie in a second, and so leave it none else.

use super::{CONFINED, Candidates, Deduction, Pattern};
use crate::sudoku::UnitKind::{self, Box, Column, Row};
use crate::sudoku::{Digit, Unit};

pub(in crate::sudoku::logic) fn pointing(candidates: &Candidates) -> Option<Deduction> {
    locked(candidates, Box, Row).or_else(|| locked(candidates, Box, Column))
}

pub(in crate::sudoku::logic) fn claiming(candidates: &Candidates) -> Option<Deduction> {
    locked(candidates, Row, Box).or_else(|| locked(candidates, Column, Box))
}

fn locked(candidates: &Candidates, base: UnitKind, cover: UnitKind) -> Option<Deduction> {
    Digit::ALL.iter().find_map(|&digit| {
        let open = candidates.open(digit);
        Unit::all_of(base).find_map(|base| {
            let cells = open & base.cells();
            let cover = cells.iter().next()?.unit(cover);
            if !(cells - cover.cells()).is_empty() {
                return None;
            }
            let effect = candidates.removal(cover.cells() - cells, digit.into())?;
            let pattern = Pattern::new(CONFINED, cells, digit.into());
            Some(pattern.base(base).cover(cover).so(effect))
        })
    })
}
