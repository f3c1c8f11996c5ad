//! Reads a text as cells: one for each character, or one for each field.

use super::ReadErrorKind;
use super::symbol::{Separator, Symbol, Symbols};
use crate::sudoku::{Cell, Digit, Grid};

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
    has_group_of_one: bool,
    /// The first group of several characters, from 1.
    crowded: Option<usize>,
    /// The first stray and its cell, from 1.
    stray: Option<(usize, char)>,
    mixed_strays: bool,
    /// An inner list began in the middle of a row.
    ragged: bool,
    /// What parts the fields and how often, unless each character is a cell.
    pub(super) separators: Option<(Separator, usize)>,
}

impl Cells {
    /// Reads `text` by its fields if it has any. `in_list` tells of a bracket that is still open.
    pub(super) fn new(text: &[u8], in_list: bool) -> Self {
        let symbols = Symbols::new(text);
        let spaced = Self::spaced(symbols.clone());
        let Some((separator, times)) = main_separator(&symbols) else {
            return spaced;
        };
        let mut fields = Self::fields(symbols, separator, in_list);
        fields.separators = Some((separator, times));
        // Separators may also stand between boxes or rows, or indent the line, and bars be doubled.
        let is_grouped = fields.crowded.is_some() && !fields.has_group_of_one;
        let is_drawn = separator == Separator::Bar && matches!(spaced.count, 9 | Cell::COUNT);
        let is_row = times == 8 && spaced.count < MOST_OF_A_PUZZLE;
        if (is_grouped || is_drawn) && !is_row {
            spaced
        } else {
            fields
        }
    }

    /// One cell for each character of each word.
    pub(super) fn spaced(symbols: impl Iterator<Item = (char, Symbol)>) -> Self {
        let mut cells = Self::default();
        let mut size = 0;
        for (character, symbol) in symbols {
            cells.note(character, symbol);
            match symbol {
                Symbol::Cell(digit) => cells.push(digit),
                Symbol::Stray => cells.push(None),
                _ => cells.end_group(size, cells.groups),
            }
            size = if symbol.is_in_word() { size + 1 } else { 0 };
        }
        cells.end_group(size, cells.groups);
        // Nine groups are nine cells, unless they are the nine rows.
        if cells.groups != 9 || cells.count >= MOST_OF_A_PUZZLE {
            cells.crowded = None;
        }
        cells
    }

    /// One cell for each field.
    fn fields(symbols: Symbols<'_>, separator: Separator, in_list: bool) -> Self {
        let is_end = |symbol| symbol == Symbol::Separator(separator);
        let in_list = in_list || symbols.clone().holds(|symbol| symbol == Symbol::Close);
        let is_framed = separator == Separator::Bar && is_framed(&symbols);

        let mut cells = Self::default();
        let mut symbols = symbols.visible().skip(usize::from(is_framed));
        let mut is_last = false;
        while !is_last {
            let (mut digit, mut size, mut is_quoted, mut closes) = (None, 0, false, false);
            is_last = !symbols.any(|(character, symbol)| {
                cells.note(character, symbol);
                size += usize::from(symbol.is_in_word());
                is_quoted |= symbol == Symbol::Quote;
                closes |= symbol == Symbol::Close;
                if let Symbol::Cell(found) = symbol {
                    digit = found;
                }
                is_end(symbol)
            });
            // Nothing follows a list's trailing comma, or the right side of a frame.
            let is_trailing = closes || (is_last && (in_list || is_framed));
            if size > 0 || is_quoted || !is_trailing {
                cells.end_group(size, cells.count);
                cells.push(digit);
            }
        }
        cells
    }

    /// Keeps the faults that `symbol` shows, before its cell is pushed.
    fn note(&mut self, character: char, symbol: Symbol) {
        match symbol {
            Symbol::Open => self.ragged |= !self.count.is_multiple_of(9),
            Symbol::Stray => {
                let (_, first) = *self.stray.get_or_insert((self.count + 1, character));
                self.mixed_strays |= character != first;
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
            1 => self.has_group_of_one = true,
            _ => self.crowded = self.crowded.or(Some(index + 1)),
        }
        if self.groups == 0 {
            self.first_group_size = size;
        }
        self.uneven |= size != self.first_group_size;
        self.groups += 1;
    }

    pub(super) fn has_stray(&self) -> bool {
        self.stray.is_some()
    }

    /// Whether this is a row but for one character: a slip, a label or an unknown blank.
    pub(super) fn is_nearly_a_row(&self) -> bool {
        matches!(self.count, 9 | 10) && !self.mixed_strays && self.crowded.is_none()
    }

    /// The cells as the first row of a grid.
    pub(super) fn row(&self) -> Result<Grid, ReadErrorKind> {
        self.check_each()?;
        match self.count {
            9 => Ok(self.grid),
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

/// The separator that parts the fields, and how often it stands. Any other is then mere spacing.
fn main_separator(symbols: &Symbols<'_>) -> Option<(Separator, usize)> {
    let mut tally = [
        (Separator::Comma, 0),
        (Separator::Semicolon, 0),
        (Separator::Tab, 0),
        (Separator::Bar, 0),
    ];
    for (_, symbol) in symbols.clone() {
        for (separator, times) in &mut tally {
            *times += usize::from(symbol == Symbol::Separator(*separator));
        }
    }
    // Fewer than eight bars only mark the boxes.
    let least = |separator| if separator == Separator::Bar { 8 } else { 1 };
    tally
        .into_iter()
        .find(|&(separator, times)| times >= least(separator))
}

/// Whether the outer bars are a frame, as in a Markdown table. Exactly eight bars need none.
fn is_framed(symbols: &Symbols<'_>) -> bool {
    let is_bar = |&(_, symbol): &(char, Symbol)| symbol == Symbol::Separator(Separator::Bar);
    let visible = || symbols.clone().visible();
    visible().next().as_ref().is_some_and(is_bar)
        && visible().last().as_ref().is_some_and(is_bar)
        && !matches!(visible().filter(is_bar).count(), 8 | 80)
}
