//! Reads a text as cells: one for each character, or one for each field.

use core::array;

use super::outcome::ReadErrorKind;
use super::symbol::{BAR, Symbol, Symbols};
use crate::sudoku::values::{Cell, Digit, Grid};

/// From this many cells on, a line is taken for a puzzle and not for a row.
pub(super) const MOST_OF_A_PUZZLE: usize = 60;
/// The separators of a row whose fields are its cells.
const IN_A_ROW: usize = 8;
/// The bars of a framed row that has double bars between its boxes.
const WITH_DOUBLE_BARS: usize = 12;

/// The cells of one line, and whatever is wrong with them.
#[derive(Default)]
pub(super) struct Cells {
    /// The first 81 cells.
    grid: Grid,
    /// A stray counts as a cell, for it may be a mistyped one.
    pub(super) count: usize,
    /// The words, or the fields that are not empty.
    pub(super) groups: usize,
    /// The groups that are one digit or blank.
    singles: usize,
    first_group_size: Option<usize>,
    /// The groups differ in size, or an inner list began in the middle of a row.
    is_uneven: bool,
    /// The first group of several characters, from 1.
    crowded: Option<usize>,
    /// The first stray and its cell, from 1.
    pub(super) stray: Option<(usize, char)>,
    has_mixed_strays: bool,
    group_has_stray: bool,
    /// How many bars part the fields, or 0.
    pub(super) bars: usize,
}

impl Cells {
    /// Reads `text` by its fields if it has any. `in_list` tells of a bracket that is still open.
    pub(super) fn read(&mut self, text: &[u8], in_list: bool) -> &Self {
        let symbols = Symbols::new(text);
        if let Some((separator, times, is_framed)) = separator(symbols.clone()) {
            let characters = self.read_fields(symbols.clone(), separator, is_framed, in_list);
            self.bars = if separator == BAR { times } else { 0 };
            // Separators may also stand between boxes or rows, or indent the line.
            let is_grouped = self.crowded.is_some() && self.singles == 0;
            let is_drawn = is_framed && times >= WITH_DOUBLE_BARS && characters == 9;
            if (times == IN_A_ROW && characters < MOST_OF_A_PUZZLE) || !(is_grouped || is_drawn) {
                return self;
            }
        }
        self.read_characters(symbols)
    }

    /// One cell for each character of each word.
    pub(super) fn read_characters(&mut self, symbols: Symbols<'_>) -> &Self {
        *self = Self::default();
        let mut size = 0;
        for (character, symbol) in symbols {
            self.note(character, symbol);
            match symbol {
                Symbol::Cell(digit) => self.push(digit),
                Symbol::Stray => self.push(None),
                _ => self.end_group(size, self.groups),
            }
            size = if symbol.is_in_word() { size + 1 } else { 0 };
        }
        self.end_group(size, self.groups);
        // Nine groups are nine cells, unless they are the nine rows.
        let is_row = self.groups == 9 && self.count < MOST_OF_A_PUZZLE;
        self.crowded = self.crowded.filter(|_| is_row);
        self
    }

    /// One cell for each field. Gives the number of characters in them.
    #[inline(never)] // Its locals must not lie under `read_characters`'s.
    fn read_fields(&mut self, all: Symbols<'_>, by: Symbol, frame: bool, mut list: bool) -> usize {
        *self = Self::default();
        let visible = all.filter(|&(_, symbol)| symbol != Symbol::Space);
        let mut symbols = visible.skip(usize::from(frame));
        let (mut characters, mut is_last) = (0, false);
        while !is_last {
            let (mut digit, mut size, mut is_quoted, mut closes) = (None, 0, false, false);
            is_last = !symbols.any(|(character, symbol)| {
                self.note(character, symbol);
                match symbol {
                    Symbol::Cell(found) => (digit, size) = (found, size + 1),
                    Symbol::Stray => size += 1,
                    Symbol::Quote => is_quoted = true,
                    Symbol::Close => (closes, list) = (true, true),
                    _ => {}
                }
                symbol == by
            });
            // Nothing follows a list's trailing comma, or the right side of a frame.
            let is_trailing = closes || (is_last && (list || frame));
            if size > 0 || is_quoted || !is_trailing {
                self.end_group(size, self.count);
                self.push(digit);
            }
            characters += size;
        }
        characters
    }

