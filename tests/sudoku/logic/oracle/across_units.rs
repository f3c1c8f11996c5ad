//! Locked candidates, fish, two strong links and short wings.

use super::Instance;
use crate::logic::board::{Board, DIGITS, Unit, choices, holders, homes, sees, set};
use crate::logic::units;

impl Board {
    /// `size` of the `bases` have a digit only in as many of the `covers`.
    pub(super) fn fish(&self, bases: &[Unit], covers: &[Unit], size: usize) -> Vec<Instance> {
        let mut found = Vec::new();
        for digit in DIGITS {
            let open = |units: &[Unit]| {
                let open = units
                    .iter()
                    .filter(|&unit| !self.places(unit, &[digit]).is_empty());
                choices(&open.copied().collect::<Vec<_>>(), size)
            };
            let covers = open(covers);
            for base in open(bases) {
                let cells = self.places(base.as_flattened(), &[digit]);
                for cover in covers.iter().map(|cover| cover.as_flattened()) {
                    if cells.iter().all(|cell| cover.contains(cell)) {
                        let goes = |c, d| d == digit && cover.contains(&c) && !cells.contains(&c);
                        found.push(self.instance(&cells, &[digit], goes));
                    }
                }
            }
        }
        found
    }

    /// Locked candidates that leave their digit one place in another of the `bases`.
    pub(super) fn direct_locked(&self, bases: &[Unit], covers: &[Unit]) -> Vec<Instance> {
        let mut found = Vec::new();
        for Instance(cells, digits, lost) in self.fish(bases, covers, 1) {
            for unit in bases.iter().filter(|unit| !unit.contains(&cells[0])) {
                let mut left = self.candidates(unit, &digits);
                left.retain(|candidate| !lost.contains(candidate));
                if left.len() == 1 {
                    found.push(Instance(cells.clone(), digits.clone(), left));
                }
            }
        }
        found
    }

    /// Two links of at most `most` places each whose `kinds` pass, 0 being a row, 1 a column and 2
    /// a box.
    pub(super) fn links(&self, most: usize, kinds: impl Fn([usize; 2]) -> bool) -> Vec<Instance> {
        let sees_all = |cell, end: &[usize]| end.iter().all(|&other| sees(cell, other));
        let mut found = Vec::new();
        for digit in DIGITS {
            let mut links = Vec::new();
            for (number, unit) in units().enumerate() {
                let places = self.places(&unit, &[digit]);
                let sizes = (1..places.len()).filter(|_| places.len() <= most);
                for near in sizes.flat_map(|size| choices(&places, size)) {
                    let far = set(places.iter().copied().filter(|cell| !near.contains(cell)));
                    // An end lies where a box meets a line.
                    if holders(&near).count() > 1 && holders(&far).count() > 1 {
                        links.push((number / 9, near, far));
                    }
                }
            }
            for pair in choices(&Vec::from_iter(&links), 2) {
                let ((first, a, far_a), (second, b, far_b)) = (pair[0], pair[1]);
                if !kinds([*first, *second]) || !a.iter().all(|&cell| sees_all(cell, b)) {
                    continue;
                }
                let cells = [&far_a[..], a, b, far_b].concat();
                let goes = |c, d| {
                    d == digit && sees_all(c, far_a) && sees_all(c, far_b) && !cells.contains(&c)
                };
                if set(&cells).len() == cells.len() {
                    found.push(self.instance(&cells, &[digit], goes));
                }
            }
        }
        found
    }

    /// A box has a digit only in the row and the column of one `hub` cell. A line outside has two
    /// places, one in line with the hub. The fourth corner of their rectangle loses the digit.
    pub(super) fn empty_rectangles(&self) -> Vec<Instance> {
        let (mut found, units) = (Vec::new(), Vec::from_iter(units()));
        for (digit, hub) in DIGITS
            .into_iter()
            .flat_map(|d| (0..81).map(move |hub| (d, hub)))
        {
            let block = &units[18 + homes(hub)[2]];
            let places = self.places(block, &[digit]);
            let is_in_line = |cell, kind: usize| homes(cell)[kind] == homes(hub)[kind];
            let is_bent = (0..2).all(|kind| places.iter().any(|&it| !is_in_line(it, kind)));
            if !is_bent
                || !places
                    .iter()
                    .all(|&it| is_in_line(it, 0) || is_in_line(it, 1))
            {
                continue;
            }
            for (number, line) in units[..18].iter().enumerate() {
                let (along, across) = (number / 9, 1 - number / 9);
                let pair = self.places(line, &[digit]);
                let (near, far): (Vec<_>, Vec<_>) =
                    pair.iter().partition(|&&it| is_in_line(it, across));
                if let ([near], &[far]) = (&near[..], &far[..])
                    && !block.contains(near)
                {
                    let is_corner =
                        |c| is_in_line(c, along) && homes(c)[across] == homes(far)[across];
                    let goes = |c, d| d == digit && is_corner(c) && !block.contains(&c);
                    found.push(self.instance(&[&places[..], &pair].concat(), &[digit], goes));
                }
            }
        }
        found
    }

    pub(super) fn wings(&self, size: usize) -> Vec<Instance> {
        let mut found = Vec::new();
        for pivot in (0..81).filter(|&cell| self.marks[cell].len() == size) {
            let wings = set((0..81).filter(|&c| sees(c, pivot) && self.marks[c].len() == 2));
            for pair in choices(&wings, 2) {
                let cells = [pivot, pair[0], pair[1]];
                let digits = self.digits(&cells);
                let all_differ = set(cells.map(|cell| &self.marks[cell])).len() == 3;
                let goes = |c, d| {
                    let sees_all = self
                        .places(&cells, &[d])
                        .iter()
                        .all(|&place| sees(c, place));
                    self.places(&pair, &[d]).len() == 2 && sees_all
                };
                if digits.len() == 3 && all_differ {
                    found.push(self.instance(&cells, &digits, goes));
                }
            }
        }
        found
    }
}
