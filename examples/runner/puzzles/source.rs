//! What all formats share: where their bytes come from, and where their puzzles go.

use std::cell::Cell;
use std::io::{self, Read};

use pocketgrid::sudoku::{Grid, Puzzle};

use crate::runner::input::Input;

/// The most of a file, in MiB, that a parser may hold in memory at once.
const HELD_LIMIT: usize = 2;

/// A grid, or why there is none.
pub(crate) type Found = Result<Grid, Fault>;

/// Why there is no grid, and how sure it is that one was meant.
#[derive(Clone, Hash)]
pub(crate) enum Fault {
    /// This may as well be no puzzle: a table of scores, or a file under the wrong name.
    Broken(String),
    /// A puzzle that cannot be read.
    Lost(String),
    /// A puzzle that can be read in more than one way.
    Unclear(String),
}

impl Fault {
    pub(crate) fn cause(self) -> String {
        let (Self::Broken(cause) | Self::Lost(cause) | Self::Unclear(cause)) = self;
        cause
    }
}

/// Takes each puzzle and its line.
pub(crate) type Sink<'a> = &'a mut dyn FnMut(u32, Found) -> Result<(), Stop>;

/// Why a file is not read to its end.
pub(crate) enum Stop {
    Read(io::Error),
    Write(io::Error),
    Syntax {
        line: u32,
        fault: Fault,
    },
    /// The sink wants no more.
    Enough,
}

pub(super) fn is_full(grid: &Grid) -> bool {
    grid.filled().len() == 81
}

/// Whether this has exactly one solution, which a grid that was misread hardly ever has.
pub(super) fn is_proper(found: &Found) -> bool {
    found.as_ref().is_ok_and(|grid| Puzzle::new(grid).is_ok())
}

/// Whether `grid` is `puzzle` with its blanks filled.
pub(super) fn solves(grid: &Grid, puzzle: &Grid) -> bool {
    let mut givens = puzzle.filled().iter();
    is_full(grid) && !is_full(puzzle) && givens.all(|cell| grid.get(cell) == puzzle.get(cell))
}

/// How far a parser has read.
#[derive(Default)]
pub(super) struct Place {
    /// The line of the latest byte, from 1.
    line: Cell<u32>,
    is_in_line: Cell<bool>,
    /// The bytes since the last [`release`](Self::release).
    held: Cell<usize>,
}

impl Place {
    /// `input`, with all that is read of it counted here.
    pub(super) fn follow(&self, input: Input) -> impl Read {
        Followed { input, place: self }
    }

    pub(super) fn line(&self) -> u32 {
        self.line.get().max(1)
    }

    /// All that was read so far is out of memory again.
    pub(super) fn release(&self) {
        self.held.set(0);
    }

    pub(super) fn syntax_error(&self, fault: Fault) -> Stop {
        let line = self.line();
        Stop::Syntax { line, fault }
    }
}

struct Followed<'a> {
    input: Input,
    place: &'a Place,
}

impl Read for Followed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Place {
            line,
            is_in_line,
            held,
        } = self.place;
        let len = self.input.read(buffer)?;
        if len > 0 && !is_in_line.replace(buffer[len - 1] != b'\n') {
            line.set(line.get().saturating_add(1));
        }
        held.set(held.get() + len);
        match held.get() > HELD_LIMIT << 20 {
            true => Err(io::Error::other(format!(
                "by line {}, no puzzle has ended for {HELD_LIMIT} MiB, which is the limit",
                line.get()
            ))),
            false => Ok(len),
        }
    }
}

/// Passes on puzzles, but not the solutions that stand next to them.
pub(super) struct Finds<'a> {
    pub(super) place: &'a Place,
    sink: Sink<'a>,
    has_puzzle: bool,
    /// A full grid before the first puzzle, which may be its solution.
    waiting: Option<(u32, Grid)>,
}

impl<'a> Finds<'a> {
    pub(super) fn new(place: &'a Place, sink: Sink<'a>) -> Self {
        Self {
            place,
            sink,
            has_puzzle: false,
            waiting: None,
        }
    }

    pub(super) fn add(&mut self, line: u32, finds: Vec<Found>) -> Result<(), Stop> {
        for found in finds {
            self.place.release();
            (self.waiting).take_if(|(_, full)| found.as_ref().is_ok_and(|next| solves(full, next)));
            self.finish()?;
            match found {
                Ok(grid) if is_full(&grid) => {
                    self.waiting = (!self.has_puzzle).then_some((line, grid))
                }
                _ => {
                    self.has_puzzle = true;
                    (self.sink)(line, found)?;
                }
            }
        }
        Ok(())
    }

    /// Passes on a full grid that has turned out to stand alone.
    pub(super) fn finish(&mut self) -> Result<(), Stop> {
        (self.waiting.take()).map_or(Ok(()), |(line, grid)| (self.sink)(line, Ok(grid)))
    }
}
