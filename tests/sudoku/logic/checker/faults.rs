//! The checker must be able to fail: each step is falsified in every way that applies to it.

use pocketgrid::sudoku::{Link, Role};

use super::{Claim, Family};
use crate::logic::board::{Board, DIGITS, plain};
use crate::logic::course::{COURSES, Taught, lessons};

/// `None` where it does not apply.
type Fault = fn(&mut Claim) -> Option<()>;

fn middle<T>(items: &mut [T]) -> Option<&mut T> {
    items.get_mut(items.len() / 2)
}

const FAULTS: &[(&str, Fault)] = &[
    ("a rating too low", |it| {
        it.tenths = it.technique.rating().tenths() - 1;
        Some(())
    }),
    ("a rating too high", |it| {
        it.tenths += 1;
        (!matches!(it.family(), Family::Loop | Family::Grave)).then_some(())
    }),
    ("no bases", |it| it.bases.drain(..).next().map(drop)),
    ("a cover less", |it| {
        // A type 3 holds without its cover being shown.
        let is_deadly = matches!(it.family(), Family::Loop | Family::Grave);
        it.covers.pop().filter(|_| !is_deadly).map(drop)
    }),
    ("a part less", |it| {
        let member = it.parts.iter().position(|part| part.1 == Role::Member)?;
        it.parts.remove(member);
        Some(())
    }),
    ("ends as members", |it| {
        let ends = it.parts.iter_mut().filter(|part| part.1 == Role::End);
        ends.map(|part| part.1 = Role::Member).reduce(|(), ()| ())
    }),
    ("a statement less", |it| it.statements.pop().map(drop)),
    ("a statement denied", |it| {
        middle(&mut it.statements).map(|statement| statement.is_true ^= true)
    }),
    ("a statement about another digit", |it| {
        let (_, digit) = &mut middle(&mut it.statements)?.candidate;
        *digit = *digit % 9 + 1;
        Some(())
    }),
    ("a premise less", |it| {
        let statements = it.statements.iter_mut();
        let most = statements.max_by_key(|statement| statement.premises.len())?;
        most.premises.pop().map(drop)
    }),
    ("a statement as its own premise", |it| {
        let last = it.statements.len().checked_sub(1)?;
        it.statements[last].premises = vec![last];
        Some(())
    }),
    ("a link in a cell for one in a unit", |it| {
        let mut links = it.statements.iter_mut().map(|it| &mut it.link);
        *links.find(|link| matches!(link, Link::Unit(_)))? = Link::Cell;
        Some(())
    }),
    ("a case less", |it| {
        let last_case = it
            .statements
            .iter()
            .rposition(|it| it.link == Link::Assumed);
        it.statements
            .truncate(last_case.filter(|&start| start > 0)?);
        Some(())
    }),
];

#[test]
fn a_falsified_step_is_refused() {
    for (name, fault) in FAULTS {
        let mut planted = 0;
        for Taught { board, claim, .. } in lessons() {
            let mut claim = claim.clone();
            if fault(&mut claim).is_some() {
                assert!(claim.check(board).is_err(), "{name}: {claim:?}");
                planted += 1;
            }
        }
        assert!(planted > 10, "{name}");
    }
}

/// The solution is the judge here, so whatever the checker lets pass would be its own fault.
#[test]
fn no_argument_passes_for_a_false_outcome() {
    for course in COURSES.iter() {
        let solution = course.game.puzzle().solution();
        let answers = solution.filled().iter();
        let answers = Vec::from_iter(answers.map(|it| plain((it, solution.get(it).unwrap()))));
        // Singles are too many, and all alike.
        let steps = course.steps.iter().filter(|step| step.claim.tenths > 15);
        for Taught { board, claim, .. } in steps {
            for candidate in board.candidates(&board.blanks(0..81), &DIGITS) {
                let mut claim = claim.clone();
                (claim.placement, claim.removals) = match answers.contains(&candidate) {
                    true => (None, vec![candidate]),
                    false => (Some(candidate), vec![]),
                };
                assert!(claim.follows(board).is_err(), "{claim:?}");
            }
        }
    }
}

#[test]
fn no_argument_passes_without_the_absences_that_it_rests_on() {
    let marks = vec![DIGITS.to_vec(); 81];
    let open = Board { marks };
    for Taught { claim, .. } in lessons() {
        assert!(claim.follows(&open).is_err(), "{claim:?}");
    }
}
