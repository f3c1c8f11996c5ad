//! Tells what one line is, from that line alone.

use super::cells::{Cells, MOST_OF_A_PUZZLE};
use super::outcome::ReadErrorKind;
use super::symbol::{Symbol, Symbols, holds, is_dash};
use super::trim::{self, LONGEST_COUNT};
use super::word::{Content, Words};
use crate::sudoku::values::{Digit, Grid};

/// A list of fewer items among words is part of a title: `size: [9, 9]`.
const MOST_OF_A_ROW: usize = 5;
/// The characters of the longest number that is a title wherever it stands.
const LONGEST_TITLE_NUMBER: usize = 4;

pub(super) enum Line<'a> {
    Empty,
    /// A frame, a rule or a lone bracket.
    Decoration,
    /// Nine dashes: a rule or an empty row.
    Dashes,
    Title,
    /// A name in square brackets, and whether it is `Puzzle`.
    Section(bool),
    Row(Row),
    /// A whole puzzle, and the words that may hold more.
    Puzzle(Result<Grid, ReadErrorKind>, Words<'a>),
}

pub(super) struct Row {
    pub(super) cells: Result<[Option<Digit>; 9], ReadErrorKind>,
    /// The other reading of a line that is too long for a row: a label and nine cells.
    pub(super) labelled: Option<(u8, [Option<Digit>; 9])>,
    /// It follows a name, as in `grid = [[5, 3, …],`, so a new puzzle starts here.
    pub(super) is_named: bool,
    /// Above or below a puzzle it is no row, but column numbers, a count or a rating.
    pub(super) is_caption: bool,
    /// It holds nothing but separators, so it may be meant as a gap.
    pub(super) is_bare: bool,
    pub(super) has_dashes: bool,
    pub(super) has_slashes: bool,
    /// How many bars part its fields, or 0.
    pub(super) bars: usize,
}

impl<'a> Line<'a> {
    /// Reads `line`, and brings `depth`, the number of open lists, up to date.
    pub(super) fn new(line: &'a [u8], depth: &mut u8) -> Self {
        let mut parts = (line.split(|b| matches!(b, b'\r' | b'\n'))).filter(|b| !b.is_empty());
        let (text, comment) = trim::at_comment(parts.next().unwrap_or_default());
        if parts.next().is_some() {
            return Self::Puzzle(Err(ReadErrorKind::LineBreak), Words::default());
        }
        let in_list = *depth > 0;
        *depth = trim::depth_after(text, *depth);
        let text = numbered(text, comment).unwrap_or(text);
        match Content::of(text) {
            Content::Run(puzzle, further) => return Self::Puzzle(puzzle, further),
            Content::Little => return section(text).unwrap_or_else(|| Self::short(text, in_list)),
            Content::Scattered => {}
        }
        let (name, list) = trim::at_list(text);
        let is_name = matches!(Content::of(name), Content::Little);
        Self::scattered(text, if is_name { list } else { text }, in_list)
    }

    /// A line with too many cells for a title or a row. `list` is all of it but a name.
    #[inline(never)] // Its locals must not lie under `short`'s.
    fn scattered(text: &'a [u8], list: &'a [u8], in_list: bool) -> Self {
        let (mut cells, (list, mut remark)) = (Cells::default(), trim::at_remark(list));
        if cells.read(list, in_list).count < MOST_OF_A_PUZZLE {
            // The cells were in what has been cut away.
            cells.read(text, in_list);
            remark = &[];
        }
        match cells.puzzle() {
            Err(_) if is_drawing(text) => Self::Decoration,
            puzzle => Self::Puzzle(puzzle, Words(Symbols::new(remark))),
        }
    }

    /// A line with a row at most.
    #[inline(never)] // Its locals must not lie under `scattered`'s.
    fn short(whole: &[u8], in_list: bool) -> Self {
        let (name, list) = trim::at_list(whole);
        let (text, remark) = trim::at_remark(list);
        let mut cells = Cells::default();
        let labelled = trim::at_label(text).and_then(|(label, rest)| match is_dashes(rest) {
            true => Some((label, [None; 9])),
            false => Some((label, cells.read(rest, in_list).row().ok()?)),
        });
        let plain = cells.read(text, in_list).row();
        let labelled = labelled.filter(|_| plain.is_err());
        let row = Row {
            cells: plain,
            labelled,
            is_named: !name.is_empty() && trim::depth_after(list, 0) > 0,
            is_caption: is_caption(text, cells.count) && labelled.is_none(),
            is_bare: cells.groups == 0,
            has_dashes: text.iter().any(is_dash),
            has_slashes: text.contains(&b'/'),
            bars: cells.bars,
        };
        // `|---|---|…` under the head of a table has nine fields too.
        let is_rule = row.bars > 0 && row.is_bare && is_drawing(text);
        if (plain.is_ok() && !is_rule) || row.labelled.is_some() {
            return Self::Row(row);
        }
        let is_in_title = name.len() + remark.len() > 0 && cells.groups < MOST_OF_A_ROW;
        let is_mistyped = cells.is_nearly_a_row() && Symbols::new(text).has_digit && !is_move(text);
        let has_words = cells.stray.is_some() && !is_mistyped;
        let is_empty = !holds(text, Symbol::is_visible);
        if is_dashes(text) && name.is_empty() {
            Self::Dashes
        } else if is_in_title || is_number(text, &cells) || has_words {
            Self::Title
        } else if is_empty && cells.count.abs_diff(9) != 1 {
            // With one field too few or too many, a spreadsheet's empty row is a broken row.
            Self::Empty
        } else if !is_empty && (row.is_bare || is_drawing(text)) {
            Self::Decoration
        } else {
            Self::Row(row)
        }
    }
}

