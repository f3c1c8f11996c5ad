//! Work that takes many slices: new puzzles, hints and long undoing.

use super::menus::Menu;
use super::record::{Label, Source};
use super::{App, Help, Screen, keys};
use crate::sudoku::{Error, Game, Grid, Step, Symmetry};
use crate::ui::scene::Phrase;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Work {
    Dealing,
    Practising,
    /// Whether the draft has one solution.
    Checking,
    Grading,
    Thinking,
    /// Undoing moves until no digit is wrong.
    Rewinding,
    /// Redoing them, since the history did not reach that far.
    Returning,
}

impl<H: Help, const HISTORY: usize> App<H, HISTORY> {
    /// Does at most `budget` units of work on a new puzzle or a hint, and tells whether there is
    /// more. A unit takes fewer than 100,000 Cortex-M0 instructions.
    pub fn step(&mut self, mut budget: u32) -> bool {
        while let Screen::Busy(work) = self.screen {
            if budget == 0 {
                return true;
            }
            budget -= 1;
            match work {
                Work::Dealing | Work::Practising => self.make(work),
                Work::Checking => self.check(),
                Work::Grading => self.grade(),
                Work::Thinking if self.help.think() => {}
                Work::Thinking => self.present_hint(),
                Work::Rewinding => self.rewind(),
                Work::Returning => self.go_back(),
            }
            if !matches!(self.screen, Screen::Busy(_)) {
                self.turns = 0;
            }
        }
        false
    }

    pub(super) fn deal(&mut self, label: Label) {
        let seed = match self.today {
            Some(day) if label.source == Source::Daily => day.into(),
            _ => self.seed,
        };
        self.help
            .generator()
            .load(seed, label.grade, Symmetry::HalfTurn);
        (self.label, self.screen) = (label, Screen::Busy(Work::Dealing));
    }

    pub(super) fn check_draft(&mut self) {
        self.help.generator().search().load(&self.draft);
        self.screen = Screen::Busy(Work::Checking);
    }

    fn make(&mut self, work: Work) {
        let step = match work {
            Work::Dealing => self.help.generator().step(1),
            _ => self.help.practise(),
        };
        match step {
            Step::Pending => {}
            Step::Solution(puzzle) => {
                self.pending = puzzle;
                self.propose();
            }
            Step::Done => self.give_up(Phrase::NoPractice),
        }
    }

    // Out of line, here and below, its locals do not lie under the solvers' stack.
    #[inline(never)]
    fn check(&mut self) {
        let search = self.help.generator().search();
        _ = search.step(1);
        match search.puzzle() {
            None => {}
            Some(Ok(puzzle)) => {
                self.help.generator().grader().load(&puzzle);
                (self.pending, self.screen) = (puzzle, Screen::Busy(Work::Grading));
            }
            Some(Err(Error::ManySolutions)) => self.give_up(Phrase::ManySolutions),
            Some(Err(Error::NoSolution)) => self.give_up(Phrase::NoSolution),
            Some(Err(_)) => self.give_up(Phrase::Clash),
        }
    }

    fn grade(&mut self) {
        if let Some(grade) = self.help.generator().grader().step(1) {
            self.label = Label::new(Source::Typed, grade);
            self.propose();
        }
    }

    /// Every new puzzle comes this way, so none replaces a game in progress unasked.
    #[inline(never)]
    fn propose(&mut self) {
        if self
            .game()
            .is_some_and(|game| game.puzzle() == self.pending)
        {
            self.resume();
        } else if self.record.is_started && self.is_under_way() {
            self.open_menu(Menu::GiveUp);
        } else {
            self.begin();
        }
    }

    /// Starts the pending puzzle.
    #[inline(never)]
    pub(super) fn begin(&mut self) {
        self.game = Some(Game::new(&self.pending));
        self.history.clear();
        self.record.start(self.label);
        if self.is_typing {
            self.draft = Grid::EMPTY;
        }
        self.is_save_due |= !core::mem::take(&mut self.spares_store) || self.is_typing;
        (self.cursor, self.is_marking) = (keys::MIDDLE, false);
        self.resume();
    }

    #[inline(never)]
    fn rewind(&mut self) {
        let is_sound = self.game().is_none_or(|game| game.wrong().is_empty());
        if is_sound && self.rewound == 0 {
            self.give_up(Phrase::NoErrors);
        } else if is_sound {
            self.screen = Screen::Grid;
        } else if self.travel(true) {
            self.rewound += 1;
        } else {
            self.screen = Screen::Busy(Work::Returning);
        }
    }

    fn go_back(&mut self) {
        if self.rewound > 0 && self.travel(false) {
            self.rewound -= 1;
        } else {
            self.give_up(Phrase::OldError);
        }
    }

    fn give_up(&mut self, message: Phrase) {
        self.say(message);
        self.show_grid();
    }
}
