//! What is on the screen, apart from how it is drawn.

use pocketgrid::sudoku::{Cell, CellSet, Digit, Game, Unit};

use crate::{Board, Panel};

/// How a candidate is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Hidden,
    Plain,
    /// On a black badge: what a pattern leads to, or true in a chain.
    Black,
    /// On a white badge: the rest of a pattern, or false in a chain.
    White,
    /// Removed by the hint.
    Crossed,
    /// Entered by the hint.
    Placed,
}

/// One candidate of a chain leads to another.
#[derive(Clone, Copy)]
pub struct Arrow {
    pub from: (Cell, Digit),
    pub to: (Cell, Digit),
    /// The first is false, so the second is true. Otherwise it is the other way round.
    pub is_strong: bool,
}

pub struct Scene<'a> {
    pub game: &'a Game,
    pub cursor: Option<Cell>,
    pub clashing: CellSet,
    pub shaded: CellSet,
    pub outlined: heapless::Vec<Unit, 8>,
    pub arrows: heapless::Vec<Arrow, 32>,
    pub panel: Panel,
    marks: [[Mark; 9]; 81],
}

impl<'a> Scene<'a> {
    /// The digits alone.
    pub fn new(game: &'a Game) -> Self {
        Self {
            game,
            cursor: None,
            clashing: game.clashing(),
            shaded: CellSet::EMPTY,
            outlined: heapless::Vec::new(),
            arrows: heapless::Vec::new(),
            panel: Panel::default(),
            marks: [[Mark::Hidden; 9]; 81],
        }
    }

    /// Adds the player's marks, and a cursor with its peers.
    pub(crate) fn add_play(&mut self, board: &mut impl Board, cursor: Cell) {
        (self.cursor, self.shaded) = (Some(cursor), cursor.peers());
        for cell in Cell::all() {
            board.feed_watchdog();
            for digit in self.game.visible_marks(cell) {
                self.mark(cell, digit, Mark::Plain);
            }
        }
    }

    pub(crate) fn mark(&mut self, cell: Cell, digit: Digit, mark: Mark) {
        self.marks[cell.index()][usize::from(digit.get() - 1)] = mark;
    }

    /// Whether `cell` shows what a hint concludes, and nothing else.
    pub(crate) fn only_concludes(&self, cell: Cell) -> bool {
        let mut marks = self.marks(cell).peekable();
        marks.peek().is_some()
            && marks.all(|(_, mark)| matches!(mark, Mark::Crossed | Mark::Placed))
    }

    /// The marks that show in `cell`.
    pub fn marks(&self, cell: Cell) -> impl Iterator<Item = (Digit, Mark)> {
        let all = Digit::ALL.into_iter().zip(self.marks[cell.index()]);
        all.filter(|&(_, mark)| mark != Mark::Hidden)
    }
}
