//! The reader: lines in, puzzles and errors out.

use core::iter::FusedIterator;

use heapless::Deque;

use super::block::Block;
use super::line::Line;
use super::word::Words;
use super::{Entry, ReadError, ReadErrorKind};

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
/// let file = "Grid 01
///     53. .7. ...\n6.. 195 ...\n.98 ... .6.
///     8.. .6. ..3\n4.. 8.3 ..1\n7.. .2. ..6
///     .6. ... 28.\n... 419 ..5\n... .8. .79
///     Grid 02
///     53. .7. ..";
///
/// let mut reader = Reader::new();
/// let mut results = Vec::new();
/// for line in file.lines() {
///     results.extend(reader.feed(line.as_bytes()));
/// }
/// results.extend(reader.finish());
///
/// let [Ok(entry), Err(error)] = results[..] else { panic!() };
/// assert_eq!(entry.line(), 2);
/// assert!(entry.grid().to_string().starts_with("53..7....6..195..."));
/// assert_eq!(error.to_string(), "line 12: 8 cells, but a row has 9");
/// ```
#[derive(Clone, Debug)]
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
    /// The first line with cells in such a section, or 0. Without a `[Puzzle]`, the section's name
    /// may have been meant as a title, so its puzzles must not vanish in silence.
    first_unread_line: u32,
    /// The file has given a puzzle or an error.
    has_result: bool,
}

impl Reader {
    /// A reader at the start of a file. It is all zero bytes, so a `static` one costs no flash.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            block: Block::new(),
            waiting: Deque::new(),
            line: 0,
            depth: 0,
            is_in_other_section: false,
            has_puzzle_section: false,
            first_unread_line: 0,
            has_result: false,
        }
    }

    /// Reads the next line, in UTF-8 or Latin-1, with or without its line break.
    ///
    /// Gives the puzzles and errors that the line completes, in the order of the file. A nine-row
    /// puzzle is complete only at the line after it, or at [`finish`](Self::finish).
    pub fn feed<'a>(&'a mut self, line: &'a [u8]) -> Entries<'a> {
        self.line = self.line.saturating_add(1);
        let mut further = Words::default();
        match Line::new(line, &mut self.depth) {
            Line::Section { is_puzzle } => {
                self.end_block(Block::title);
                self.is_in_other_section = !is_puzzle;
                self.has_puzzle_section |= is_puzzle;
            }
            Line::Row(_) | Line::Puzzle(..)
                if self.is_in_other_section && self.first_unread_line == 0 =>
            {
                self.first_unread_line = self.line;
            }
            _ if self.is_in_other_section => {}
            Line::Decoration => {}
            Line::Empty => self.end_block(Block::gap),
            Line::Title => self.end_block(Block::title),
            Line::Row(row) => {
                if row.is_first {
                    self.end_block(Block::title);
                }
                self.block.add(&row, self.line);
            }
            Line::Puzzle(grid, words) => {
                self.end_block(Block::title);
                self.push(Entry::at(self.line, grid));
                further = words;
            }
        }
        self.entries(further)
    }

    /// Stands in for [`feed`](Self::feed) where the caller could not hold a line.
    ///
    /// The line is counted, and ends the puzzle before it, so that the rows on its two sides are
    /// never joined. Reporting the line itself is left to the caller.
    pub fn skip_line(&mut self) -> Entries<'_> {
        self.line = self.line.saturating_add(1);
        self.has_result = true;
        self.end_block(Block::unknown);
        self.entries(Words::default())
    }

    /// Ends the file, and gives its last puzzle or error. A file that has given neither, and had no
    /// line skipped, gives an error here. The reader is then ready for line 1 of the next file.
    pub fn finish(&mut self) -> Entries<'_> {
        self.end_block(Block::title);
        if self.first_unread_line != 0 && !self.has_puzzle_section {
            let kind = ReadErrorKind::NoPuzzleSection;
            self.push(Entry::at(self.first_unread_line, Err(kind)));
        } else if !self.has_result {
            self.push(Entry::at(self.line.max(1), Err(ReadErrorKind::NoPuzzle)));
        }
        self.block = Block::new();
        (self.line, self.depth, self.first_unread_line) = (0, 0, 0);
        (self.is_in_other_section, self.has_puzzle_section) = (false, false);
        self.has_result = false;
        self.entries(Words::default())
    }

    #[inline(never)]
    fn end_block(&mut self, ending: fn(&mut Block) -> Option<Result<Entry, ReadError>>) {
        if let Some(result) = ending(&mut self.block) {
            self.push(result);
        }
    }

    fn push(&mut self, result: Result<Entry, ReadError>) {
        self.has_result = true;
        if self.waiting.push_back(result).is_err()
            && let Some(last) = self.waiting.back_mut()
        {
            let line = last.map_or_else(|error| error.line(), |entry| entry.line());
            *last = Entry::at(line, Err(ReadErrorKind::Untaken));
        }
    }

    fn entries<'a>(&'a mut self, further: Words<'a>) -> Entries<'a> {
        Entries {
            reader: self,
            further,
        }
    }
}

impl Default for Reader {
    fn default() -> Self {
        Self::new()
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

impl Entries<'_> {
    fn read_further(&mut self) -> Option<Result<Entry, ReadError>> {
        Some(Entry::at(self.reader.line, self.further.next_puzzle()?))
    }
}

impl Iterator for Entries<'_> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let waiting = self.reader.waiting.pop_front();
        waiting.or_else(|| self.read_further())
    }
}

impl FusedIterator for Entries<'_> {}

impl Drop for Entries<'_> {
    fn drop(&mut self) {
        while let Some(result) = self.read_further() {
            self.reader.push(result);
        }
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Reader {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Reader {{ line: {}, .. }}", self.line);
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Entries<'_> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Entries {{ .. }}");
    }
}
