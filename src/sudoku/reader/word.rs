//! Finds the long runs of cells among the words of a line.

use super::ReadErrorKind;
use super::cells::{Cells, MOST_OF_A_PUZZLE};
use super::symbol::{Symbol, Symbols};
use crate::sudoku::values::{Cell, Grid};

/// The digits of the largest 64-bit number. Only a longer run of cells cannot be an id.
const LONGEST_ID: usize = 20;
/// The characters of a SHA-256 digest. A longer word is a run of cells even with strays in it.
const LONGEST_NAME: usize = 64;

/// What a word is made of.
#[derive(Default)]
struct Word<'a> {
    text: Symbols<'a>,
    length: usize,
    strays: usize,
    /// `0` to `9`.
    numerals: usize,
    /// `a` to `f`, in either case.
    hex_letters: usize,
    dots: usize,
    /// `-`, `*` and `_`, which also draw lines.
    dashes: usize,
    givens: usize,
}

impl Word<'_> {
    fn add(&mut self, character: char, symbol: Symbol) {
        self.length += 1;
        self.givens += usize::from(matches!(symbol, Symbol::Cell(Some(_))));
        self.strays += usize::from(symbol == Symbol::Stray);
        match character {
            '0'..='9' => self.numerals += 1,
            'a'..='f' | 'A'..='F' => self.hex_letters += 1,
            '.' => self.dots += 1,
            '-' | '*' | '_' => self.dashes += 1,
            _ => {}
        }
    }

    /// A line drawn beside or under a title.
    fn is_ruler(&self) -> bool {
        self.dashes == self.length && self.length > 9 && self.length != Cell::COUNT
    }

    /// Whether this is meant as a whole puzzle, though perhaps cut short or mistyped.
    fn is_run(&self) -> bool {
        if self.length <= LONGEST_NAME {
            // A word processor turns `...` into `…`, which leaves a short run with strays.
            let is_cells = self.strays == 0 || (self.dots > 3 && self.numerals > self.strays);
            return self.length > LONGEST_ID && self.numerals > 0 && is_cells;
        }
        // Six characters in 16 of a digest are letters: far more than slips of the hand.
        let is_digest =
            self.numerals + self.hex_letters == self.length && self.hex_letters > self.length / 8;
        let is_text = self.strays > 0 && self.numerals == 0;
        !(is_digest || is_text || self.is_ruler())
    }

    /// Too short for a run, but with more dots than any id, date or rating.
    fn is_stump(&self) -> bool {
        self.length > 9 && self.strays == 0 && self.numerals > 0 && self.dots > 3
    }

    #[inline(never)]
    fn read(&self) -> Result<Grid, ReadErrorKind> {
        let mut cells = Cells::default();
        cells.read_characters(self.text.clone());
        cells.puzzle()
    }
}

/// The words of a line, and a tally of what has gone by.
#[derive(Clone, Debug, Default)]
pub(super) struct Words<'a> {
    rest: Symbols<'a>,
    /// Separators, and the cells of words that hold nothing else.
    weight: usize,
    has_cells: bool,
    /// A bracket or a tag has opened, so the line may list many puzzles.
    is_list: bool,
}

/// How much of a puzzle a line holds.
pub(super) enum Content<'a> {
    /// A long run of cells, and the words that may hold further puzzles.
    Run(Result<Grid, ReadErrorKind>, Words<'a>),
    /// Most of a puzzle, in short groups or single cells.
    Scattered,
    /// A row at most.
    Little,
}

impl<'a> Content<'a> {
    #[inline(never)]
    pub(super) fn of(text: &'a [u8]) -> Self {
        let mut words = Words {
            rest: Symbols::new(text),
            ..Words::default()
        };
        let mut stump = None;
        while let Some(word) = words.next_word() {
            // Only the first puzzle counts, and scattered cells may already amount to one.
            if word.is_run() && !words.is_heavy() {
                let puzzle = match stump {
                    Some(found) => Err(ReadErrorKind::CellCount { found }),
                    None => word.read(),
                };
                let further = words.is_list.then_some(words);
                return Self::Run(puzzle, further.unwrap_or_default());
            }
            if word.is_stump() {
                stump.get_or_insert(word.length);
            }
            if word.strays == 0 && !word.is_ruler() {
                words.weight += word.length;
                words.has_cells = true;
            }
        }
        match words.is_heavy() {
            true => Self::Scattered,
            false => Self::Little,
        }
    }
}

impl<'a> Words<'a> {
    /// The next run that has a blank. One without is the solution of the puzzle before it.
    pub(super) fn next_puzzle(&mut self) -> Option<Result<Grid, ReadErrorKind>> {
        loop {
            let word = self.next_word()?;
            if word.is_run() && word.givens < word.length {
                return Some(word.read());
            }
        }
    }

    fn is_heavy(&self) -> bool {
        self.has_cells && self.weight >= MOST_OF_A_PUZZLE
    }

    fn next_word(&mut self) -> Option<Word<'a>> {
        let mut word = Word {
            text: self.rest.clone(),
            ..Word::default()
        };
        while let Some((character, symbol)) = self.rest.next() {
            if symbol.is_in_word() {
                word.add(character, symbol);
                continue;
            }
            self.weight += usize::from(matches!(symbol, Symbol::Separator(_)));
            if word.length > 0 {
                break;
            }
            self.is_list |= matches!(character, '[' | '{' | '<');
            word.text = self.rest.clone();
        }
        // That leaves the symbol after the word on it, which is no cell.
        word.text = word.text.up_to(&self.rest);
        (word.length > 0).then_some(word)
    }
}
