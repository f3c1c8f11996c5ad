//! The game as a state machine.

mod help;
mod hint;
mod keys;
mod menus;
mod moves;
mod record;
mod show;
mod show_hint;
mod store;
mod techniques;
mod work;
mod workshop;

use core::{fmt, mem};

use super::scene::{Phrase, Scene, Words};
use crate::sudoku::{Cell, CellSet, Game, Grid, History, Mistake, Puzzle};
pub use help::{Help, PlainHints, WithTutor};
pub use keys::Key;
use menus::Menu;
use record::{Label, Record};
pub use store::SAVE_SIZE;
use work::Work;

/// What the keys act on. With an explicit tag, `Grid` is zero.
#[derive(Clone, Copy)]
#[repr(u8)]
enum Screen {
    Grid,
    Keypad,
    Paused,
    Menu(Menu),
    Busy(Work),
    Hint(hint::Stage),
    Mistake(hint::Stage, Mistake),
    /// The offer of the digit under the cursor.
    Reveal,
}

/// The whole game, but for its screen, keys, clock and storage.
///
/// `H` chooses the help that is linked: [`PlainHints`] or [`WithTutor`]. Undo remembers `HISTORY`
/// changed cells: at most 256, and best no fewer than 64.
///
/// It is all zeros when new, so that a `static` one costs no flash. Call [`start`](Self::start)
/// first. No call takes longer than a [slice](Self::step).
#[derive(Clone)]
// Small fields come first, where a Cortex-M0 reaches them in one instruction.
#[repr(C)]
pub struct App<H: Help = PlainHints, const HISTORY: usize = 256> {
    screen: Screen,
    /// The item of a menu, the key of the keypad or the link of a chain.
    chosen: u8,
    /// Unless it is blank, it covers the panel and takes the keys.
    message: [Phrase; 3],
    cursor: Cell,
    is_marking: bool,
    /// The grid shows the `draft`, and not the game.
    is_typing: bool,
    is_save_due: bool,
    /// The stored game could not be opened, so the first deal must not overwrite it.
    spares_store: bool,
    /// Of the puzzle that is being made, or is `pending`.
    label: Label,
    turns: i16,
    /// The moves that "Undo errors" has taken back so far.
    rewound: u16,
    record: Record,
    now: u32,
    today: Option<u32>,
    seed: u64,
    game: Option<Game>,
    draft: Grid,
    /// A new puzzle, until it may replace the game.
    pending: Puzzle,
    history: History<HISTORY>,
    help: H,
}

impl<H: Help, const HISTORY: usize> App<H, HISTORY> {
    /// The English for all that this app can say.
    pub(super) const ENGLISH: Words = match H::HAS_TUTOR {
        true => Phrase::english,
        false => Phrase::plain_english,
    };

    /// An app that has not started.
    #[must_use]
    pub const fn new() -> Self {
        const {
            assert!(
                HISTORY <= store::LONGEST_HISTORY,
                "a save holds 256 cells of history"
            )
        };
        Self {
            screen: Screen::Grid,
            chosen: 0,
            message: [Phrase::Blank; 3],
            cursor: Cell::at(0),
            is_marking: false,
            is_typing: false,
            is_save_due: false,
            spares_store: false,
            label: Label::NONE,
            turns: 0,
            rewound: 0,
            record: Record::NEW,
            now: 0,
            today: None,
            seed: 0,
            game: None,
            draft: Grid::EMPTY,
            pending: Puzzle::from_parts(Grid::EMPTY, CellSet::EMPTY),
            history: History::new(),
            help: H::NEW,
        }
    }

