//! A tutor's step as a scene. All of it comes from the step's data, and none from its English.

use core::ops::Range;

use pocketgrid::sudoku::{
    Cell, CellSet, Digit, DigitSet, Hint, Lesson, Link, Role, Statement, Unit,
};

use crate::names::Name;
use crate::scene::Arrow;
use crate::{Board, Mark, Scene, words};

/// A longer chain would be a tangle, so it is drawn only a part at a time.
const MOST_STATEMENTS: usize = 14;

/// What a hint places, or the first that it removes.
pub fn target(hint: &Hint) -> Option<(Cell, Digit)> {
    hint.placement().or_else(|| hint.removals().next())
}

/// The pattern or chain, and what follows from it.
pub fn show_step(board: &mut impl Board, scene: &mut Scene, lesson: Lesson) {
    let (hint, length) = (lesson.hint(), lesson.statements().len());
    for (cell, digit, role) in hint.candidates() {
        match role {
            Role::Member if length > 0 => {}
            Role::Member | Role::Pivot if has_ends(hint) => scene.mark(cell, digit, Mark::White),
            _ => scene.mark(cell, digit, Mark::Black),
        }
    }
    if length <= MOST_STATEMENTS {
        add_chain(board, scene, lesson, 0..length);
    }
    for (cell, digit) in hint.removals() {
        scene.mark(cell, digit, Mark::Crossed);
    }
    if let Some((cell, digit)) = hint.placement() {
        scene.mark(cell, digit, Mark::Placed);
    }

    let pivots = hint.candidates().filter(|part| part.2 == Role::Pivot);
    let pivots: CellSet = pivots.map(|part| part.0).collect();
    scene.cursor = pivots.iter().next().filter(|_| pivots.len() == 1);

    // A chain's units would hide it, so each is shown on the page of its link.
    let mut base = CellSet::EMPTY;
    for (unit, role) in hint.units().filter(|_| length == 0) {
        if role == Role::Base {
            base = base | unit.cells();
            _ = scene.outlined.push(unit);
        } else {
            scene.shaded = scene.shaded | unit.cells();
        }
    }
    add_candidates(board, scene, lesson, hint.digits(), base);
    say_step(scene, hint, length > 0);
}

fn say_step(scene: &mut Scene, hint: &Hint, is_chain: bool) {
    let (name, why) = words::technique(hint.technique(), has_ends(hint));
    let keys = if is_chain {
        words::CHAIN_KEYS
    } else {
        words::STEP_KEYS
    };
    let so = match hint.removals().len() {
        0 => words::SO_IS,
        1 => words::SO_IS_NOT,
        _ => words::SO_CROSSED,
    };
    let Some((cell, digit)) = target(hint) else {
        return;
    };
    let unit = |role| Name(hint.units().find(|unit| unit.1 == role).map(|unit| unit.0));
    let end = |index| {
        Name(
            hint.candidates()
                .filter(|part| part.2 == Role::End)
                .nth(index),
        )
    };
    for template in [words::TITLE, why, so] {
        scene.panel.say(
            template,
            &[
                ("name", &name),
                ("rating", &hint.rating()),
                ("keys", &keys),
                ("cell", &Name(cell)),
                ("digit", &digit),
                ("digits", &Name(hint.digits())),
                ("base", &unit(Role::Base)),
                ("cover", &unit(Role::Cover)),
                ("end", &end(0)),
                ("other_end", &end(1)),
            ],
        );
    }
}

fn has_ends(hint: &Hint) -> bool {
    hint.candidates().any(|(_, _, role)| role == Role::End)
}

/// One statement of a chain, with the last few that lead to it.
pub fn show_statement(board: &mut impl Board, scene: &mut Scene, lesson: Lesson, index: usize) {
    let Some(now) = statement(board, lesson, index) else {
        return;
    };
    let (mut start, mut opposite) = (0, None);
    for (number, earlier) in lesson.statements().take(index + 1).enumerate() {
        board.feed_watchdog();
        if earlier.link() == Link::Assumed {
            (start, opposite) = (number, None);
        }
        if candidate(&earlier) == candidate(&now) && earlier.is_true() != now.is_true() {
            opposite = Some(number + 1);
        }
    }
    let first = start.max(index.saturating_sub(MOST_STATEMENTS / 2));
    add_chain(board, scene, lesson, first..index + 1);
    scene.cursor = Some(now.cell());

    let (template, unit) = match now.link() {
        Link::Assumed => (words::ASSUMED, None),
        Link::Unit(unit) => (words::BY_UNIT, Some(unit)),
        _ => (words::BY_CELL, None),
    };
    scene.shaded = unit.map_or(CellSet::EMPTY, Unit::cells);
    add_candidates(board, scene, lesson, now.digit().into(), scene.shaded);
    let ending = if opposite.is_some() {
        words::CONTRADICTS
    } else {
        ""
    };
    for template in [words::PAGE, template[usize::from(now.is_true())], ending] {
        scene.panel.say(
            template,
            &[
                ("page", &(index + 1)),
                ("pages", &lesson.statements().len()),
                ("cell", &Name(now.cell())),
                ("digit", &now.digit()),
                ("unit", &Name(unit)),
                ("opposite", &opposite.unwrap_or(0)),
            ],
        );
    }
}

/// Marks these statements as true or false, and joins each to those that it follows from.
fn add_chain(board: &mut impl Board, scene: &mut Scene, lesson: Lesson, part: Range<usize>) {
    for index in part {
        let Some(now) = statement(board, lesson, index) else {
            return;
        };
        for &premise in now.premises() {
            let Some(premise) = statement(board, lesson, premise.into()) else {
                return;
            };
            add_statement(scene, &premise);
            let (from, to, is_strong) = (candidate(&premise), candidate(&now), now.is_true());
            // Badges in one cell touch, and need no arrow.
            if premise.cell() != now.cell() {
                _ = scene.arrows.push(Arrow {
                    from,
                    to,
                    is_strong,
                });
            }
        }
        add_statement(scene, &now);
    }
}

fn add_statement(scene: &mut Scene, statement: &Statement) {
    let mark = if statement.is_true() {
        Mark::Black
    } else {
        Mark::White
    };
    scene.mark(statement.cell(), statement.digit(), mark);
}

/// Adds the other candidates that a player needs to check the step: `digits` within `area`, and
/// all in the step's own cells where they fit.
fn add_candidates(
    board: &mut impl Board,
    scene: &mut Scene,
    lesson: Lesson,
    digits: DigitSet,
    area: CellSet,
) {
    for cell in CellSet::ALL - scene.game.grid().filled() {
        board.feed_watchdog();
        let all = lesson.candidates().get(cell);
        let shown: DigitSet = scene.marks(cell).map(|(digit, _)| digit).collect();
        let wanted = match all.len() {
            _ if shown.is_empty() && area.contains(cell) => all & digits,
            ..=4 if !shown.is_empty() && !scene.only_concludes(cell) => all - shown,
            _ => DigitSet::EMPTY,
        };
        wanted
            .iter()
            .for_each(|digit| scene.mark(cell, digit, Mark::Plain));
    }
}

fn statement(board: &mut impl Board, lesson: Lesson, index: usize) -> Option<Statement> {
    lesson
        .statements()
        .inspect(|_| board.feed_watchdog())
        .nth(index)
}

fn candidate(statement: &Statement) -> (Cell, Digit) {
    (statement.cell(), statement.digit())
}
