//! The best chain or net so far, with its proof.

use heapless::Vec;

use super::fact::Fact;
use crate::sudoku::logic::board::{Candidate, CandidateSet, Candidates, UnitSet};
use crate::sudoku::logic::hint::{Form, Hint, Role};
use crate::sudoku::logic::scale::{Rating, Technique, TechniqueSet};
use crate::sudoku::values::Digit;

/// A longer proof would rate 9.0 or more, and is not looked for.
pub(crate) const MOST_STATEMENTS: usize = 128;

/// Each case starts with its assumption, and a fact follows from earlier ones of its case.
pub(super) type Proof = Vec<Fact, MOST_STATEMENTS, u8>;

/// The best step on `board` so far, if one `is_found`.
pub(super) struct Best<'a> {
    pub(super) board: &'a Candidates,
    pub(super) wanted: &'a TechniqueSet,
    pub(super) hint: &'a mut Hint,
    pub(super) proof: &'a mut Proof,
    pub(super) is_found: &'a mut bool,
}

/// What `technique` rates before its length counts. A name changes no chain's rating.
const fn least_rating(technique: Technique) -> Rating {
    match technique {
        Technique::WWing | Technique::RemotePair | Technique::XyChain => Technique::ForcingChain,
        other => other,
    }
    .rating()
}

impl Best<'_> {
    /// The most statements with which `technique` beats the step so far. None if it is not wanted.
    pub(super) fn most_statements(&self, technique: Technique) -> usize {
        let bound = match *self.is_found {
            _ if !self.wanted.contains(technique) => return 0,
            true => self.hint.rating(),
            false => Rating::BEYOND,
        };
        let longest = least_rating(technique).longest_under(bound);
        longest.min(MOST_STATEMENTS)
    }

    /// Starts a better step, which is rated for so many `statements`.
    pub(super) fn start(&mut self, technique: Technique, form: Form, statements: usize) {
        let rating = least_rating(technique).for_length(statements);
        self.hint.start(technique, rating, form);
        self.proof.clear();
        *self.is_found = true;
    }

    /// Adds the case whose facts `backwards` hands over, from the last to its assumption.
    pub(super) fn add_case(&mut self, backwards: impl FnOnce(&mut dyn FnMut(Fact))) {
        let earlier = self.proof.len();
        // `most_statements` has made sure of the room.
        backwards(&mut |fact| _ = self.proof.push(fact));
        if let Some(case) = self.proof.get_mut(earlier..) {
            reverse(case);
        }
    }

    /// Marks the pattern from the proof.
    // Out of line, the kinds of chain share it.
    #[inline(never)]
    pub(super) fn mark(&mut self, ends: &[Candidate]) {
        let hint = &mut *self.hint;
        ends.iter().for_each(|&end| hint.rest_on(end, Role::End));
        if matches!(hint.form, Form::Contradiction | Form::Cases) {
            for assumption in self.proof.iter().filter(|fact| fact.house.is_none()) {
                hint.rest_on(assumption.candidate(), Role::Pivot);
            }
        }
        for fact in self.proof.iter() {
            hint.rest_on(fact.candidate(), Role::Member);
            hint.cells.insert(fact.cell);
            hint.digits.insert(fact.digit);
            let unit = fact.house.and_then(|house| house.unit(fact.cell));
            let unit = unit.map_or(UnitSet::EMPTY, UnitSet::from);
            match fact.is_true {
                true => hint.base = hint.base | unit,
                false => hint.cover = hint.cover | unit,
            }
        }
    }

    /// Makes the step remove `losers`.
    pub(super) fn remove(&mut self, losers: &CandidateSet) {
        for &digit in &Digit::ALL {
            self.hint.remove(losers[digit], digit);
        }
    }

    /// Makes the step place or remove the candidate of `fact`.
    pub(super) fn conclude(&mut self, fact: Fact) {
        if fact.is_true {
            self.hint.placement = Some(fact.candidate());
        } else {
            self.hint.remove(fact.cell.into(), fact.digit);
        }
    }
}

/// `slice::reverse` keeps a bounds check at opt-level "z".
pub(crate) fn reverse<T>(mut items: &mut [T]) {
    while let [first, middle @ .., last] = items {
        core::mem::swap(first, last);
        items = middle;
    }
}