    /// Resumes what [`save`](Self::save) wrote, or else starts to deal an easy game. New puzzles
    /// come from `seed`, which should differ from one start to the next.
    ///
    /// `stored` may be padded, and may be empty, erased or zeroed. If it is damaged, every sound
    /// part is kept, and the screen says what is lost.
    pub fn start(&mut self, stored: &[u8], seed: u64) {
        (self.seed, self.now, self.turns) = (seed, 0, 0);
        (self.is_marking, self.is_save_due) = (false, false);
        (self.cursor, self.draft) = (keys::MIDDLE, Grid::EMPTY);
        self.open(stored);
        self.resume();
    }

    /// Gives the date, and with it the menu offers daily puzzles. Everyone who agrees on the day
    /// gets the same ones.
    pub const fn set_today(&mut self, days_since_1970: u32) {
        self.today = Some(days_since_1970);
    }

    /// Gives the time since [`start`](Self::start). The game's clock counts only the seconds in
    /// which the game is on the screen and not yet won.
    pub fn tick(&mut self, seconds_since_start: u32) {
        let before = mem::replace(&mut self.now, seconds_since_start);
        let is_away = matches!(
            self.screen,
            Screen::Paused | Screen::Busy(Work::Dealing | Work::Practising)
        );
        if !is_away && !self.is_typing && self.is_under_way() {
            let passed = seconds_since_start.saturating_sub(before);
            self.record.seconds = self.record.seconds.saturating_add(passed);
        }
    }

    /// Stops the clock and hides the grid until the player presses A or B. Call it before you
    /// show a screen of your own.
    pub fn pause(&mut self) {
        self.screen = Screen::Paused;
        self.is_save_due |= self.record.is_started;
    }

    /// Takes a puzzle as if the player had typed it in. [`step`](Self::step) checks it, and the
    /// screen then says what is wrong with it, or asks before it replaces a game in progress.
    pub fn offer(&mut self, givens: &Grid) {
        self.draft = *givens;
        self.start_typing();
        self.check_draft();
    }

    /// Whether something has changed that is worth a [`save`](Self::save). It says so once for
    /// each change, and never for the clock alone.
    pub const fn take_save_due(&mut self) -> bool {
        mem::replace(&mut self.is_save_due, false)
    }

    /// Tells the player that the last save could not be stored.
    pub fn save_failed(&mut self) {
        self.say(Phrase::NotSaved);
    }

    /// The game that a save would hold. `None` until the first is dealt.
    #[must_use]
    pub const fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// The game's clock.
    #[must_use]
    pub const fn seconds(&self) -> u32 {
        self.record.seconds
    }

    /// What to show now.
    #[must_use]
    pub fn scene(&self) -> Scene {
        let mut scene = Scene::new();
        self.show(&mut scene);
        scene
    }

    fn is_under_way(&self) -> bool {
        self.game.as_ref().is_some_and(|game| !game.is_won())
    }

    fn is_won(&self) -> bool {
        !self.is_typing && self.game.is_some() && !self.is_under_way()
    }

    fn start_typing(&mut self) {
        (self.is_typing, self.is_marking, self.cursor) = (true, false, Cell::at(0));
    }

    /// Goes back to the game.
    fn resume(&mut self) {
        self.is_typing = false;
        self.show_grid();
    }

    /// Goes back to the game or the draft. With neither, it deals a game.
    fn show_grid(&mut self) {
        self.screen = Screen::Grid;
        if self.game.is_none() && !self.is_typing {
            self.deal(Label::FIRST);
        }
    }

    fn say(&mut self, message: Phrase) {
        self.message = [message, Phrase::Blank, Phrase::Blank];
    }

    fn has_message(&self) -> bool {
        self.message.iter().any(|&phrase| phrase != Phrase::Blank)
    }
}

impl<H: Help, const HISTORY: usize> Default for App<H, HISTORY> {
    fn default() -> Self {
        Self::new()
    }
}

impl<H: Help, const HISTORY: usize> fmt::Debug for App<H, HISTORY> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("App { .. }")
    }
}

#[cfg(feature = "defmt")]
impl<H: Help, const HISTORY: usize> defmt::Format for App<H, HISTORY> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "App {{ .. }}");
    }
}
