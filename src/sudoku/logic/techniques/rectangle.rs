//! Unique rectangles. If four cells in two rows, two columns and two boxes held only two digits,
//! those could swap, and a puzzle has but one solution.
//!
//! ```text
//! floor   12     12      two cells of a line with just the two digits
//! roof    12…    12…     so one of these holds something else
//! ```

use super::{Candidates, Deduction, Pattern};
use crate::sudoku::values::{Cell, CellSet, DigitSet};

pub(in crate::sudoku::logic) fn unique(candidates: &Candidates) -> Option<Deduction> {
    let [_, pairs, _] = candidates.by_count();
    for corner in pairs {
        let digits = candidates.get(corner);
        let with_both = |cells, digit| cells & candidates.open(digit);
        let corners = digits.iter().fold(CellSet::ALL, with_both);
        if (corners & pairs & corner.peers()).is_empty() {
            continue;
        }
        for opposite in corners - corner.peers() {
            let Some([beside, below]) = other_corners(corner, opposite) else {
                continue;
            };
            let cells = CellSet::from_iter([corner, opposite, beside, below]);
            if !(cells - corners).is_empty() {
                continue;
            }
            for (floor, roof) in [(beside, below), (below, beside)] {
                if pairs.contains(floor)
                    && let Some(found) = avoid(candidates, cells, digits, [roof, opposite])
                {
                    return Some(found);
                }
            }
        }
    }
    None
}

/// The rest of the rectangle, if it lies in two boxes. The two cells share no unit.
fn other_corners(corner: Cell, opposite: Cell) -> Option<[Cell; 2]> {
    let same_band = corner.row() / 3 == opposite.row() / 3;
    let same_stack = corner.column() / 3 == opposite.column() / 3;
    (same_band != same_stack).then_some([
        Cell::new(corner.row(), opposite.column())?,
        Cell::new(opposite.row(), corner.column())?,
    ])
}

/// What follows from the `roof` having to hold something other than `digits`.
fn avoid(
    candidates: &Candidates,
    cells: CellSet,
    digits: DigitSet,
    [first, second]: [Cell; 2],
) -> Option<Deduction> {
    const ONE_WAY_OUT: &str =
        "with only {digits} in {cells} there would be two solutions, so {removal}";
    const ONE_EXTRA_DIGIT: &str = "with only {digits} in {cells} there would be two solutions, \
                                   so one of {key} must be {changed}, and {removal}";
    const ONE_DIGIT_LOCKED: &str = "with only {digits} in {cells} there would be two solutions, \
                                    and {base} needs its {kept} in one of {key}, so {removal}";
    let roof = CellSet::from_iter([first, second]);
    let pattern = |sentence| Pattern::new(sentence, cells, digits).key(roof);

    // Type 1.
    let has_extras = |&cell: &Cell| candidates.get(cell) != digits;
    let ways_out: CellSet = roof.iter().filter(has_extras).collect();
    if ways_out != roof {
        return Some(pattern(ONE_WAY_OUT).so(candidates.removal(ways_out, digits)?));
    }

    // Type 2.
    let extra = (candidates.get(first) | candidates.get(second)) - digits;
    if extra.sole_digit().is_some()
        && let Some(effect) = candidates.removal(roof.common_peers(), extra)
    {
        return Some(pattern(ONE_EXTRA_DIGIT).so(effect));
    }

    // Type 4.
    let mut shared = first
        .units()
        .into_iter()
        .filter(|unit| unit.cells().contains(second));
    shared.find_map(|unit| {
        let is_locked = |&digit: &_| candidates.open(digit) & unit.cells() == roof;
        let locked = digits.iter().find(is_locked)?;
        let effect = candidates.removal(roof, digits - locked.into())?;
        Some(pattern(ONE_DIGIT_LOCKED).base(unit).so(effect))
    })
}