/// The puzzle in what only looks like a comment: `Puzzle #2: 53..7…`.
#[inline(never)] // Its locals must not lie under those that read the cells.
fn numbered<'a>(mut text: &'a [u8], mut comment: &'a [u8]) -> Option<&'a [u8]> {
    let (starts_line, mut all) = (text.trim_ascii().is_empty(), comment.get(1..)?);
    while matches!(Content::of(text), Content::Little) {
        all = comment.get(1..)?;
        (text, comment) = trim::at_comment(trim::after_number_sign(text, comment)?);
    }
    // Unless a whole puzzle follows, the number may be a cell of one that is commented out.
    let is_whole = |text| matches!(Content::of(text), Content::Run(Ok(_), _));
    let is_spread = || Cells::default().read(text, false).puzzle().is_ok();
    (is_whole(text) || is_spread() || !(starts_line || is_whole(all))).then_some(text)
}

/// A frame that is partly drawn with blanks: `.-----.-----.` or `|_____|_____|`.
fn is_drawing(text: &[u8]) -> bool {
    !text.iter().any(u8::is_ascii_alphanumeric)
        && (text.contains(&b'_') || holds(text, |symbol| symbol == Symbol::Stroke))
}

fn is_dashes(text: &[u8]) -> bool {
    let is_other = |byte: &u8| byte.is_ascii_alphanumeric() || b"._+=".contains(byte);
    text.iter().filter(|byte| is_dash(byte)).count() == 9 && !text.iter().any(is_other)
}

/// A capital and digits, as in the moves that end a Simple Sudoku file: `E480123`.
fn is_move(text: &[u8]) -> bool {
    matches!(text.trim_ascii(), [b'A'..=b'Z', rest @ ..] if rest.iter().all(u8::is_ascii_digit))
}

/// Column numbers, a count (`49,153`) or ratings (`5.6/5.6/3.2`), in a line of `count` cells.
fn is_caption(text: &[u8], count: usize) -> bool {
    let cells = || text.iter().filter(|b| matches!(b, b'0'..=b'9' | b'.'));
    let is_whole = |word: &[u8]| !word.is_empty() && word.iter().all(u8::is_ascii_digit);
    let is_rating = |word: &[u8]| word.split(|&b| b == b'.').map(is_whole).eq([true; 2]);
    let parts = |between: &'static [u8]| text.trim_ascii().split(|byte| between.contains(byte));
    let is_short = count <= LONGEST_COUNT && parts(b"., /").count() < MOST_OF_A_ROW;
    (cells().eq(b"123456789") || cells().eq(b"012345678"))
        || (is_short && parts(b"., /").all(is_whole) && cells().next() != Some(&b'0'))
        || parts(b"/ ").all(|word| word.len() <= LONGEST_COUNT && is_rating(word))
}

/// A title without letters: a short number, or a date.
fn is_number(text: &[u8], cells: &Cells) -> bool {
    let is_in_number = |byte: &u8| matches!(byte, b'0'..=b'9' | b'.' | b'-' | b'/' | b'x');
    let mut numbers = text.split(|byte| !is_in_number(byte));
    let Some(number @ [b'0'..=b'9', ..]) = numbers.find(|number| !number.is_empty()) else {
        return false;
    };
    let mut parts = number.split(|byte| !byte.is_ascii_digit()).map(<[u8]>::len);
    match [parts.next(), parts.next(), parts.next(), parts.next()] {
        // The year comes first or last.
        [Some(4), Some(1 | 2), Some(1 | 2), None] => true,
        [Some(1 | 2), Some(1 | 2), Some(2 | 4), None] => true,
        // One digit among separators is a row of the wrong length.
        _ if holds(text, |symbol| matches!(symbol, Symbol::Separator(_))) => {
            cells.groups == 1 && matches!(number.len(), 2..=LONGEST_TITLE_NUMBER)
        }
        _ => cells.groups == 1 && cells.count <= LONGEST_TITLE_NUMBER,
    }
}

/// `[Puzzle]`, perhaps with a number, or any other name in letters but a forum's `[code]`.
fn section(text: &[u8]) -> Option<Line<'static>> {
    let mut parts = text.splitn(3, |byte| matches!(byte, b'[' | b']'));
    let (before, name, after) = (parts.next()?, parts.next()?.trim_ascii(), parts.next()?);
    let (word, number) = name.split_at_checked("puzzle".len()).unwrap_or_default();
    let is_puzzle =
        word.eq_ignore_ascii_case(b"puzzle") && number.trim_ascii().iter().all(u8::is_ascii_digit);
    let is_in_name = |byte: &u8| byte.is_ascii_alphabetic() || *byte == b' ';
    let is_name = name.iter().all(is_in_name) && holds(name, |symbol| symbol == Symbol::Stray);
    let is_alone = !holds(before, Symbol::is_in_word) && !holds(after, Symbol::is_in_word);
    (is_alone && (is_puzzle || is_name) && name != b"code").then_some(Line::Section(is_puzzle))
}
