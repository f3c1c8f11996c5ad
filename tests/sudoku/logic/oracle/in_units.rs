//! Singles and subsets.

use super::Instance;
use crate::logic::board::{Board, DIGITS, Unit, choices};
use crate::logic::units;

impl Board {
    pub(super) fn last_cells(&self) -> Vec<Instance> {
        let last = units().filter(|&unit| self.blanks(unit).len() == 1);
        last.map(|unit| self.instance(&unit, &self.digits(&unit), |c, _| unit.contains(&c)))
            .collect()
    }

    pub(super) fn hidden_singles(&self, units: &[Unit]) -> Vec<Instance> {
        let mut found = Vec::new();
        for (unit, digit) in units
            .iter()
            .flat_map(|unit| DIGITS.map(|digit| (unit, digit)))
        {
            if let [cell] = self.places(unit, &[digit])[..] {
                found.push(Instance(unit.to_vec(), vec![digit], vec![(cell, digit)]));
            }
        }
        found
    }

    pub(super) fn naked_singles(&self) -> Vec<Instance> {
        let singles = (0..81).filter(|&cell| self.marks[cell].len() == 1);
        singles
            .map(|cell| self.instance(&[cell], &self.marks[cell], |c, _| c == cell))
            .collect()
    }

    pub(super) fn naked(&self, size: usize) -> Vec<Instance> {
        let mut found = Vec::new();
        for unit in units() {
            for cells in choices(&self.blanks(unit), size) {
                let digits = self.digits(&cells);
                let goes = |c, d| unit.contains(&c) && !cells.contains(&c) && digits.contains(&d);
                found.extend((digits.len() == size).then(|| self.instance(&cells, &digits, goes)));
            }
        }
        found
    }

    pub(super) fn hidden(&self, size: usize) -> Vec<Instance> {
        let mut found = Vec::new();
        for unit in units() {
            for digits in choices(&self.digits(&unit), size) {
                let cells = self.places(&unit, &digits);
                let goes = |c, d| cells.contains(&c) && !digits.contains(&d);
                found.extend((cells.len() == size).then(|| self.instance(&cells, &digits, goes)));
            }
        }
        found
    }

    pub(super) fn direct_hidden(&self, size: usize) -> Vec<Instance> {
        let mut found = Vec::new();
        for unit in units() {
            for digits in choices(&self.digits(&unit), size) {
                let cells = self.places(&unit, &digits);
                for other in DIGITS.into_iter().filter(|_| cells.len() == size) {
                    let mut left = self.places(&unit, &[other]);
                    left.retain(|cell| !cells.contains(cell));
                    if let [cell] = left[..] {
                        found.push(Instance(cells.clone(), digits.clone(), vec![(cell, other)]));
                    }
                }
            }
        }
        found
    }
}
