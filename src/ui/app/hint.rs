//! A hint in stages, and what each stage shows.

use super::moves::Move;
use super::techniques::{name, reasons};
use super::{App, Help, Key, Screen};
use crate::sudoku::{Cell, CellSet, Form, Game, Hint, Lesson, Link, Mistake, Role};
use crate::ui::scene::{Body, CellRole, DigitRole, Phrase, Scene};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    /// The technique, and where to look.
    Where,
    /// The pattern, or one link of its chain. A mistake has none.
    Pattern,
    Step,
}

impl<H: Help, const HISTORY: usize> App<H, HISTORY> {
    /// `false` if the key has no use here.
    pub(super) fn in_hint(&mut self, stage: Stage, key: Key) -> bool {
        let links = self.help.lesson().map_or(0, |lesson| lesson.facts().len()) as u8;
        let mistake = self.game().and_then(|game| game.mistake(self.marks));
        match (key, stage) {
            (Key::A, Stage::Where) if mistake.is_none() => {
                (self.screen, self.chosen) = (Screen::Hint(Stage::Pattern), 0);
            }
            (Key::A, Stage::Where | Stage::Pattern) => self.screen = Screen::Hint(Stage::Step),
            (Key::A, Stage::Step) => {
                let hint = self.help.hint().and_then(|(hint, _)| target(hint));
                self.cursor = mistake
                    .map(|mistake| mistake.cell())
                    .or(hint)
                    .unwrap_or(self.cursor);
                self.screen = Screen::Grid;
                self.play(Move::TakeHint);
            }
            (Key::B, _) => self.screen = Screen::Grid,
            (Key::Left | Key::Right, Stage::Pattern) if links > 0 => {
                // Link 0 is the whole pattern.
                self.chosen = match (key, self.chosen) {
                    (Key::Left, 0) => links,
                    (Key::Left, link) => link - 1,
                    (_, link) => {
                        if link == links {
                            0
                        } else {
                            link + 1
                        }
                    }
                };
            }
            _ => return false,
        }
        true
    }

    pub(super) fn show_hint(&self, game: &Game, stage: Stage, scene: &mut Scene) {
        let next = if stage == Stage::Step {
            Phrase::KeyApply
        } else {
            Phrase::KeyMore
        };
        scene.panel.keys = [next, Phrase::KeyBack];
        let mut sentences = [Phrase::LookHere, Phrase::Blank, Phrase::Blank];
        if let Some(mistake) = game.mistake(self.marks) {
            show_mistake(mistake, stage, scene, &mut sentences);
        } else if let Some(lesson) = self.help.lesson()
            && stage == Stage::Pattern
            && self.chosen > 0
        {
            show_link(lesson, self.chosen, scene, &mut sentences);
        } else if let Some((hint, _)) = self.help.hint() {
            show_deduction(hint, stage, scene, &mut sentences);
            if H::HAS_TUTOR && stage == Stage::Pattern && hint.form.is_chain() {
                sentences[2] = Phrase::FollowChain;
            }
        } else {
            (scene.panel.title, sentences[0]) = (Phrase::Hint, Phrase::Reveal);
            scene.panel.facts.cell = self.cursor;
            scene.at(self.cursor).set_cursor();
        }
        scene.panel.body = Body::Text(sentences);
    }
}

/// The cell that a hint fills, or the first that loses a candidate.
fn target(hint: &Hint) -> Option<Cell> {
    Some(hint.placement().or_else(|| hint.removals().next())?.0)
}

fn light(scene: &mut Scene, cells: CellSet) {
    for cell in cells {
        scene.at(cell).set_role(CellRole::Area);
    }
}

fn light_box(scene: &mut Scene, cell: Cell) {
    light(scene, cell.units()[0].cells());
}

fn show_mistake(mistake: Mistake, stage: Stage, scene: &mut Scene, sentences: &mut [Phrase; 3]) {
    let (Mistake::WrongDigit { cell, digit } | Mistake::ErasedMark { cell, digit }) = mistake;
    scene.panel.title = Phrase::Mistake;
    (scene.panel.facts.cell, scene.panel.facts.digit) = (cell, digit);
    match mistake {
        _ if stage == Stage::Where => light_box(scene, cell),
        Mistake::WrongDigit { .. } => {
            scene.at(cell).set_wrong();
            scene.at(cell).set_role(CellRole::Area);
            sentences[0] = Phrase::WrongDigit;
        }
        Mistake::ErasedMark { .. } => {
            scene.at(cell).show(digit, DigitRole::Holds);
            sentences[0] = Phrase::ErasedMark;
        }
    }
}

