//! What fills the blanks of a phrase.

use core::fmt::{self, Write};

use heapless::Vec;

use super::speller::{Blank, Speller};
use super::{Phrase, Words};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Unit};

/// As many as a hint can remove.
const MOST_LISTED: usize = 24;

/// The cells, digits and times that a panel's phrases speak of.
///
/// | blank | becomes |
/// |---|---|
/// | `{cell}`, `{cells}` | `r1c2`; `r1c2, r1c3` |
/// | `{digit}`, `{digits}` | `5`; `5, 7` |
/// | `{list}` | `5 in r1c2, 7 in r1c3` |
/// | `{unit}`, `{cover}` | `box 1`; `row 4` |
/// | `{time}`, `{easy}`, `{medium}`, `{hard}`, `{diabolical}` | `12:34`: the clock, and the best times |
/// | `{1}`, `{2}`, `{3}` | a phrase's own numbers, as in `r{1}c{2}` |
///
/// A phrase can use the blanks that its English has. Other text in braces is shown as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Facts {
    pub(in crate::ui) cell: Cell,
    pub(in crate::ui) digit: Digit,
    pub(in crate::ui) digits: DigitSet,
    pub(in crate::ui) numbers: [u8; 2],
    pub(in crate::ui) unit: Unit,
    pub(in crate::ui) cover: Unit,
    pub(in crate::ui) seconds: u32,
    /// For each grade, or 0.
    pub(in crate::ui) best: [u16; 4],
    pub(in crate::ui) cells: CellSet,
    pub(in crate::ui) list: Vec<(Cell, Digit), MOST_LISTED, u8>,
}

impl Facts {
    pub(super) const fn new() -> Self {
        Self {
            cell: Cell::at(0),
            digit: Digit::One,
            digits: DigitSet::EMPTY,
            numbers: [0; 2],
            unit: Unit::box_at(0),
            cover: Unit::box_at(0),
            seconds: 0,
            best: [0; 4],
            cells: CellSet::EMPTY,
            list: Vec::new(),
        }
    }

    /// `phrase` in these `words`, with its blanks filled in.
    ///
    /// ```
    /// use pocketgrid::ui::{App, Phrase, PlainHints};
    ///
    /// let mut app = App::<PlainHints>::new();
    /// app.start(&[], 7);
    /// while app.step(20) {}
    /// app.tick(75);
    /// let facts = app.scene().panel.facts;
    /// assert_eq!(facts.fill(Phrase::Clock, Phrase::english).to_string(), "1:15");
    /// ```
    #[must_use]
    pub fn fill(&self, phrase: Phrase, words: Words) -> impl fmt::Display {
        Filled(self, phrase, words)
    }

    /// Hands the letters of `phrase` to `put`.
    pub(in crate::ui) fn spell(&self, phrase: Phrase, words: Words, put: &mut dyn FnMut(char)) {
        let mut speller = Speller { words, put };
        let mut rest = words(phrase).chars();
        while let Some(blank) = speller.until_blank(&mut rest) {
            self.fill_in(blank, &mut speller);
        }
    }

    fn fill_in(&self, blank: Blank, speller: &mut Speller) {
        let [first, second] = self.numbers;
        let mut comma = Phrase::Blank;
        let mut part = |speller: &mut Speller| {
            speller.name(core::mem::replace(&mut comma, Phrase::Comma), 0, 0, 0);
        };
        match blank {
            Blank::First => speller.number(first.into()),
            Blank::Second => speller.number(second.into()),
            Blank::Third | Blank::Digit => speller.number(self.digit.get().into()),
            Blank::Cell => speller.candidate(Phrase::Cell, self.cell, self.digit),
            Blank::Unit => speller.unit(self.unit),
            Blank::Cover => speller.unit(self.cover),
            Blank::Digits => self.digits.iter().for_each(|digit| {
                part(speller);
                speller.number(digit.get().into());
            }),
            Blank::Cells => self.cells.iter().for_each(|cell| {
                part(speller);
                speller.candidate(Phrase::Cell, cell, self.digit);
            }),
            Blank::List => self.list.iter().for_each(|&(cell, digit)| {
                part(speller);
                speller.candidate(Phrase::Candidate, cell, digit);
            }),
            Blank::Time => speller.time(self.seconds),
            Blank::Easy | Blank::Medium | Blank::Hard | Blank::Diabolical => {
                match self.best.get(blank as usize - Blank::Easy as usize) {
                    Some(&seconds @ 1..) => speller.time(seconds.into()),
                    _ => speller.name(Phrase::NoTime, 0, 0, 0),
                }
            }
        }
    }
}

struct Filled<'a>(&'a Facts, Phrase, Words);

impl fmt::Display for Filled<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self(facts, phrase, words), mut outcome) = (self, Ok(()));
        facts.spell(*phrase, *words, &mut |letter| {
            outcome = outcome.and_then(|()| f.write_char(letter));
        });
        outcome
    }
}

crate::format::log_as_debug!(Facts);
