//! Finds the whole puzzles among the words of a line.

use super::cells::{Cells, MOST_OF_A_PUZZLE};
use super::outcome::ReadErrorKind;
use super::symbol::{Symbol, Symbols};
use crate::sudoku::values::{Cell, Grid};

/// The digits of the largest 64-bit number. Only a longer run of cells cannot be an id.
const LONGEST_ID: usize = 20;
/// The characters of a SHA-256 digest. A longer word is a run of cells even with strays in it.
const LONGEST_NAME: usize = 64;
/// The dots of a network address: more than any id, date or rating has.
const MOST_DOTS: usize = 3;

#[derive(Default)]
struct Word<'a> {
    text: Symbols<'a>,
    length: usize,
    strays: usize,
    /// The separators since the word before.
    separators: usize,
}

impl Word<'_> {
    fn count(&self, wanted: fn(&u8) -> bool) -> usize {
        self.text.rest.iter().filter(|byte| wanted(byte)).count()
    }

    /// A line drawn beside or under a title.
    fn is_ruler(&self) -> bool {
        let is_long = self.length > 9 && self.length != Cell::COUNT;
        is_long && self.count(|byte| b"-*_".contains(byte)) == self.length
    }

    /// Longer than a row, and more dotted than any id, date or rating. It may have strays, for a
    /// word processor turns `...` into `…`.
    fn is_dotted(&self) -> bool {
        self.length > 9
            && self.count(|&byte| byte == b'.') > MOST_DOTS
            && self.count(u8::is_ascii_digit) > self.strays
    }

    /// Whether this is meant as a whole puzzle, though perhaps cut short or mistyped.
    fn is_run(&self) -> bool {
        if self.length <= LONGEST_ID || self.count(u8::is_ascii_digit) == 0 {
            return self.length > LONGEST_NAME && self.strays == 0 && !self.is_ruler();
        }
        let is_digest = !self.is_mostly_cells() && self.count(u8::is_ascii_hexdigit) == self.length;
        self.strays == 0 || self.is_dotted() || (self.length > LONGEST_NAME && !is_digest)
    }

    /// Six characters in 16 of a digest are letters: far more than slips of the hand.
    fn is_mostly_cells(&self) -> bool {
        let mut streaks = self.text.clone().scan(0, |streak, (_, symbol)| {
            *streak = (*streak + 1) * usize::from(symbol != Symbol::Stray);
            Some(*streak)
        });
        self.strays <= self.length / 8 || streaks.any(|streak| streak == Cell::COUNT)
    }
}

/// How much of a puzzle a line holds.
pub(super) enum Content<'a> {
    /// A long run of cells, and the words after it.
    Run(Result<Grid, ReadErrorKind>, Words<'a>),
    /// Most of a puzzle, in short groups or single cells.
    Scattered,
    /// A row at most.
    Little,
}

impl<'a> Content<'a> {
    pub(super) fn of(text: &'a [u8]) -> Self {
        let mut words = Words(Symbols::new(text));
        let (mut cells, mut separators, mut stump) = (0, 0, None);
        loop {
            let word = words.next_word();
            // Empty fields are cells too, if any field is not.
            separators += word.separators;
            if cells > 0 && cells + separators >= MOST_OF_A_PUZZLE {
                return Self::Scattered;
            } else if word.length == 0 {
                return Self::Little;
            } else if word.is_run() {
                let cut_short = stump.map(|found| Err(ReadErrorKind::CellCount { found }));
                return Self::Run(cut_short.unwrap_or_else(|| read(word.text)), words);
            } else if word.strays == 0 && !word.is_ruler() {
                cells += word.length;
                stump = stump.or(word.is_dotted().then_some(word.length));
            }
        }
    }
}

/// The words that are left of a line.
#[derive(Clone, Debug, Default)]
pub(super) struct Words<'a>(pub(super) Symbols<'a>);

impl<'a> Words<'a> {
    /// The next puzzle after a line's first. Among remarks, ids and solutions, it must plainly be
    /// one: it has a blank, and nearly 81 cells in one word or all 81 in cells, boxes or rows.
    pub(super) fn next_puzzle(&mut self) -> Option<Result<Grid, ReadErrorKind>> {
        let (mut start, mut cells, mut givens) = (self.0.clone(), 0, 0);
        loop {
            let before = self.clone();
            let word = self.next_word();
            let own_givens = word.count(|byte| matches!(byte, b'1'..=b'9'));
            let is_long = word.length > LONGEST_NAME && word.is_mostly_cells();
            let is_plain = (is_long || (word.strays == 0 && word.is_dotted())) && word.is_run();
            // A full stop or a spreadsheet's `.00` may follow a solution.
            let has_tail = own_givens == Cell::COUNT && word.length <= Cell::COUNT + ".00".len();
            let has_blank = own_givens < word.length && !has_tail;
            match (word.strays, word.length) {
                (0, 1 | 3 | 9) => (cells, givens) = (cells + word.length, givens + own_givens),
                (0, 1..=9) => {}
                _ if cells >= Cell::COUNT && (1..cells).contains(&givens) => {
                    *self = before;
                    return Some(read(start.up_to(&self.0)));
                }
                (_, 0) => return None,
                _ if is_plain && has_blank => return Some(read(word.text)),
                _ => (start, cells, givens) = (self.0.clone(), 0, 0),
            }
        }
    }

    /// At the end of the line, the word is empty.
    fn next_word(&mut self) -> Word<'a> {
        let (mut word, mut ahead) = (Word::default(), self.0.clone());
        word.text = ahead.clone();
        while let Some((_, symbol)) = ahead.next() {
            match symbol {
                Symbol::Cell(_) => word.length += 1,
                Symbol::Stray => (word.length, word.strays) = (word.length + 1, word.strays + 1),
                _ if word.length > 0 => break,
                _ => word.text.rest = ahead.rest,
            }
            word.separators += usize::from(matches!(symbol, Symbol::Separator(_)));
            self.0.rest = ahead.rest;
        }
        word.text = word.text.up_to(&self.0);
        word
    }
}

fn read(symbols: Symbols<'_>) -> Result<Grid, ReadErrorKind> {
    Cells::default().read_characters(symbols).puzzle()
}
