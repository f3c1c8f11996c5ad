//! Unique rectangles and loops. Their *roof* is the cells with more than the two digits.

use super::Instance;
use crate::logic::board::{Board, choices, holders, homes, is_deadly, sees, set};

impl Board {
    pub(super) fn loops(&self, sizes: &[usize]) -> Vec<Instance> {
        let mut found = Vec::new();
        for digits in set(self.marks.iter().filter(|marks| marks.len() == 2)) {
            let has_both = |&cell: &usize| digits.iter().all(|&digit| self.has((cell, digit)));
            let options = set((0..81).filter(has_both));
            for cells in deadly_sets(&options, &[], 0) {
                let roof = set(cells.iter().copied().filter(|&c| self.marks[c].len() > 2));
                if sizes.contains(&cells.len()) && roof.len() < cells.len() {
                    found.extend(self.under_roof(&cells, digits, &roof));
                }
            }
        }
        found
    }

    /// Types 1 to 4.
    fn under_roof(&self, cells: &[usize], digits: &[u8], roof: &[usize]) -> Vec<Instance> {
        let instance = |goes: &dyn Fn(usize, u8) -> bool| self.instance(cells, digits, goes);
        if let [way_out] = *roof {
            return vec![instance(&|c, d| c == way_out && digits.contains(&d))];
        }
        let mut extras = self.digits(roof);
        extras.retain(|digit| !digits.contains(digit));
        let sees_roof = |cell| roof.iter().all(|&other| sees(cell, other));
        let mut found = vec![instance(&|c, d| extras == [d] && sees_roof(c))];
        for unit in holders(roof) {
            let others = self.blanks(unit.into_iter().filter(|cell| !roof.contains(cell)));
            for partners in (1..others.len()).flat_map(|size| choices(&others, size)) {
                let held = set(self.digits(&partners).into_iter().chain(extras.clone()));
                if held.len() == partners.len() + 1 {
                    let is_outside = |cell| others.contains(&cell) && !partners.contains(&cell);
                    found.push(instance(&|c, d| is_outside(c) && held.contains(&d)));
                }
            }
            for (locked, other) in [(digits[0], digits[1]), (digits[1], digits[0])] {
                if self.places(&unit, &[locked]) == roof {
                    found.push(instance(&|c, d| roof.contains(&c) && d == other));
                }
            }
        }
        found
    }
}

/// The deadly sets of up to eight cells that add to `so_far` two `options` or none in each row from
/// `row` on.
fn deadly_sets(options: &[usize], so_far: &[usize], row: usize) -> Vec<Vec<usize>> {
    if row == 9 || so_far.len() == 8 {
        return Vec::from_iter(is_deadly(so_far).then(|| so_far.to_vec()));
    }
    let in_row = set(options.iter().copied().filter(|&c| homes(c)[0] == row));
    let pairs = choices(&in_row, 2).into_iter().chain([vec![]]);
    let grown = pairs.map(|pair| [so_far, &pair].concat());
    // Eight cells, in pairs, reach at most four columns.
    let narrow = grown.filter(|cells| set(cells.iter().map(|&cell| homes(cell)[1])).len() <= 4);
    (narrow.flat_map(|cells| deadly_sets(options, &cells, row + 1))).collect()
}