fn show_deduction(hint: &Hint, stage: Stage, scene: &mut Scene, sentences: &mut [Phrase; 3]) {
    scene.panel.title = name(hint.technique());
    let placement = hint.placement();

    // Where to look is the bases, or else the cover, or else a box.
    let mut area = CellSet::EMPTY;
    for (unit, role) in hint.units().filter(|_| !hint.form.is_chain()) {
        // Of two bases, a direct technique's pattern is in the one that gets no digit.
        let is_filled = placement.is_some_and(|(cell, _)| unit.cells().contains(cell));
        if role == Role::Cover {
            scene.panel.facts.cover = unit;
        } else if area.is_empty() || !is_filled {
            scene.panel.facts.unit = unit;
        }
        if role == Role::Base || area.is_empty() {
            area = area | unit.cells();
        }
    }
    light(scene, area);

    // A proof by cases starts from its pivots. Other patterns lead to their ends.
    let leading = if hint.form == Form::Cases {
        Role::Pivot
    } else {
        Role::End
    };
    let facts = &mut scene.panel.facts;
    (facts.cells, facts.digits) = (hint.cells(), hint.digits());
    for (index, (cell, digit, role)) in hint.candidates().enumerate() {
        let facts = &mut scene.panel.facts;
        if index == 0 || role == Role::Pivot {
            (facts.cell, facts.digit) = (cell, digit);
        }
        if role == leading && stage == Stage::Pattern {
            _ = facts.list.push((cell, digit));
        }
        let shown = if role == leading {
            DigitRole::Holds
        } else {
            DigitRole::Pattern
        };
        if stage != Stage::Where {
            scene.at(cell).show(digit, shown);
        }
    }

    match stage {
        Stage::Where if area.is_empty() => light_box(scene, scene.panel.facts.cell),
        Stage::Where => {}
        Stage::Pattern => [sentences[0], sentences[1]] = reasons(hint.technique(), hint.form),
        Stage::Step => {
            let (sentence, role) = match placement {
                Some(_) => (Phrase::SoEnter, DigitRole::Holds),
                None => (Phrase::SoRemove, DigitRole::Removed),
            };
            sentences[0] = sentence;
            for (cell, digit) in placement.into_iter().chain(hint.removals()) {
                scene.at(cell).show(digit, role);
                _ = scene.panel.facts.list.push((cell, digit));
            }
        }
    }
}

/// The statement with this `number` from 1, among those since its assumption.
fn show_link(lesson: Lesson, number: u8, scene: &mut Scene, sentences: &mut [Phrase; 3]) {
    use Phrase::*;
    let (mut start, mut last) = (0, None);
    for (index, fact) in lesson.facts().enumerate().take(number.into()) {
        if fact.3 == Link::Assumed {
            start = index;
        }
        last = Some(fact);
    }
    let Some((cell, digit, is_true, link)) = last else {
        return;
    };
    for (other, its_digit, holds, _) in lesson.facts().take(number.into()).skip(start) {
        if (other, its_digit, holds) == (cell, digit, !is_true) {
            sentences[2] = Contradiction;
        }
        scene.at(other).show(
            its_digit,
            if holds {
                DigitRole::Holds
            } else {
                DigitRole::Removed
            },
        );
    }

    let facts = &mut scene.panel.facts;
    (facts.cell, facts.digit) = (cell, digit);
    facts.numbers = [number, lesson.facts().len() as u8];
    let mut area = cell.into();
    let [when_false, when_true] = match link {
        Link::Assumed => [[SupposeIsNot, Blank], [SupposeIs, Blank]],
        Link::Cell => [[ThenIsNot, CellTaken], [ThenIs, LastDigit]],
        Link::Unit(unit) => {
            (facts.unit, area) = (unit, unit.cells());
            [[ThenIsNot, UnitHasOne], [ThenIs, LastPlace]]
        }
    };
    [sentences[0], sentences[1]] = if is_true { when_true } else { when_false };
    scene.panel.title = ChainLink;
    light(scene, area);
}
