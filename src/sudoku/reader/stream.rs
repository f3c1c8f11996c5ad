//! The reader: lines in, puzzles and errors out.

use core::{iter::FusedIterator, num::NonZero};

use heapless::Deque;

use super::block::{Block, Ended};
use super::line::Line;
use super::outcome::{Entry, ReadError, ReadErrorKind};
use super::word::Words;

/// One result left untaken, the puzzle that a line ends, and the puzzle that it holds.
const WAITING: usize = 3;

/// Reads sudoku files as programs, spreadsheets and people write them, one line at a time and in
/// constant memory.
///
/// It takes puzzles on one line or in nine rows, with titles, frames, separators or brackets. Where
/// a file is ambiguous it gives an error and goes on with the next puzzle; it never guesses.
/// `docs/files.md` has the rules.
///
/// ```
/// use pocketgrid::sudoku::Reader;
///
/// let mut reader = Reader::new();
/// let mut results = Vec::new();
/// for line in ["Grid 01", &"53..7....".repeat(9), "Grid 02", "53. .7. .."] {
///     results.extend(reader.feed(line.as_bytes()));
/// }
/// results.extend(reader.finish());
///
/// let [Ok(entry), Err(error)] = results[..] else { panic!() };
/// assert_eq!((entry.line(), entry.grid().filled().len()), (2, 27));
/// assert_eq!(error.to_string(), "line 4: 8 cells, but a row has 9");
/// ```
#[derive(Clone, Default)]
pub struct Reader {
    block: Block,
    waiting: Deque<Result<Entry, ReadError>, WAITING>,
    /// The number of the latest line.
    line: u32,
    /// How many lists are open.
    depth: u8,
    /// The lines belong to a section other than `[Puzzle]`.
    is_in_other_section: bool,
    has_puzzle_section: bool,
    /// The first line with cells in such a section. Without a `[Puzzle]`, the section's name may
    /// have been meant as a title, so its puzzles must not vanish in silence.
    first_unread_line: Option<NonZero<u32>>,
    /// The file has given a puzzle or an error.
    has_result: bool,
}

impl Reader {
    /// A reader at the start of a file. It is all zero bytes, so a `static` one costs no flash.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            block: Block::NEW,
            waiting: Deque::new(),
            line: 0,
            depth: 0,
            is_in_other_section: false,
            has_puzzle_section: false,
            first_unread_line: None,
            has_result: false,
        }
    }

    /// Reads the next line, in UTF-8 or Latin-1, with or without its line break.
    ///
    /// Gives the puzzles and errors that the line completes, in the order of the file. A nine-row
    /// puzzle is complete only at the line after it, or at [`finish`](Self::finish).
    pub fn feed<'a>(&'a mut self, line: &'a [u8]) -> Entries<'a> {
        self.line = self.line.saturating_add(1);
        let (depth, line) = (self.depth, Line::new(line, &mut self.depth));
        self.take(&line, self.depth > depth)
    }

    #[inline(never)] // Its results must not lie under the stack that reads a line.
    fn take<'a>(&'a mut self, line: &Line<'a>, opens_list: bool) -> Entries<'a> {
        if let Line::Section(is_puzzle) = *line {
            self.is_in_other_section = !is_puzzle;
            self.has_puzzle_section |= is_puzzle;
        }
        let ended = match line {
            Line::Row(_) | Line::Puzzle(..) if self.is_in_other_section => {
                self.first_unread_line = self.first_unread_line.or(NonZero::new(self.line));
                None
            }
            Line::Puzzle(grid, further) => {
                let ended = self.block.title();
                self.push(ended);
                return self.entries(Some(Entry::at(self.line, *grid)), further.clone());
            }
            Line::Row(row) => self.block.row(row, opens_list, self.line),
            Line::Empty => self.block.empty_line(),
            Line::Decoration => self.block.rule(),
            Line::Dashes => self.block.dashes(),
            Line::Title | Line::Section(_) => self.block.title(),
        };
        self.entries(ended, Words::default())
    }

    /// Stands in for [`feed`](Self::feed) where the caller could not hold a line.
    ///
    /// The line is counted, and ends the puzzle before it, so that the rows on its two sides are
    /// never joined. Reporting the line itself is left to the caller.
    pub fn skip_line(&mut self) -> Entries<'_> {
        self.line = self.line.saturating_add(1);
        self.has_result = true;
        let ended = self.block.unknown();
        self.entries(ended, Words::default())
    }

    /// Ends the file, and gives its last puzzle or error. A file that has given neither, and had no
    /// line skipped, gives an error here. The reader is then ready for line 1 of the next file.
    pub fn finish(&mut self) -> Entries<'_> {
        let ended = self.block.title();
        self.push(ended);
        let fault = match (self.first_unread_line.take()).filter(|_| !self.has_puzzle_section) {
            Some(line) => Some((line.get(), ReadErrorKind::NoPuzzleSection)),
            None => (!self.has_result).then_some((self.line.max(1), ReadErrorKind::NoPuzzle)),
        };
        self.push(fault.map(|(line, kind)| Err(ReadError { line, kind })));
        (self.block, self.line, self.depth, self.has_result) = (Block::NEW, 0, 0, false);
        (self.is_in_other_section, self.has_puzzle_section) = (false, false);
        self.entries(None, Words::default())
    }

    fn push(&mut self, ended: Ended) {
        let Some(result) = ended else { return };
        self.has_result = true;
        if self.waiting.push_back(result).is_err()
            && let Some(last) = self.waiting.back_mut()
        {
            let line = last.map_or_else(|error| error.line(), |entry| entry.line());
            *last = Entry::at(line, Err(ReadErrorKind::Untaken));
        }
    }

    fn entries<'a>(&'a mut self, ended: Ended, further: Words<'a>) -> Entries<'a> {
        self.push(ended);
        let reader = self;
        Entries { reader, further }
    }
}

/// The puzzles and errors that a [`Reader`] has ready.
///
/// Those that you do not take come first at the reader's next call. It has room for three; past
/// that, [`ReadErrorKind::Untaken`] takes the place of the third and the rest.
#[derive(Debug)]
#[must_use = "this holds the puzzles and errors that were read"]
pub struct Entries<'a> {
    reader: &'a mut Reader,
    /// The rest of a line that lists many puzzles, read only as they are taken.
    further: Words<'a>,
}

impl Iterator for Entries<'_> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let further = || Some(Entry::at(self.reader.line, self.further.next_puzzle()?));
        self.reader.waiting.pop_front().or_else(further)
    }
}

impl FusedIterator for Entries<'_> {}

impl Drop for Entries<'_> {
    fn drop(&mut self) {
        while let Some(grid) = self.further.next_puzzle() {
            self.reader.push(Some(Entry::at(self.reader.line, grid)));
        }
    }
}

crate::format::opaque!(Reader);
crate::format::log_as_debug!(Entries<'_>);
