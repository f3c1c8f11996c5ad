//! Reads a text as cells: one for each character, or one for each field.

use core::array;

use super::ReadErrorKind;
use super::fields::Fields;
use super::symbol::{Symbol, Symbols};
use crate::sudoku::values::{Cell, Digit, Grid};

/// From this many cells on, a line is taken for a puzzle and not for a row.
pub(super) const MOST_OF_A_PUZZLE: usize = 60;

/// The cells of one line, and whatever is wrong with them.
#[derive(Default)]
pub(super) struct Cells {
    /// The first 81 cells.
    grid: Grid,
    /// A stray counts as a cell, for it may be a mistyped one.
    pub(super) count: usize,
    /// The words, or the fields that are not empty.
    pub(super) groups: usize,
    first_group_size: usize,
    uneven: bool,
    /// The groups that are one digit or blank.
    singles: usize,
    group_has_stray: bool,
    /// The first group of several characters, from 1.
    crowded: Option<usize>,
    /// The first stray and its cell, from 1.
    stray: Option<(usize, char)>,
    mixed_strays: bool,
    /// An inner list began in the middle of a row.
    ragged: bool,
    /// How the line is parted, unless each character is a cell.
    pub(super) fields: Option<Fields>,
}

impl Cells {
    /// Reads `text` by its fields if it has any. `in_list` tells of a bracket that is still open.
    pub(super) fn read(&mut self, text: &[u8], in_list: bool) {
        let symbols = Symbols::new(text);
        if let Some(fields) = Fields::of(symbols.clone()) {
            let characters = self.read_fields(symbols.clone(), fields, in_list);
            // Separators may also stand between boxes or rows, or indent the line.
            let is_grouped = self.crowded.is_some() && self.singles == 0;
            // A table may have double bars between its boxes.
            let is_drawn = fields.is_framed && fields.separators >= 12 && characters == 9;
            let is_row = fields.separators == 8 && characters < MOST_OF_A_PUZZLE;
            if is_row || !(is_grouped || is_drawn) {
                return;
            }
        }
        self.read_characters(symbols);
    }

    /// One cell for each character of each word.
    pub(super) fn read_characters(&mut self, symbols: Symbols<'_>) {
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
        if self.groups != 9 || self.count >= MOST_OF_A_PUZZLE {
            self.crowded = None;
        }
    }

    /// One cell for each field. Gives the number of characters in them.
    fn read_fields(&mut self, symbols: Symbols<'_>, fields: Fields, mut in_list: bool) -> usize {
        *self = Self::default();
        self.fields = Some(fields);
        let mut symbols = symbols.visible().skip(usize::from(fields.is_framed));
        let (mut characters, mut is_last) = (0, false);
        while !is_last {
            let (mut digit, mut size, mut is_quoted, mut closes) = (None, 0, false, false);
            is_last = !symbols.any(|(character, symbol)| {
                self.note(character, symbol);
                match symbol {
                    Symbol::Cell(found) => (digit, size) = (found, size + 1),
                    Symbol::Stray => size += 1,
                    Symbol::Quote => is_quoted = true,
                    Symbol::Close => (closes, in_list) = (true, true),
                    _ => {}
                }
                symbol == Symbol::Separator(fields.separator)
            });
            // Nothing follows a list's trailing comma, or the right side of a frame.
            let is_trailing = closes || (is_last && (in_list || fields.is_framed));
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
        match symbol {
            Symbol::Open => self.ragged |= !self.count.is_multiple_of(9),
            Symbol::Stray => {
                let (_, first) = *self.stray.get_or_insert((self.count + 1, character));
                self.mixed_strays |= character != first;
                self.group_has_stray = true;
            }
            _ => {}
        }
    }

    fn push(&mut self, digit: Option<Digit>) {
        if digit.is_some() && self.count < Cell::COUNT {
            self.grid.set(Cell::at(self.count), digit);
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
        if self.groups == 0 {
            self.first_group_size = size;
        }
        self.uneven |= size != self.first_group_size;
        self.groups += 1;
        self.group_has_stray = false;
    }

    pub(super) fn has_stray(&self) -> bool {
        self.stray.is_some()
    }

    /// Whether this is a row but for a slip, a label, an unknown blank or a word such as `NaN`.
    pub(super) fn is_nearly_a_row(&self) -> bool {
        let has_one_wrong_character = !self.mixed_strays && self.crowded.is_none();
        let places = self.fields.map_or(self.groups, |_| self.count);
        (matches!(self.count, 9 | 10) && has_one_wrong_character)
            || (places == 9 && self.singles > self.groups / 2)
    }

    /// The cells as one row.
    pub(super) fn row(&self) -> Result<[Option<Digit>; 9], ReadErrorKind> {
        self.check_each()?;
        match self.count {
            9 => Ok(array::from_fn(|index| self.grid.get(Cell::at(index)))),
            found => Err(ReadErrorKind::RowLength { found }),
        }
    }

    /// The cells as a whole grid.
    pub(super) fn puzzle(&self) -> Result<Grid, ReadErrorKind> {
        self.check_each()?;
        match self.count {
            // An id and 80 cells make 81 too, as do a row of 8 and a row of 10.
            Cell::COUNT if self.uneven || self.ragged => Err(ReadErrorKind::UnevenGroups),
            Cell::COUNT => Ok(self.grid),
            found => Err(ReadErrorKind::CellCount { found }),
        }
    }

    fn check_each(&self) -> Result<(), ReadErrorKind> {
        match (self.stray, self.crowded) {
            (Some((place, found)), _) => Err(ReadErrorKind::Character { place, found }),
            (None, Some(place)) => Err(ReadErrorKind::CrowdedCell { place }),
            (None, None) => Ok(()),
        }
    }
}
