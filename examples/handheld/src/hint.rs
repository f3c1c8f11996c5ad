//! Asking the tutor, and letting the player read its answer.

use pocketgrid::sudoku::{Advice, Cell, CellSet, Game, Lesson, Marks, Step, Tutor};

use crate::menu::ask;
use crate::names::Name;
use crate::{Board, Button, Scene, Stop, draw, lesson, words};

/// A hint that the player took: the game after it, and where to look.
pub type Taken = Option<(Game, Cell)>;

/// Shows a mistake if there is one, and otherwise the simplest next step.
#[inline(never)] // The tutor is on the stack only during a hint.
pub fn offer(board: &mut impl Board, game: &Game) -> Result<Taken, Stop> {
    let blanks = CellSet::ALL - game.grid().filled();
    // A player who has marked every blank cell means them all.
    let marks = match blanks.iter().all(|cell| !game.marks(cell).is_empty()) {
        true => Marks::Complete,
        false => Marks::Partial,
    };

    let mut tutor = Tutor::new();
    match tutor.load_game(game, marks) {
        Err(Advice::WrongDigit { cell, .. }) => {
            return tell(board, game, cell, words::WRONG, |game| {
                _ = game.set_digit(cell, None)
            });
        }
        Err(Advice::ErasedMark { cell, .. }) => {
            return tell(board, game, cell, words::ERASED, |game| {
                _ = game.take_hint()
            });
        }
        _ => draw::busy(board, game, words::THINKING)?,
    }
    while !board.cancels() {
        board.feed_watchdog();
        match (tutor.step(1), blanks.iter().next()) {
            (Step::Pending, _) => {}
            (Step::Solution(lesson), _) => return teach(board, game, lesson),
            (Step::Done, Some(cell)) => {
                return tell(board, game, cell, words::BEYOND, |game| game.reveal(cell));
            }
            (Step::Done, None) => break,
        }
    }
    Ok(None)
}

/// A hint about one cell, which needs no logic.
#[inline(never)]
fn tell(
    board: &mut impl Board,
    game: &Game,
    cell: Cell,
    template: &str,
    mend: impl FnOnce(&mut Game),
) -> Result<Taken, Stop> {
    let mut scene = Scene::new(game);
    scene.add_play(board, cell);
    scene.panel.say(template, &[("cell", &Name(cell))]);
    loop {
        match ask(board, &scene)? {
            Button::A => {
                let mut after = *game;
                mend(&mut after);
                return Ok(Some((after, cell)));
            }
            Button::B => return Ok(None),
            _ => {}
        }
    }
}

/// Page 0 shows the whole step, and each later page one statement of its chain.
#[inline(never)]
fn teach(board: &mut impl Board, game: &Game, lesson: Lesson) -> Result<Taken, Stop> {
    let (mut page, pages) = (0, 1 + lesson.statements().len());
    loop {
        let mut scene = Scene::new(game);
        match page {
            0 => lesson::show_step(board, &mut scene, lesson),
            _ => lesson::show_statement(board, &mut scene, lesson, page - 1),
        }
        match ask(board, &scene)? {
            Button::Right | Button::Down => page = (page + 1) % pages,
            Button::Left | Button::Up => page = (page + pages - 1) % pages,
            Button::B => return Ok(None),
            Button::A => break,
        }
    }
    let (hint, mut after) = (lesson.hint(), *game);
    let target = after.follow(hint).ok().and(lesson::target(hint));
    Ok(target.map(|(cell, _)| (after, cell)))
}
