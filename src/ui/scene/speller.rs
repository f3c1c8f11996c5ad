//! Phrases as letters. It does without `core::fmt`, which would cost flash.

use super::{Phrase, Words};
use crate::sudoku::{Cell, Digit, Unit, UnitKind};
use crate::ui::divide::divide;

/// Hands to `put` the letters of a phrase whose blanks are these `numbers`.
pub(in crate::ui) fn spell_numbers(
    phrase: Phrase,
    words: Words,
    numbers: [u8; 2],
    put: &mut dyn FnMut(char),
) {
    Speller { words, put }.name(phrase, numbers[0], numbers[1], 0);
}

/// A gap in a phrase, for a fact.
#[derive(Clone, Copy)]
pub(super) enum Blank {
    First,
    Second,
    Third,
    Digit,
    Cell,
    Unit,
    Cover,
    Digits,
    Cells,
    List,
    Time,
    Easy,
    Medium,
    Hard,
    Diabolical,
}

/// The name of each of the [`BLANKS`], with its closing brace.
const NAMES: &[u8] =
    b"1}2}3}digit}cell}unit}cover}digits}cells}list}time}easy}medium}hard}diabolical}";
static BLANKS: [Blank; 15] = {
    use Blank::*;
    [
        First, Second, Third, Digit, Cell, Unit, Cover, Digits, Cells, List, Time, Easy, Medium,
        Hard, Diabolical,
    ]
};

pub(super) struct Speller<'a> {
    pub(super) words: Words,
    pub(super) put: &'a mut dyn FnMut(char),
}

impl Speller<'_> {
    /// Spells `text` up to its next blank, and gives that.
    pub(super) fn until_blank(&mut self, text: &mut core::str::Chars) -> Option<Blank> {
        loop {
            let letter = text.next()?;
            if letter == '{' {
                let (mut blank, mut ahead, mut is_same) = (0, text.clone(), true);
                for &byte in NAMES {
                    is_same &= ahead.next() == Some(byte.into());
                    if byte == b'}' && is_same {
                        *text = ahead;
                        return BLANKS.get(blank).copied();
                    } else if byte == b'}' {
                        (blank, ahead, is_same) = (blank + 1, text.clone(), true);
                    }
                }
            }
            (self.put)(letter);
        }
    }

    /// Spells a phrase whose blanks are all numbers.
    pub(super) fn name(&mut self, phrase: Phrase, first: u8, second: u8, third: u8) {
        let mut rest = (self.words)(phrase).chars();
        while let Some(blank) = self.until_blank(&mut rest) {
            self.number([first, second, third][(blank as usize).min(2)].into());
        }
    }

    pub(super) fn candidate(&mut self, phrase: Phrase, cell: Cell, digit: Digit) {
        self.name(phrase, cell.row() + 1, cell.column() + 1, digit.get());
    }

    pub(super) fn unit(&mut self, unit: Unit) {
        let phrase = match unit.kind() {
            UnitKind::Box => Phrase::Box,
            UnitKind::Row => Phrase::Row,
            UnitKind::Column => Phrase::Column,
        };
        self.name(phrase, unit.index() as u8 + 1, 0, 0);
    }

    pub(super) fn time(&mut self, seconds: u32) {
        let (minutes, seconds) = divide(seconds, 60);
        self.number(minutes);
        (self.put)(':');
        if seconds < 10 {
            (self.put)('0');
        }
        self.number(seconds);
    }

    pub(super) fn number(&mut self, mut number: u32) {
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
