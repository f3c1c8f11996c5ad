//! Wings of any size, from the XY-wing up.
//!
//! The *body* is some cells of a unit with one digit to spare. The *tip* is a cell `xz` that sees
//! all their `x`. Either the tip is `z`, or it takes the spare digit and the body needs its `z`.
//! If the tip sees all their `z` too, no digit fits twice, so the wing needs every one.

use super::effect::Effect;
use super::scan::{Found, Rated, Scan, in_a_slice};
use crate::sudoku::logic::board::tight::{self, TightGroups};
use crate::sudoku::logic::board::{Candidate, Candidates, UnitSet};
use crate::sudoku::logic::hint::{Form, Role};
use crate::sudoku::logic::scale::Technique::{self, *};
use crate::sudoku::values::{CellSet, DigitSet, Unit, bits};

const BODIES_IN_A_SLICE: u8 = in_a_slice(12, 6);

struct Body {
    unit: Unit,
    cells: CellSet,
    digits: DigitSet,
    /// The cells outside with two of its digits, and no other.
    tips: CellSet,
    /// The largest cell decides it.
    rated: Rated,
}

/// Looks at the wings whose body is in the scan's unit. After a find it looks at the same body
/// again, which may hold a better one.
pub(super) fn find(scan: &mut Scan<'_>) -> Found {
    let (board, unit, size) = (scan.board, scan.unit()?, scan.size);
    let from = if scan.cursor.is_midway {
        scan.cursor.group
    } else {
        0
    };
    scan.cursor.is_midway = false;
    // A body of all the unit's blanks has no digit to spare.
    (tight::count(unit.positions(board.blank())) >= size).then_some(())?;
    let digits_of_cells = &board.digits_of_cells(unit);
    let tips = scan.cursor.pairs - unit.cells();
    let mut bodies = TightGroups::new(digits_of_cells, 2, [size - 1; 2], 1);
    bodies.resume(from);
    let bodies = bodies.filter(|body| tight::count(body.options) == size);
    for (number, group) in bodies.enumerate() {
        (scan.cursor.is_midway, scan.cursor.group) = (true, group.things);
        (number < BODIES_IN_A_SLICE.into()).then_some(())?;
        let digits = DigitSet::from_low_bits(group.options);
        let others = (DigitSet::ALL - digits).iter();
        let tips = others.fold(tips, |tips, digit| tips - board.places[digit]);
        if tips.is_empty() {
            continue;
        }
        let body = Body {
            unit,
            cells: unit.cells_at(group.things),
            digits,
            tips,
            rated: rate(scan.technique, digits_of_cells, group.things),
        };
        if scan.wants(body.rated) && add_tip(&body, scan).is_some() {
            return Some(());
        }
    }
    scan.cursor.is_midway = false;
    None
}

/// What the wings of a `rung` rate, if their body is at these `positions`.
// Out of line, here and below, its locals do not lie under the offer's stack.
#[inline(never)]
fn rate(rung: Technique, digits_of_cells: &[u16; 9], mut positions: u16) -> Rated {
    let mut largest = 0;
    while let Some(&digits) = digits_of_cells.get(bits::lowest(positions.into())) {
        (largest, positions) = (
            largest.max(tight::count(digits)),
            positions & (positions - 1),
        );
    }
    match (rung, largest) {
        (XyWing, 3) => (XyzWing, 0),
        (WxyzWing, 3) | (VwxyzWing, 2 | 4) => (rung, 1),
        (VwxyzWing, 3) => (rung, 2),
        _ => (rung, 0),
    }
}

fn add_tip(body: &Body, scan: &mut Scan<'_>) -> Found {
    let places = &scan.board.places;
    for x in body.digits {
        let tips = places[x] & body.tips;
        if tips.is_empty() {
            continue;
        }
        let sights = UnitSet::holding(places[x] & body.cells);
        if sights == body.unit.into() {
            continue;
        }
        for tip in tips {
            if UnitSet::around(tip).meets(sights) && offer(body, (tip, x), scan).is_some() {
                return Some(());
            }
        }
    }
    None
}

#[inline(always)]
fn offer(body: &Body, tip: Candidate, scan: &mut Scan<'_>) -> Found {
    let (form, claimed) = body.shape(tip, scan.board)?;
    let pattern = (body.cells | tip.0.into(), body.digits);
    scan.offer_as(
        body.rated,
        form,
        &pattern,
        &Effect::Claim(pattern.0, claimed),
    )?;
    body.cast(tip, claimed, scan);
    Some(())
}

impl Body {
    /// The form of the wing with this tip, and the digits that it needs.
    #[inline(never)]
    fn shape(&self, (tip, x): Candidate, board: &Candidates) -> Option<(Form, DigitSet)> {
        let z = (board.get(tip) - x.into()).first()?;
        let (with_x, with_z) = (board.places[x] & self.cells, board.places[z] & self.cells);
        Some(match self.rated.0 {
            // These are a naked pair or triple.
            XyWing | XyzWing if with_x.sole_cell().is_none() => return None,
            XyWing if !(with_x & with_z).is_empty() => return None,
            XyWing => (Form::XyWing, z.into()),
            XyzWing => (Form::XyzWing, z.into()),
            _ if (with_z - tip.peers()).is_empty() => (Form::LockedWing, self.digits),
            _ => (Form::Wing, z.into()),
        })
    }

    #[inline(never)]
    fn cast(&self, (tip, x): Candidate, claimed: DigitSet, scan: &mut Scan<'_>) {
        let (form, cells) = (scan.hint.form, scan.hint.cells);
        let pivot = match form {
            Form::XyWing | Form::XyzWing => scan.board.places[x] & self.cells,
            _ => tip.into(),
        };
        scan.cast(Role::Pivot, &pivot, self.digits);
        if form != Form::LockedWing {
            scan.cast(Role::End, &cells, claimed);
        }
        scan.hint.cover = self.unit.into();
    }
}
