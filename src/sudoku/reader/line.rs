//! Tells what one line is, from that line alone.

use super::cells::{Cells, MOST_OF_A_PUZZLE};
use super::symbol::{Separator, Symbol, Symbols};
use super::word::{Content, Words};
use super::{ReadErrorKind, trim};
use crate::sudoku::values::{Digit, Grid};

pub(super) enum Line<'a> {
    Empty,
    /// A frame, a rule or a lone bracket.
    Decoration,
    Title,
    Section {
        is_puzzle: bool,
    },
    Row(Row),
    /// A whole puzzle, and the words that may hold more.
    Puzzle(Result<Grid, ReadErrorKind>, Words<'a>),
}

pub(super) struct Row {
    pub(super) cells: Result<[Option<Digit>; 9], ReadErrorKind>,
    /// It follows a name, as in `grid = [[5, 3, …],`, so a new puzzle starts here.
    pub(super) is_first: bool,
    /// It holds nothing but separators, so it may be meant as a gap.
    pub(super) is_bare: bool,
    /// How many bars part its fields, or 0.
    pub(super) bars: usize,
}

impl<'a> Line<'a> {
    /// Reads `line`, and brings `depth`, the number of open lists, up to date.
    pub(super) fn new(line: &'a [u8], depth: &mut u8) -> Self {
        let line = trim::without_breaks(line);
        if line.iter().any(|byte| matches!(byte, b'\r' | b'\n')) {
            return Self::Puzzle(Err(ReadErrorKind::LineBreak), Words::default());
        }
        let text = trim::without_leading_comma(trim::without_comment(line));
        let in_list = *depth > 0;
        *depth = trim::depth_after(text, *depth);
        match Content::of(text) {
            Content::Run(puzzle, further) => Self::Puzzle(puzzle, further),
            Content::Scattered => Self::scattered(text, in_list),
            Content::Little => section(text).unwrap_or_else(|| Self::short(text, in_list)),
        }
    }

    /// A line with too many cells for a title or a row.
    #[inline(never)]
    fn scattered(text: &[u8], in_list: bool) -> Self {
        let mut cells = Cells::default();
        cells.read(trim::without_remark(trim::without_name(text)), in_list);
        if cells.count < MOST_OF_A_PUZZLE {
            // The cells were in what has been cut away.
            cells.read(text, in_list);
        }
        match cells.puzzle() {
            Err(_) if is_drawing(text) => Self::Decoration,
            puzzle => Self::Puzzle(puzzle, Words::default()),
        }
    }

    /// A line with a row at most.
    #[inline(never)]
    fn short(whole: &[u8], in_list: bool) -> Self {
        let list = trim::without_name(whole);
        let text = trim::without_remark(list);
        let mut cells = Cells::default();
        cells.read(text, in_list);
        let bars = match cells.fields {
            Some(fields) if fields.separator == Separator::Bar => fields.separators,
            _ => 0,
        };
        let row = Row {
            cells: cells.row(),
            is_first: list.len() < whole.len() && trim::depth_after(list, 0) > 0,
            is_bare: cells.groups == 0,
            bars,
        };
        if row.cells.is_ok() {
            // `|---|---|…` under the head of a table has nine fields too.
            return match bars > 0 && row.is_bare && is_drawing(text) {
                true => Self::Decoration,
                false => Self::Row(row),
            };
        }
        let has_words_around = text.len() < whole.len() && cells.groups < 5;
        let is_mistyped =
            cells.is_nearly_a_row() && Symbols::new(text).has_digit() && !is_move(text);
        if (cells.has_stray() && !is_mistyped) || has_words_around || is_number(text, &cells) {
            Self::Title
        } else if is_blank(text) {
            // Seven or nine separators are an empty row with a cell too few or too many.
            match cells.count {
                8 | 10 => Self::Row(row),
                _ => Self::Empty,
            }
        } else if row.is_bare || is_drawing(text) {
            Self::Decoration
        } else {
            Self::Row(row)
        }
    }
}

/// Nothing but white space, or a spreadsheet's empty row.
fn is_blank(text: &[u8]) -> bool {
    !Symbols::new(text).holds(|symbol| match symbol {
        Symbol::Separator(separator) => separator == Separator::Bar,
        _ => symbol != Symbol::Space,
    })
}

/// A frame that is partly drawn with blanks: `.-----.-----.` or `|_____|_____|`.
fn is_drawing(text: &[u8]) -> bool {
    let mut symbols = Symbols::new(text);
    !text.iter().any(u8::is_ascii_alphanumeric)
        && symbols.any(|(character, symbol)| character == '_' || symbol == Symbol::Stroke)
}

/// A capital and digits, as in the moves that end a Simple Sudoku file: `E480123`.
fn is_move(text: &[u8]) -> bool {
    matches!(text.trim_ascii(), [b'A'..=b'Z', rest @ ..] if rest.iter().all(u8::is_ascii_digit))
}

/// A title without letters: a number of up to four characters, or a date.
fn is_number(text: &[u8], cells: &Cells) -> bool {
    let is_in_number = |byte: &u8| matches!(byte, b'0'..=b'9' | b'.' | b'-' | b'/' | b'x');
    let mut numbers = text.split(|byte| !is_in_number(byte));
    let Some(number @ [b'0'..=b'9', ..]) = numbers.find(|number| !number.is_empty()) else {
        return false;
    };
    let has_separator = Symbols::new(text).holds(|symbol| matches!(symbol, Symbol::Separator(_)));
    let mut parts = number.split(|byte| !byte.is_ascii_digit()).map(<[u8]>::len);
    match [parts.next(), parts.next(), parts.next(), parts.next()] {
        [Some(4), Some(1 | 2), Some(1 | 2), None] => true,
        [Some(1 | 2), Some(1 | 2), Some(2 | 4), None] => true,
        // One digit among separators is a row of the wrong length.
        _ if has_separator => cells.groups == 1 && matches!(number.len(), 2..=4),
        _ => cells.groups == 1 && cells.count <= 4,
    }
}

/// `[Puzzle]`, perhaps with a number, or any other name in letters: `[State]`.
fn section(text: &[u8]) -> Option<Line<'static>> {
    let name = trim::bracketed(text)?.trim_ascii();
    let is_puzzle = name.split_at_checked(6).is_some_and(|(word, number)| {
        word.eq_ignore_ascii_case(b"puzzle") && number.trim_ascii().iter().all(u8::is_ascii_digit)
    });
    let is_in_name = |byte: &u8| byte.is_ascii_alphabetic() || *byte == b' ';
    let is_name =
        name.iter().all(is_in_name) && Symbols::new(name).holds(|symbol| symbol == Symbol::Stray);
    (is_puzzle || is_name).then_some(Line::Section { is_puzzle })
}

/// Reads all of `text` as the 81 cells of one grid, such as `[["5","3",".",…],…]`.
pub(crate) fn read_cells(text: &[u8]) -> Result<Grid, ReadErrorKind> {
    let mut cells = Cells::default();
    cells.read(text, false);
    cells.puzzle()
}

/// Whether `line` is a puzzle, a row of nine cells or the head of a `[Puzzle]` section.
pub(crate) fn is_part_of_a_file(line: &[u8]) -> bool {
    match Line::new(line, &mut 0) {
        Line::Puzzle(puzzle, _) => puzzle != Err(ReadErrorKind::LineBreak),
        Line::Row(row) => row.cells.is_ok(),
        Line::Section { is_puzzle } => is_puzzle,
        Line::Empty | Line::Decoration | Line::Title => false,
    }
}
