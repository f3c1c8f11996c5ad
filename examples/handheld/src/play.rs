//! The game: what each button does.

use core::convert::Infallible;

use pocketgrid::sudoku::{Cell, Digit, DigitSet, Game, Grade};

use crate::deal::deal;
use crate::menu::{self, Menu, Place};
use crate::{Board, Button, Scene, Session, Stop, draw, hint, words};

/// Resumes the saved game or starts an easy one, and plays until the board stops it.
pub fn run(board: &mut impl Board) -> Stop {
    let session = loop {
        if let Some(session) = Session::load(board) {
            break session;
        }
        let seed = board.random();
        if let Some(puzzle) = deal(board, seed, Grade::Easy) {
            break Session::new(&puzzle, Grade::Easy, false);
        }
    };
    let mut play = Play {
        board,
        session,
        cursor: (4, 4),
        notice: "",
    };
    let Err(stop) = play.take_turns();
    play.save();
    stop
}

struct Play<'a, B> {
    board: &'a mut B,
    session: Session,
    cursor: Place,
    /// Shown until the next button.
    notice: &'static str,
}

impl<B: Board> Play<'_, B> {
    fn take_turns(&mut self) -> Result<Infallible, Stop> {
        self.board.count_seconds();
        loop {
            self.count_time();
            self.show()?;
            let Some(button) = self.board.wait()? else {
                continue;
            };
            self.notice = "";
            match button {
                Button::A if self.session.game.is_won() => self.new_game()?,
                Button::A => self.keypad()?,
                Button::B => self.menu()?,
                arrow => self.cursor = menu::go(self.cursor, arrow, (9, 9)),
            }
        }
    }

    fn keypad(&mut self) -> Result<(), Stop> {
        let cell = self.cell();
        if self.session.game.is_given(cell) {
            self.notice = words::GIVEN;
            return Ok(());
        }
        let entered = self.session.game.grid().get(cell);
        let mut place = (0, entered.map_or(0, |digit| usize::from(digit.get() - 1)));
        while let Some(chosen @ (row, column)) = self.choose(&words::KEYPAD, place)? {
            let digit = Digit::ALL[column];
            if row == 0 {
                let digit = Some(digit).filter(|&digit| Some(digit) != entered);
                self.play(|game| game.set_digit(cell, digit));
                break;
            }
            let (marks, mark) = (self.session.game.marks(cell), DigitSet::from(digit));
            self.play(|game| game.set_marks(cell, (marks | mark) - (marks & mark)));
            place = chosen;
        }
        Ok(())
    }

    fn menu(&mut self) -> Result<(), Stop> {
        let mut place = (0, 0);
        // Undo and redo leave the menu open, to be pressed again.
        while let Some(chosen) = self.choose(&words::MENU, place)? {
            let Session { game, history, .. } = &mut self.session;
            let (went, otherwise) = match chosen {
                (0, 0) => return self.hint(),
                (0, 1) => (history.undo(game), words::NO_UNDO),
                (0, _) => (history.redo(game), words::NO_REDO),
                (_, 0) => {
                    self.play(Game::fill_marks);
                    break;
                }
                (_, 1) if game.wrong().is_empty() => (false, words::NO_MISTAKE),
                (_, 1) => (history.undo_mistakes(game), words::OLD_MISTAKE),
                (_, _) => return self.new_game(),
            };
            if !went {
                self.notice = otherwise;
                break;
            }
            self.save();
            place = chosen;
        }
        Ok(())
    }

    fn hint(&mut self) -> Result<(), Stop> {
        if let Some((after, cell)) = hint::offer(self.board, &self.session.game)? {
            self.cursor = (cell.row().into(), cell.column().into());
            self.play(|game| *game = after);
        }
        Ok(())
    }

    fn new_game(&mut self) -> Result<(), Stop> {
        let last = (self.session.is_daily.into(), self.session.grade as usize);
        let Some((row, column)) = self.choose(&words::NEW_GAME, last)? else {
            return Ok(());
        };
        let (is_daily, grade) = (row == 1, Grade::ALL[column]);
        let seed = if is_daily {
            self.board.today().into()
        } else {
            self.board.random()
        };
        draw::busy(self.board, &self.session.game, words::DEALING)?;
        if let Some(puzzle) = deal(self.board, seed, grade) {
            self.board.count_seconds();
            self.session = Session::new(&puzzle, grade, is_daily);
            self.save();
        }
        Ok(())
    }

    /// Makes one move that can be undone, and saves it.
    fn play<T>(&mut self, act: impl FnOnce(&mut Game) -> T) {
        self.count_time();
        self.session.history.play(&mut self.session.game, act);
        self.save();
    }

    fn save(&mut self) {
        self.count_time();
        if !self.session.save(self.board) {
            self.notice = words::NOT_SAVED;
        }
    }

    fn count_time(&mut self) {
        let seconds = self.board.count_seconds();
        if !self.session.game.is_won() {
            self.session.seconds += seconds;
        }
    }

    #[inline(never)] // Here and below, so that only one scene is on the stack at a time.
    fn show(&mut self) -> Result<(), Stop> {
        let (cursor, session) = (self.cell(), &self.session);
        let mut scene = Scene::new(&session.game);
        let template = if session.game.is_won() {
            words::WON
        } else {
            scene.add_play(self.board, cursor);
            words::STATUS
        };
        let (minutes, seconds) = (session.seconds / 60, session.seconds % 60);
        let (_, grades) = words::NEW_GAME[session.is_daily as usize];
        scene.panel.say(
            template,
            &[
                ("grade", &grades[session.grade as usize]),
                ("daily", &if session.is_daily { words::DAILY } else { "" }),
                ("time", &format_args!("{minutes}:{seconds:02}")),
                ("notice", &self.notice),
            ],
        );
        draw::show(self.board, &scene)
    }

    #[inline(never)]
    fn choose<const N: usize>(
        &mut self,
        menu: &Menu<N>,
        place: Place,
    ) -> Result<Option<Place>, Stop> {
        let mut scene = Scene::new(&self.session.game);
        scene.add_play(self.board, self.cell());
        menu::choose(self.board, &mut scene, menu, place)
    }

    fn cell(&self) -> Cell {
        let (row, column) = self.cursor;
        Cell::from_index(row * 9 + column).expect("the cursor wraps at the edges")
    }
}
