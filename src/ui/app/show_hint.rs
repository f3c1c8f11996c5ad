//! What each stage of a hint shows.

use super::hint::Stage;
use super::techniques::{name, reasons};
use crate::sudoku::{Cell, Digit, Form, Hint, Lesson, Link, Mistake, Role};
use crate::ui::scene::Phrase::{self, *};
use crate::ui::scene::{CellRole, DigitRole, Scene, Square};

/// Each of these adds to the grid and the facts of a scene, and gives the title and the sentences.
type Said = (Phrase, [Phrase; 3]);

const WHERE: [Phrase; 3] = [LookHere, Blank, Blank];

pub(super) fn mistake(mistake: Mistake, stage: Stage, scene: &mut Scene) -> Said {
    let (Mistake::WrongDigit { cell, digit } | Mistake::ErasedMark { cell, digit }) = mistake;
    (scene.panel.facts.cell, scene.panel.facts.digit) = (cell, digit);
    let sentence = match mistake {
        _ if stage == Stage::Where => {
            scene.light(cell.units()[0], CellRole::Area);
            LookHere
        }
        Mistake::WrongDigit { .. } => {
            scene.at(cell).set_wrong();
            scene.at(cell).set_role(CellRole::Area);
            WrongDigit
        }
        Mistake::ErasedMark { .. } => {
            scene.at(cell).show(digit, DigitRole::Holds);
            ErasedMark
        }
    };
    (Phrase::Mistake, [sentence, Blank, Blank])
}

pub(super) fn deduction(hint: &Hint, stage: Stage, scene: &mut Scene) -> Said {
    let is_lit = light_units(hint, stage, scene);
    (scene.panel.facts.cells, scene.panel.facts.digits) = (hint.cells(), hint.digits());

    // A proof by cases starts from its pivots. Other patterns lead to their ends.
    let leading = match hint.form {
        Form::Cases => Role::Pivot,
        _ => Role::End,
    };
    for (index, (cell, digit, role)) in hint.candidates().enumerate() {
        if index == 0 || role == Role::Pivot {
            (scene.panel.facts.cell, scene.panel.facts.digit) = (cell, digit);
        }
        match stage {
            Stage::Where => {}
            Stage::Pattern if role == leading => list(scene, (cell, digit), DigitRole::Holds),
            _ if role == leading => scene.at(cell).show(digit, DigitRole::Holds),
            _ => scene.at(cell).show(digit, DigitRole::Pattern),
        }
    }

    let sentences = match (stage, hint.placement()) {
        (Stage::Where, _) if is_lit => WHERE,
        (Stage::Where, _) => {
            scene.light(scene.panel.facts.cell.units()[0], CellRole::Area);
            WHERE
        }
        (Stage::Pattern, _) => reasons(hint.technique(), hint.form),
        (Stage::Step, Some(placed)) => {
            list(scene, placed, DigitRole::Holds);
            (scene.panel.facts.cell, scene.panel.facts.digit) = placed;
            match hint.form {
                Form::DirectLocked | Form::DirectSubset => [OnlyPlaceLeft, SoEnter, Blank],
                _ => [SoEnter, Blank, Blank],
            }
        }
        (Stage::Step, None) => {
            (hint.removals()).for_each(|lost| list(scene, lost, DigitRole::Removed));
            [SoRemove, Blank, Blank]
        }
    };
    (name(hint.technique()), sentences)
}

/// Lights the bases, or else the cover. A chain's units would hide it.
fn light_units(hint: &Hint, stage: Stage, scene: &mut Scene) -> bool {
    let mut is_lit = false;
    for (unit, role) in hint.units().filter(|_| !hint.form.is_chain()) {
        // Of two bases, a direct technique's step is in the one that gets a digit, and its
        // pattern in the other.
        let gets_digit = (hint.placement()).is_some_and(|(cell, _)| unit.cells().contains(cell));
        if role == Role::Cover {
            scene.panel.facts.cover = unit;
        } else if !is_lit || gets_digit == (stage == Stage::Step) {
            scene.panel.facts.unit = unit;
        }
        if role == Role::Base || !is_lit {
            scene.light(unit, CellRole::Area);
        }
        is_lit = true;
    }
    is_lit
}

/// Shows a candidate, and adds it to the sentence's list.
fn list(scene: &mut Scene, (cell, digit): (Cell, Digit), role: DigitRole) {
    scene.at(cell).show(digit, role);
    _ = scene.panel.facts.list.push((cell, digit));
}

/// The statement with this `number` from 1, among those since its assumption.
pub(super) fn link(lesson: Lesson, number: u8, scene: &mut Scene) -> Said {
    let (mut start, mut last) = (0, None);
    for (index, fact) in lesson.facts().enumerate().take(number.into()) {
        if fact.3 == Link::Assumed {
            start = index;
        }
        last = Some(fact);
    }
    let Some((cell, digit, is_true, link)) = last else {
        return (ChainLink, WHERE);
    };
    let role = |holds: bool| [DigitRole::Removed, DigitRole::Holds][usize::from(holds)];
    let mut ending = Blank;
    for (other, its_digit, holds, _) in lesson.facts().take(number.into()).skip(start) {
        if (other, its_digit, holds) == (cell, digit, !is_true) {
            ending = Contradiction;
        }
        scene.at(other).show(its_digit, role(holds));
    }

    // Alone in its cell, the statement is drawn large.
    *scene.at(cell) = Square::EMPTY;
    scene.at(cell).show(digit, role(is_true));
    scene.at(cell).set_role(CellRole::Area);
    let when_false_or_true = match link {
        Link::Assumed => [[SupposeIsNot, Blank], [SupposeIs, Blank]],
        Link::Cell => [[ThenIsNot, CellTaken], [ThenIs, LastDigit]],
        Link::Unit(unit) => {
            scene.panel.facts.unit = unit;
            scene.light(unit, CellRole::Area);
            [[ThenIsNot, UnitHasOne], [ThenIs, LastPlace]]
        }
    };
    let facts = &mut scene.panel.facts;
    (facts.cell, facts.digit) = (cell, digit);
    facts.numbers = [number, lesson.facts().len() as u8];
    let [statement, reason] = when_false_or_true[usize::from(is_true)];
    (ChainLink, [statement, reason, ending])
}
