//! Two *links*, which are units where a digit has just two places, and a bridge between them.
//!
//! ```text
//! far ═══ near ─── near ═══ far
//!    link     bridge    link
//! ```
//!
//! The bridge has room for the digit only once, so one far end holds it, and no cell that sees
//! both can. The three techniques differ in the kinds of their units; any other mix of kinds
//! gives no more than locked candidates.

use super::{Candidates, Deduction, Pattern};
use crate::sudoku::logic::{sets::UnitSet, tight};
use crate::sudoku::values::UnitKind::{self, Box, Column, Row};
use crate::sudoku::values::{Cell, CellSet, Digit, Unit};

const SENTENCE: &str = "{digits} has two places in each of {base}, and {key} cannot both take it, \
                        so one of {others} must, and {removal}";

/// The kinds of the first link, the bridge and the second link.
type Shape = [UnitKind; 3];

pub(in crate::sudoku::logic) fn skyscraper(candidates: &Candidates) -> Option<Deduction> {
    find(candidates, &[[Row, Column, Row], [Column, Row, Column]])
}

pub(in crate::sudoku::logic) fn two_string_kite(candidates: &Candidates) -> Option<Deduction> {
    find(candidates, &[[Row, Box, Column]])
}

pub(in crate::sudoku::logic) fn turbot_fish(candidates: &Candidates) -> Option<Deduction> {
    find(candidates, &[[Box, Row, Column], [Box, Column, Row]])
}

fn find(candidates: &Candidates, shapes: &[Shape]) -> Option<Deduction> {
    for &digit in &Digit::ALL {
        let open = candidates.open(digit);
        for &[first, bridge, second] in shapes {
            let second_ends = ends_of_links(open, second);
            for near in ends_of_links(open, first) {
                let link = open & near.unit(first).cells();
                for other in (second_ends & near.unit(bridge).cells()) - link {
                    let links = [near.unit(first), other.unit(second)];
                    if let Some(deduction) = join(candidates, digit, links, [near, other]) {
                        return Some(deduction);
                    }
                }
            }
        }
    }
    None
}

/// The `open` cells that share their unit of this kind with exactly one other.
fn ends_of_links(open: CellSet, kind: UnitKind) -> CellSet {
    Unit::all_of(kind)
        .filter(|unit| tight::count(unit.positions(open)) == 2)
        .fold(CellSet::EMPTY, |ends, unit| ends | open & unit.cells())
}

fn join(
    candidates: &Candidates,
    digit: Digit,
    [first, second]: [Unit; 2],
    near: [Cell; 2],
) -> Option<Deduction> {
    let open = candidates.open(digit);
    if !(open & first.cells() & second.cells()).is_empty() {
        return None;
    }
    let cells = open & (first.cells() | second.cells());
    let near = CellSet::from_iter(near);
    let effect = candidates.removal((cells - near).common_peers() - cells, digit.into())?;
    let pattern = Pattern::new(SENTENCE, cells, digit.into()).key(near);
    Some(pattern.base(UnitSet::from(first).with(second)).so(effect))
}
