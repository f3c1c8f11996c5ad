//! What is shown, as data that names meaning and not ink.

mod facts;
mod phrase;
mod speller;
mod square;

use crate::sudoku::{Cell, Digit, DigitSet, Unit};
pub use facts::Facts;
pub use phrase::{Phrase, Words};
pub(super) use speller::spell_numbers;
pub use square::{CellRole, DigitRole, Square};

/// All that the game shows at one moment: a grid and a panel. A [`View`](super::View) draws it, and
/// so can you, on a terminal for instance.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Scene {
    /// What stands beside the grid.
    pub panel: Panel,
    pub(super) squares: [Square; Cell::COUNT],
}

/// The words beside the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Panel {
    /// The heading, which may be [`Blank`](Phrase::Blank).
    pub title: Phrase,
    /// What stands under it.
    pub body: Body,
    /// What A does, and what B does.
    pub keys: [Phrase; 2],
    /// Turns of the page, forward less back. Each key that has no other use here is one.
    pub turns: i16,
    /// What fills the blanks of these phrases.
    pub facts: Facts,
}

/// The main part of a [`Panel`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Body {
    /// Sentences, one after another. Those not needed are [`Blank`](Phrase::Blank).
    Text([Phrase; 3]),
    /// A list to choose from.
    Menu {
        /// From the top.
        items: &'static [Phrase],
        /// The index of the item that A would choose.
        chosen: usize,
    },
    /// The state of play, and the digits to choose from.
    Keypad(Keypad),
}

/// Three rows of three digits, each with a tool at its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Keypad {
    /// The line under the title, such as the clock.
    pub status: Phrase,
    /// The fourth column, from the top.
    pub tools: [Phrase; 3],
    /// The row and column of the key that A would press. `None` while the arrows move the cursor.
    pub chosen: Option<(u8, u8)>,
    /// The digit that A enters, in digit-first play.
    pub held: Option<Digit>,
    /// The pencil marks under the cursor.
    pub marks: DigitSet,
    /// The digits that stand nine times without a clash.
    pub finished: DigitSet,
}

impl Scene {
    /// An empty grid, and no words.
    pub(super) const fn new() -> Self {
        Self {
            panel: Panel {
                title: Phrase::Blank,
                body: Body::Text([Phrase::Blank; 3]),
                keys: [Phrase::Blank; 2],
                turns: 0,
                facts: Facts::new(),
            },
            squares: [Square::EMPTY; Cell::COUNT],
        }
    }

    /// What `cell` shows.
    #[must_use]
    pub const fn square(&self, cell: Cell) -> Square {
        self.squares[cell.index()]
    }

    pub(super) fn light(&mut self, unit: Unit, role: CellRole) {
        for cell in unit.cells() {
            self.at(cell).set_role(role);
        }
    }

    pub(super) const fn at(&mut self, cell: Cell) -> &mut Square {
        &mut self.squares[cell.index()]
    }
}
