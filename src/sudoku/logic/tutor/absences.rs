//! What a step rests on: the candidates that must have gone for its argument to hold.

use super::lesson::Lesson;
use crate::sudoku::logic::board::{CandidateSet, UnitSet};
use crate::sudoku::logic::hint::{Form, Role};
use crate::sudoku::logic::scale::Technique;
use crate::sudoku::values::{CellSet, DigitSet};

/// Adds the candidates that `lesson` takes to be absent unless they are on the board. It leaves out
/// those with which the step would hold just the same, such as a missing corner of a fish.
pub(super) fn add_absences(lesson: Lesson<'_>, houses: &mut CandidateSet) {
    let hint = lesson.hint();
    let (cells, digits) = (hint.cells(), hint.digits());
    let (ends, end_digits) = hint.with_role(Role::End);
    let (bases, covers) = (hint.base.cells(), hint.cover.cells());
    let placed = hint
        .placement()
        .map_or(DigitSet::EMPTY, |(_, digit)| digit.into());
    let floor = match hint.technique() {
        Technique::BivalueUniversalGrave => CellSet::ALL - cells,
        _ => cells - ends,
    };
    match hint.form {
        Form::LastCell => {}
        Form::HiddenSingle => houses.add(bases, digits),
        Form::HiddenSubset | Form::DirectSubset => houses.add(bases - cells, digits | placed),
        Form::Locked | Form::DirectLocked | Form::Fish | Form::FinnedFish => {
            houses.add(bases - covers, digits)
        }
        Form::Links | Form::EmptyRectangle => {
            // A place in two links would serve both.
            let mut once = CellSet::EMPTY;
            for base in hint.base {
                houses.add(base.cells() - (covers - once), digits);
                once = once | base.cells();
            }
        }
        Form::NakedSingle | Form::NakedSubset => houses.add(cells, DigitSet::ALL - digits),
        Form::XyWing | Form::XyzWing | Form::Wing | Form::LockedWing => {
            houses.add(cells, (DigitSet::ALL - digits) | end_digits);
            for tip in cells - covers {
                houses.add(tip.into(), DigitSet::ALL);
                houses.add(cells - tip.peers(), lesson.candidates().get(tip));
            }
            for (loser, digit) in hint.removals() {
                houses.add(cells - loser.peers(), digit.into());
            }
        }
        Form::OneWayOut | Form::OneDigitLocked => {
            houses.add(floor, DigitSet::ALL);
            houses.add(bases, end_digits);
        }
        Form::OneExtraDigit | Form::ExtraSubset => {
            houses.add(floor, DigitSet::ALL);
            houses.add(ends, DigitSet::ALL - end_digits);
        }
        Form::WWing
        | Form::RemotePair
        | Form::XyChain
        | Form::OpenChain
        | Form::ClosedChain
        | Form::Contradiction
        | Form::Cases => add_absences_of_chain(lesson, houses),
    }
}

fn add_absences_of_chain(lesson: Lesson<'_>, houses: &mut CandidateSet) {
    for fact in lesson.proof.iter().filter(|fact| fact.is_true) {
        if let Some(house) = fact.house {
            house.add_to(houses, fact.candidate());
        }
    }
    let hint = lesson.hint();
    if hint.form == Form::Cases {
        let (cells, digits) = hint.with_role(Role::Pivot);
        let holders = hint.base & UnitSet::holding(cells);
        match cells.sole_cell() {
            Some(_) => houses.add(cells, DigitSet::ALL),
            None => houses.add(holders.cells(), digits),
        }
    }
}
