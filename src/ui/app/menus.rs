//! The menus, and what their items do.

use super::moves::Move;
use super::record::{Label, Source};
use super::techniques::{PRACTICE_NAMES, PRACTISED};
use super::work::Work;
use super::{App, Help, Key, Screen};
use crate::sudoku::{self, Grade, Grid};
use crate::ui::scene::Phrase::{self, *};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Menu {
    Main,
    New,
    Daily,
    Practice,
    Best,
    Typing,
    /// Whether the pending puzzle may replace the game.
    GiveUp,
}

pub(super) static GRADES: [Phrase; 4] = [Easy, Medium, Hard, Diabolical];
static NEW: [Phrase; 7] = [Daily, Easy, Medium, Hard, Diabolical, TypeIn, Practice];

const fn main(switch: Phrase) -> [Phrase; 9] {
    [
        Hint, Undo, Redo, FillMarks, UndoErrors, switch, Pause, NewGame, BestTimes,
    ]
}

impl<H: Help, const HISTORY: usize> App<H, HISTORY> {
    /// The title and the items.
    pub(super) fn menu(&self, menu: Menu) -> (Phrase, &'static [Phrase]) {
        match menu {
            Menu::Main if self.record.held.is_some() => (Blank, &const { main(CellFirst) }),
            Menu::Main => (Blank, &const { main(DigitFirst) }),
            Menu::New => {
                let offered =
                    usize::from(self.today.is_none())..NEW.len() - usize::from(!H::HAS_TUTOR);
                (NewGame, &NEW[offered])
            }
            Menu::Daily => (Daily, &GRADES),
            Menu::Practice if H::HAS_TUTOR => (Practice, &PRACTICE_NAMES),
            Menu::Practice | Menu::Best => {
                (BestTimes, &[BestEasy, BestMedium, BestHard, BestDiabolical])
            }
            Menu::Typing => (TypeIn, &[Done, Leave, ClearAll]),
            Menu::GiveUp => (GiveUp, &[KeepPlaying, StartNew]),
        }
    }

    pub(super) fn open_menu(&mut self, menu: Menu) {
        self.screen = Screen::Menu(menu);
        self.chosen = u8::from(menu == Menu::New && self.today.is_some());
    }

    pub(super) fn in_menu(&mut self, menu: Menu, key: Key) {
        let (items, index) = (self.menu(menu).1, usize::from(self.chosen));
        let count = items.len() as u8;
        match (key, menu) {
            (Key::A, Menu::Practice) if H::HAS_TUTOR => {
                if let Some(&technique) = PRACTISED.get(index) {
                    self.help.load_practice(self.seed, technique);
                    self.label = Label::new(Source::Practice, Grade::Easy);
                    self.screen = Screen::Busy(Work::Practising);
                }
            }
            (Key::A, Menu::Daily) => self.deal(Label::new(Source::Daily, Grade::ALL[index % 4])),
            (Key::A, _) => self.choose(items.get(index).copied().unwrap_or(Blank)),
            (Key::B, Menu::Daily | Menu::Practice) => self.open_menu(Menu::New),
            (Key::B, _) => self.show_grid(),
            // A strip shows a menu in columns of three.
            (Key::Left | Key::Right, _) if count > 3 => {
                self.chosen = key.turned(self.chosen, 3, count)
            }
            _ => self.chosen = key.turned(self.chosen, 1, count),
        }
    }

    /// Carries out an item of a menu, or a tool of the keypad.
    pub(super) fn choose(&mut self, item: Phrase) {
        let random = |grade| Label::new(Source::Random, grade);
        // Undo and Redo stay where they are, to be pressed again.
        let from = core::mem::replace(&mut self.screen, Screen::Grid);
        match item {
            Undo | Redo => {
                self.screen = from;
                if !self.travel(item == Undo) {
                    self.say(if item == Undo { NoUndo } else { NoRedo });
                }
            }
            Erase => self.play(Move::Erase),
            FillMarks => self.play(Move::FillMarks),
            Mark | Digit => {
                self.is_marking = item == Mark;
                if self.held().is_none() {
                    self.open_keypad(sudoku::Digit::Five);
                }
            }
            Hint => {
                self.note_help();
                self.ask_for_hint();
            }
            UndoErrors => {
                self.note_help();
                (self.screen, self.rewound) = (Screen::Busy(Work::Rewinding), 0);
            }
            DigitFirst => {
                self.record.held = Some(sudoku::Digit::Five);
                self.open_keypad(sudoku::Digit::Five);
            }
            CellFirst => self.record.held = None,
            Pause => self.pause(),
            NewGame => self.open_menu(Menu::New),
            BestTimes => self.open_menu(Menu::Best),
            Daily => self.open_menu(Menu::Daily),
            Practice => self.open_menu(Menu::Practice),
            Easy | BestEasy => self.deal(random(Grade::Easy)),
            Medium | BestMedium => self.deal(random(Grade::Medium)),
            Hard | BestHard => self.deal(random(Grade::Hard)),
            Diabolical | BestDiabolical => self.deal(random(Grade::Diabolical)),
            TypeIn => self.start_typing(),
            Done => self.check_draft(),
            ClearAll => self.draft = Grid::EMPTY,
            StartNew => self.begin(),
            _ => self.resume(),
        }
    }

    /// Even a look at a hint rules out a best time, and switching off must not undo that.
    fn note_help(&mut self) {
        self.is_save_due |= !self.record.is_helped;
        self.record.is_helped = true;
    }
}
