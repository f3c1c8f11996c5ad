//! Wings of any size, from the XY-wing up.
//!
//! The *body* is some cells of a unit with one digit to spare. The *tip* is a cell `xz` that sees
//! all their `x`. Either the tip is `z`, or it takes the spare digit and the body needs its `z`.
//! If the tip sees all their `z` too, no digit fits twice, so the wing needs every one.

use super::effect::Effect;
use super::scan::{Found, Rated, Scan};
use crate::sudoku::logic::board::{Candidates, UnitSet, tight};
use crate::sudoku::logic::hint::{Form, Role};
use crate::sudoku::logic::scale::Technique::*;
use crate::sudoku::values::{CellSet, DigitSet, Unit};

const PATHS_IN_A_SLICE: u8 = 16;

/// The wings of `size` cells whose body is in `unit`. A piece of a path is a position there.
struct Wings {
    unit: Unit,
    size: u8,
    digits_of_cells: [u16; 9],
    /// The cells outside with two candidates.
    tips: CellSet,
}

struct Body {
    unit: Unit,
    cells: CellSet,
    digits: DigitSet,
    /// The tips that have no other digit.
    tips: CellSet,
    /// The largest cell decides it.
    rated: Rated,
}

pub(super) fn find(scan: &mut Scan<'_>) -> Found {
    let wings = &Wings::new(scan.board, scan.unit()?, scan.size);
    let wings = wings.as_ref()?;
    scan.explore(
        PATHS_IN_A_SLICE,
        &|path, from| wings.next_piece(path, from),
        |scan| add_tip(wings.body(scan).as_ref()?, scan),
    )
}

impl Wings {
    // Out of line, here and below, its locals do not lie under the rest of the walk.
    #[inline(never)]
    fn new(board: &Candidates, unit: Unit, size: u8) -> Option<Self> {
        // A body of all the unit's blanks has no digit to spare.
        (tight::count(unit.positions(board.blank())) >= size).then(|| Self {
            unit,
            size,
            digits_of_cells: board.digits_of_cells(unit),
            tips: board.with_exactly(2) - unit.cells(),
        })
    }

    fn digits_at(&self, position: u8) -> u16 {
        let digits = self.digits_of_cells.get(usize::from(position));
        digits.copied().unwrap_or(0)
    }

    fn digits_on(&self, path: &[u8]) -> u16 {
        path.iter().fold(0, |all, &at| all | self.digits_at(at))
    }

    /// How many cells `path` is short of a body.
    fn missing(&self, path: &[u8]) -> Option<u8> {
        (self.size - 1).checked_sub(path.len() as u8)
    }

    fn next_piece(&self, path: &[u8], from: u8) -> Option<u8> {
        let room = 9_u8.checked_sub(self.missing(path)?.checked_sub(1)?)?;
        let from = path.last().map_or(from, |&last| from.max(last + 1));
        let so_far = self.digits_on(path);
        let fits = |digits| tight::count(digits) > 1 && tight::count(so_far | digits) <= self.size;
        (from..room).find(|&position| fits(self.digits_at(position)))
    }

    /// The scan's path, if it is a whole body that could beat the best so far.
    #[inline(never)]
    fn body(&self, scan: &Scan<'_>) -> Option<Body> {
        let (board, name, path) = (scan.board, scan.technique, &scan.cursor.path);
        (self.missing(path)? == 0 && tight::count(self.digits_on(path)) == self.size)
            .then_some(())?;
        let counts = path.iter().map(|&at| tight::count(self.digits_at(at)));
        let (name, tenths) = match (name, counts.max()?) {
            (XyWing, 3) => (XyzWing, 0),
            (WxyzWing, 3) | (VwxyzWing, 2 | 4) => (name, 1),
            (VwxyzWing, 3) => (name, 2),
            _ => (name, 0),
        };
        scan.wants((name, tenths)).then_some(())?;
        let digits = DigitSet::from_low_bits(self.digits_on(path));
        let others = (DigitSet::ALL - digits).iter();
        let tips = others.fold(self.tips, |tips, digit| tips - board.open(digit));
        let positions = path.iter().fold(0, |all, position| all | 1 << position);
        (!tips.is_empty()).then(|| Body {
            unit: self.unit,
            cells: self.unit.cells_at(positions),
            digits,
            tips,
            rated: (name, tenths),
        })
    }
}

// Out of line, it leaves the walk its registers.
#[inline(never)]
fn add_tip(body: &Body, scan: &mut Scan<'_>) -> Found {
    let (board, rated) = (scan.board, body.rated);
    for x in body.digits {
        let (with_x, tips) = (board.open(x) & body.cells, board.open(x) & body.tips);
        if tips.is_empty() {
            continue;
        }
        for tip in tips & (UnitSet::holding(with_x) ^ body.unit.into()).cells() {
            let z = (board.get(tip) - x.into()).first()?;
            let cells = body.cells | tip.into();
            let with_z = board.open(z) & cells;
            let (form, pivot, ends, claimed) = match rated.0 {
                // These are a naked pair or triple.
                XyWing | XyzWing if with_x.sole_cell().is_none() => continue,
                XyWing if !(with_x & with_z).is_empty() => continue,
                XyWing => (Form::XyWing, with_x, with_z, z.into()),
                XyzWing => (Form::XyzWing, with_x, with_z, z.into()),
                _ if with_z - tip.peers() == tip.into() => {
                    (Form::LockedWing, tip.into(), CellSet::EMPTY, body.digits)
                }
                _ => (Form::Wing, tip.into(), with_z, z.into()),
            };
            let effect = Effect::Claim(cells, claimed);
            if (scan.offer_as(rated, form, &(cells, body.digits), &effect)).is_some() {
                scan.cast(Role::Pivot, &pivot, body.digits);
                scan.cast(Role::End, &ends, claimed);
                scan.hint.cover = body.unit.into();
                return Some(());
            }
        }
    }
    None
}
