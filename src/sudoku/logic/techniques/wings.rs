//! Wings of any size, from the XY-wing up.
//!
//! The *body* is some cells of a unit with one digit to spare. The *tip* is a cell `xz` that sees
//! all their `x`. Either the tip is `z`, or it takes the spare digit and the body needs its `z`.
//! If the tip sees all their `z` too, no digit fits twice, so the wing needs every one.

use super::cursor::{Cursor, Found};
use super::deduction::{Effect, Form};
use crate::sudoku::logic::board::{Candidates, tight};
use crate::sudoku::logic::scale::Technique::{self, *};
use crate::sudoku::values::{CellSet, DigitSet, Unit};

const PATHS_IN_A_SLICE: u8 = 32;

struct Body {
    unit: Unit,
    cells: CellSet,
    digits: DigitSet,
}

/// A piece of a path is a position in the unit.
pub(super) fn find(board: &Candidates, cursor: &mut Cursor, name: Technique, size: u8) -> Found {
    // A body of all the unit's blanks has no digit to spare.
    let is_roomy = |unit: &Unit| tight::count(unit.positions(board.blank())) >= size;
    let unit = cursor.unit().filter(is_roomy)?;
    let tips = board.with_exactly(2) - unit.cells();
    let digits_of_cells = board.digits_of_cells(unit);
    let digits_at = |position: u8| digits_of_cells.get(usize::from(position)).copied();
    let digits_on = |path: &[u8]| {
        path.iter()
            .filter_map(|&at| digits_at(at))
            .fold(0, |a, b| a | b)
    };
    let missing = |path: &[u8]| (size - 1).checked_sub(path.len() as u8);
    cursor.explore(
        PATHS_IN_A_SLICE,
        &|path, from| {
            let room = 9_u8.checked_sub(missing(path)?.checked_sub(1)?)?;
            let from = path.last().map_or(from, |&last| from.max(last + 1));
            let so_far = digits_on(path);
            let fits = |digits| digits != 0 && tight::count(so_far | digits) <= size;
            (from..room).find(|&position| digits_at(position).is_some_and(fits))
        },
        &|cursor| {
            let path = &cursor.path;
            (missing(path)? == 0).then_some(())?;
            let counts = path
                .iter()
                .filter_map(|&at| digits_at(at).map(tight::count));
            let (name, tenths) = match (name, counts.max()?) {
                (XyWing, 3) => (XyzWing, 0),
                (WxyzWing, 3) | (VwxyzWing, 2 | 4) => (name, 1),
                (VwxyzWing, 3) => (name, 2),
                _ => (name, 0),
            };
            cursor.wants(name, tenths).then_some(())?;
            let body = Body {
                unit,
                cells: unit.cells_at(path.iter().fold(0, |all, position| all | 1 << position)),
                digits: DigitSet::from_low_bits(digits_on(path)),
            };
            add_tip(board, cursor, &body, tips, (name, tenths))
        },
    )
}

// Out of line, its locals do not lie under the rest of the walk.
#[inline(never)]
fn add_tip(
    board: &Candidates,
    cursor: &mut Cursor,
    body: &Body,
    mut tips: CellSet,
    rated: (Technique, u8),
) -> Found {
    for digit in DigitSet::ALL - body.digits {
        tips = tips - board.open(digit);
    }
    (!tips.is_empty()).then_some(())?;
    for x in body.digits {
        let (with_x, tips) = (board.open(x) & body.cells, board.open(x) & tips);
        if tips.is_empty() {
            continue;
        }
        for tip in tips & with_x.common_peers() {
            let z = (board.get(tip) - x.into()).first()?;
            let cells = body.cells | tip.into();
            let with_z = board.open(z) & cells;
            let (form, pivot, ends, claimed) = match rated.0 {
                XyWing => (Form::XyWing, with_x, with_z, z.into()),
                XyzWing => (Form::XyzWing, with_x, with_z, z.into()),
                _ if with_z - tip.peers() == tip.into() => {
                    (Form::LockedWing, tip.into(), CellSet::EMPTY, body.digits)
                }
                _ => (Form::Wing, tip.into(), with_z, z.into()),
            };
            if let Some(found) = cursor.offer(board, rated, form, &Effect::Claim(cells, claimed)) {
                (found.cells, found.digits, found.cover) = (cells, body.digits, body.unit.into());
                (found.pivot, found.ends) = (pivot, (ends, claimed));
                return Some(());
            }
        }
    }
    None
}
