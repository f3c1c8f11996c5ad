//! Every pattern is a few *needs*: lists of candidates of which one is true. What it removes leaves
//! no way to meet them all, and neither does denying what it places.

use pocketgrid::sudoku::Role;

use super::{Claim, Family, Verdict, require};
use crate::logic::board::{Board, Candidate, DIGITS, are_rivals, choices, homes, is_deadly, set};

type Need = Vec<Candidate>;

/// Whether each of the `needs` has a candidate that is not `denied`, with no two being rivals.
pub(super) fn can_meet(needs: &[Need], denied: &[Candidate], chosen: &[Candidate]) -> bool {
    needs.split_first().is_none_or(|(need, rest)| {
        need.iter().any(|&candidate| {
            !denied.contains(&candidate)
                && chosen.iter().all(|&other| !are_rivals(candidate, other))
                && can_meet(rest, denied, &[chosen, &[candidate]].concat())
        })
    })
}

impl Claim {
    pub(super) fn pattern_follows(&self, board: &Board) -> Verdict {
        let needs = self.needs(board)?;
        let is_told = needs.iter().flatten().all(|&it| self.allows_for(it));
        require(is_told, "the pattern leaves a candidate out")?;
        require(can_meet(&needs, &[], &[]), "the pattern is impossible")?;
        let is_forced = |&placed: &Candidate| !can_meet(&needs, &[placed], &[]);
        let is_ruled_out = |&removed: &Candidate| !can_meet(&needs, &[], &[removed]);
        let holds = self.placement.iter().all(is_forced) && self.removals.iter().all(is_ruled_out);
        require(holds, "the pattern does not force the outcome")
    }

    /// Whether the step, as it is told, has a place for this way to meet a need.
    fn allows_for(&self, candidate: Candidate) -> bool {
        let (cell, digit) = candidate;
        let ends = self.with_role(Role::End);
        let is_covered = self.covers.as_flattened().contains(&cell);
        let is_outcome = self.placement == Some(candidate) || ends.contains(&candidate);
        let is_end_digit = ends.iter().any(|end| end.1 == digit);
        match self.family() {
            Family::Naked(_) => self.digits.contains(&digit),
            Family::Hidden(_) => self.cells.contains(&cell) || is_outcome,
            Family::Fish(_) | Family::Links(_) => is_covered || is_outcome,
            Family::Finned(_) => is_covered || self.with_role(Role::Pivot).contains(&candidate),
            Family::Wing(_) if is_end_digit => is_outcome,
            Family::Wing(_) if is_covered => self.digits.contains(&digit),
            Family::Wing(_) => self.parts.iter().any(|part| part.0 == candidate),
            Family::Loop | Family::Grave => {
                // Types 1 and 4 do not say which digits the roof can escape by.
                let is_silent = !self.bases.is_empty() || ends.iter().all(|end| end.0 == cell);
                ends.iter().any(|end| end.0 == cell) && (is_silent || is_end_digit)
            }
            Family::Chain | Family::Net => unreachable!(),
        }
    }

    pub(super) fn needs(&self, board: &Board) -> Verdict<Vec<Need>> {
        let in_cell = |&cell: &usize| board.candidates(&[cell], &DIGITS);
        let in_bases = |digits: Vec<u8>| {
            let in_base = |base| digits.iter().map(move |&d| board.candidates(base, &[d]));
            Vec::from_iter(self.bases.iter().flat_map(|base| in_base(base)))
        };
        let escapes = match self.family() {
            Family::Naked(_) | Family::Wing(_) => {
                let blanks = board.blanks(self.cells.clone());
                return Ok(blanks.iter().map(in_cell).collect());
            }
            Family::Hidden(_) | Family::Fish(_) | Family::Finned(_) | Family::Links(_) => {
                let placed = self.placement.map(|(_, digit)| digit);
                return Ok(in_bases(set(self.digits.iter().copied().chain(placed))));
            }
            Family::Loop => self.escapes_from_loop(board)?,
            Family::Grave => self.escapes_from_grave(board)?,
            Family::Chain | Family::Net => unreachable!(),
        };
        // Type 3 has ends outside the pattern, and type 4 a base that needs the ends' digit.
        let ends = self.with_role(Role::End);
        let partners = set(ends.iter().map(|end| end.0));
        let partners = set(partners
            .into_iter()
            .filter(|cell| !self.cells.contains(cell)));
        let mut needs = in_bases(set(ends.iter().map(|end| end.1)));
        needs.extend(partners.iter().map(in_cell).chain([escapes]));
        Ok(needs)
    }

    /// The candidates without which the loop's two digits could swap.
    fn escapes_from_loop(&self, board: &Board) -> Verdict<Need> {
        let is_open = board.blanks(self.cells.clone()) == self.cells;
        let can_swap = is_open && self.digits.len() == 2 && is_deadly(&self.cells);
        require(can_swap, "the loop is not deadly")?;
        let mut escapes = board.candidates(&self.cells, &DIGITS);
        escapes.retain(|(_, digit)| !self.digits.contains(digit));
        Ok(escapes)
    }

    /// The candidates without which each blank has two, and each digit two places in a unit.
    fn escapes_from_grave(&self, board: &Board) -> Verdict<Need> {
        let mut blanks = board.blanks(0..81);
        blanks.sort_by_key(|&cell| board.marks[cell].len());
        let grave = dig(board, &blanks, [[[0; 10]; 9]; 3]).ok_or("there is no grave")?;
        let mut escapes = board.candidates(&blanks, &DIGITS);
        escapes.retain(|candidate| !grave.contains(candidate));
        let is_named = escapes.iter().all(|(cell, _)| self.cells.contains(cell));
        require(is_named, "another cell escapes the grave")?;
        Ok(escapes)
    }
}

/// Keeps two candidates in each of `cells`, so that all the `counts` of places, by kind of unit,
/// unit and digit, end as 0 or 2.
fn dig(board: &Board, cells: &[usize], counts: [[[u8; 10]; 9]; 3]) -> Option<Vec<Candidate>> {
    let all_counts = counts.as_flattened().as_flattened();
    if all_counts.iter().any(|&count| count > 2) {
        return None;
    }
    let Some((&cell, rest)) = cells.split_first() else {
        return (!all_counts.contains(&1)).then(Vec::new);
    };
    choices(&board.marks[cell], 2).into_iter().find_map(|pair| {
        let mut counts = counts;
        for (kind, unit) in homes(cell).into_iter().enumerate() {
            for &digit in &pair {
                counts[kind][unit][usize::from(digit)] += 1;
            }
        }
        Some([dig(board, rest, counts)?, board.candidates(&[cell], &pair)].concat())
    })
}
