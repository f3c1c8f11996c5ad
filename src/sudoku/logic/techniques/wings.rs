//! A pivot with candidates `xy` or `xyz` sees two wings, `xz` and `yz`. Whichever digit the pivot
//! takes, one of the three is `z`.

use super::{Candidates, Deduction, Pattern};
use crate::sudoku::values::{Cell, CellSet, DigitSet};

pub(in crate::sudoku::logic) fn xy(candidates: &Candidates) -> Option<Deduction> {
    const SENTENCE: &str =
        "whichever digit {key} takes, one of {others} must be {changed}, so {removal}";
    let [_, pairs, _] = candidates.by_count();
    let mut pivots = pairs.iter();
    pivots.find_map(|pivot| around(candidates, pivot, pairs, SENTENCE))
}

pub(in crate::sudoku::logic) fn xyz(candidates: &Candidates) -> Option<Deduction> {
    const SENTENCE: &str =
        "either {key} is {changed}, or it forces {changed} into one of {others}, so {removal}";
    let [_, pairs, triples] = candidates.by_count();
    let mut pivots = triples.iter();
    pivots.find_map(|pivot| around(candidates, pivot, pairs, SENTENCE))
}

fn around(
    candidates: &Candidates,
    pivot: Cell,
    pairs: CellSet,
    sentence: &'static str,
) -> Option<Deduction> {
    let of_pivot = candidates.get(pivot);
    let mut wings = pairs & pivot.peers();
    for first in wings {
        wings.remove(first);
        let of_first = candidates.get(first);
        let Some(y) = (of_pivot - of_first).sole_digit() else {
            continue;
        };
        // The first wing's other digit, `x`, has to be one of the pivot's.
        let with_x_left = |&z: &_| (of_first - of_pivot - DigitSet::from(z)).is_empty();
        for z in of_first.iter().filter(with_x_left) {
            let open = candidates.open(z);
            for second in wings & open & candidates.open(y) {
                let cells = CellSet::from_iter([pivot, first, second]);
                if let Some(effect) = candidates.removal((cells & open).common_peers(), z.into()) {
                    let pattern = Pattern::new(sentence, cells, of_pivot | of_first);
                    return Some(pattern.key(pivot.into()).so(effect));
                }
            }
        }
    }
    None
}
