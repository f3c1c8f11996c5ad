//! Filling in the blanks of a phrase. It does without `core::fmt`, which would cost flash.

use core::fmt::{self, Write};

use heapless::Vec;

use super::{Phrase, Words};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Unit, UnitKind};
use crate::ui::divide::divide;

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
/// | `{1}`, `{2}` | a phrase's own numbers, as in `r{1}c{2}` |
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

    fn fill_in(&self, blank: usize, speller: &mut Speller) {
        let [first, second] = self.numbers;
        let mut comma = Phrase::Blank;
        let mut part = |speller: &mut Speller| {
            speller.name(core::mem::replace(&mut comma, Phrase::Comma), 0, 0, 0);
        };
        match blank {
            // The arms are in the order of `BLANKS`.
            0 => speller.number(first.into()),
            1 => speller.number(second.into()),
            2 | 3 => speller.number(self.digit.get().into()),
            4 => speller.candidate(Phrase::Cell, self.cell, self.digit),
            5 => speller.unit(self.unit),
            6 => speller.unit(self.cover),
            7 => self.digits.iter().for_each(|digit| {
                part(speller);
                speller.number(digit.get().into());
            }),
            8 => self.cells.iter().for_each(|cell| {
                part(speller);
                speller.candidate(Phrase::Cell, cell, self.digit);
            }),
            9 => self.list.iter().for_each(|&(cell, digit)| {
                part(speller);
                speller.candidate(Phrase::Candidate, cell, digit);
            }),
            10 => speller.time(self.seconds),
            _ => match self.best.get(blank - 11) {
                Some(&seconds @ 1..) => speller.time(seconds.into()),
                _ => speller.name(Phrase::NoTime, 0, 0, 0),
            },
        }
    }
}

/// Hands to `put` the letters of a phrase whose blanks are these `numbers`.
pub(in crate::ui) fn spell_numbers(
    phrase: Phrase,
    words: Words,
    numbers: [u8; 2],
    put: &mut dyn FnMut(char),
) {
    Speller { words, put }.name(phrase, numbers[0], numbers[1], 0);
}

/// The name of each blank, with its closing brace.
const BLANKS: &[u8] =
    b"1}2}3}digit}cell}unit}cover}digits}cells}list}time}easy}medium}hard}diabolical}";

struct Speller<'a> {
    words: Words,
    put: &'a mut dyn FnMut(char),
}

impl Speller<'_> {
    /// Spells `text` up to its next blank, and gives that blank's place in [`BLANKS`].
    fn until_blank(&mut self, text: &mut core::str::Chars) -> Option<usize> {
        loop {
            let letter = text.next()?;
            if letter == '{' {
                let (mut blank, mut ahead, mut is_same) = (0, text.clone(), true);
                for &byte in BLANKS {
                    is_same &= ahead.next() == Some(byte.into());
                    if byte == b'}' && is_same {
                        *text = ahead;
                        return Some(blank);
                    } else if byte == b'}' {
                        (blank, ahead, is_same) = (blank + 1, text.clone(), true);
                    }
                }
            }
            (self.put)(letter);
        }
    }

    /// Spells a phrase whose blanks are all numbers.
    fn name(&mut self, phrase: Phrase, first: u8, second: u8, third: u8) {
        let mut rest = (self.words)(phrase).chars();
        while let Some(blank) = self.until_blank(&mut rest) {
            self.number([first, second, third][blank.min(2)].into());
        }
    }

    fn candidate(&mut self, phrase: Phrase, cell: Cell, digit: Digit) {
        self.name(phrase, cell.row() + 1, cell.column() + 1, digit.get());
    }

    fn unit(&mut self, unit: Unit) {
        let phrase = match unit.kind() {
            UnitKind::Box => Phrase::Box,
            UnitKind::Row => Phrase::Row,
            UnitKind::Column => Phrase::Column,
        };
        self.name(phrase, unit.index() as u8 + 1, 0, 0);
    }

    fn time(&mut self, seconds: u32) {
        let (minutes, seconds) = divide(seconds, 60);
        self.number(minutes);
        (self.put)(':');
        if seconds < 10 {
            (self.put)('0');
        }
        self.number(seconds);
    }

    fn number(&mut self, mut number: u32) {
        let (mut power, tenth) = (1, divide(number, 10).0);
        while power <= tenth {
            power *= 10;
        }
        while power > 0 {
            let (digit, rest) = divide(number, power);
            (self.put)(char::from(b'0' + digit as u8));
            (number, power) = (rest, divide(power, 10).0);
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