    /// Keeps the faults that `symbol` shows, before its cell is pushed.
    fn note(&mut self, character: char, symbol: Symbol) {
        if symbol == Symbol::Stray {
            let (_, first) = *self.stray.get_or_insert((self.count + 1, character));
            self.has_mixed_strays |= character != first;
            self.group_has_stray = true;
        }
        self.is_uneven |= symbol == Symbol::Open && !self.count.is_multiple_of(9);
    }

    fn push(&mut self, digit: Option<Digit>) {
        if let (Some(cell), Some(_)) = (Cell::from_index(self.count), digit) {
            self.grid.set(cell, digit);
        }
        self.count += 1;
    }

    /// Ends a group of `size` characters, which has `index` places before it.
    fn end_group(&mut self, size: usize, index: usize) {
        match size {
            0 => return,
            1 => self.singles += usize::from(!self.group_has_stray),
            _ => self.crowded = self.crowded.or(Some(index + 1)),
        }
        self.is_uneven |= size != *self.first_group_size.get_or_insert(size);
        self.groups += 1;
        self.group_has_stray = false;
    }

    /// Whether this is a row but for a slip, a label, an unknown blank or a word such as `NaN`.
    pub(super) fn is_nearly_a_row(&self) -> bool {
        let has_one_wrong_character = !self.has_mixed_strays && self.crowded.is_none();
        (matches!(self.count, 9 | 10) && has_one_wrong_character)
            || ((self.count == 9 || self.groups == 9) && self.singles > self.groups / 2)
            || (self.singles >= 9 && self.grid.filled().len() <= self.singles / 2)
    }

    /// The cells as one row.
    pub(super) fn row(&self) -> Result<[Option<Digit>; 9], ReadErrorKind> {
        match self.checked_count()? {
            9 => Ok(array::from_fn(|index| self.grid.get(Cell::at(index)))),
            found => Err(ReadErrorKind::RowLength { found }),
        }
    }

    /// The cells as a whole grid.
    pub(super) fn puzzle(&self) -> Result<Grid, ReadErrorKind> {
        match self.checked_count()? {
            // An id and 80 cells make 81 too, as do a row of 8 and a row of 10.
            Cell::COUNT if self.is_uneven => Err(ReadErrorKind::UnevenGroups),
            Cell::COUNT => Ok(self.grid),
            found => Err(ReadErrorKind::CellCount { found }),
        }
    }

    fn checked_count(&self) -> Result<usize, ReadErrorKind> {
        match (self.stray, self.crowded) {
            (Some((place, found)), _) => Err(ReadErrorKind::Character { place, found }),
            (None, Some(place)) => Err(ReadErrorKind::CrowdedCell { place }),
            (None, None) => Ok(self.count),
        }
    }
}

/// What parts a line into fields, how often it stands, and whether it also frames the line.
fn separator(symbols: Symbols<'_>) -> Option<(Symbol, usize, bool)> {
    let count = |wanted| symbols.rest.iter().filter(|&&byte| byte == wanted).count();
    let mut tally = b",;\t".iter().map(|&byte| (byte, count(byte)));
    if let Some((byte, times)) = tally.find(|&(_, times)| times > 0) {
        return Some((Symbol::Separator(byte), times, false));
    }
    let (mut bars, mut first, mut last) = (0, None, Symbol::Space);
    for (_, symbol) in symbols.filter(|&(_, symbol)| symbol != Symbol::Space) {
        bars += usize::from(symbol == BAR);
        (first, last) = (first.or(Some(symbol)), symbol);
    }
    // With just enough bars for the cells, one at either end stands beside a blank.
    let is_framed = first == Some(BAR) && last == BAR && !matches!(bars + 1, 9 | Cell::COUNT);
    // Fewer bars only mark the boxes.
    (bars >= IN_A_ROW).then_some((BAR, bars, is_framed))
}
