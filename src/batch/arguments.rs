//! Turns a job line's tokens into validated values.

use super::parameter::{CELLS, COLUMN, GRADE, MOVES, Number, Parameter, ROW, ROWS, SIZE};
use super::scanner::{Scanner, Token};
use super::{Error, Excerpt, Usage};
use crate::knight::Knight;
use crate::pizza::Pizza;
use crate::sudoku::{self, Cell, Grade, Grid, reader};

/// The arguments of one job, taken in order.
pub(super) struct Arguments<'a> {
    scanner: Scanner<'a>,
    pub(super) usage: &'static Usage,
}

impl<'a> Arguments<'a> {
    /// Reads the job's name, and stops at its first argument.
    pub(super) fn new(line: &'a str) -> Result<Self, Error> {
        let mut scanner = Scanner::new(line);
        scanner.skip_word("Input:");
        // A problem page prints `pizza = […], k = 3`, which is a whole job as it stands.
        let name = match scanner.label() {
            Some(name) => name,
            None => scanner
                .next()
                .ok_or(Error::NoJob)?
                .map_or(line, |name| name.text()),
        };
        match Usage::named(name) {
            Some(usage) => Ok(Self { scanner, usage }),
            None if !could_be_a_job(name) && reader::is_part_of_a_file(line.as_bytes()) => {
                Err(Error::SudokuFile)
            }
            None => Err(Error::UnknownJob {
                found: Excerpt::new(name),
            }),
        }
    }

    pub(super) fn pizza(&mut self) -> Result<Pizza, Error> {
        Ok(match self.token(&ROWS)? {
            Token::Text(rows) => rows.parse()?,
            Token::List(list) => {
                let rows = Scanner::inside(list);
                rows.clone().try_for_each(|row| row.map(drop))?;
                Pizza::from_text_rows(rows.flatten().map(|row| row.text()))?
            }
        })
    }

    /// The knight and its number of moves.
    pub(super) fn walk(&mut self) -> Result<(Knight, u16), Error> {
        let size = self.byte(&SIZE)?;
        let moves = self.number(&MOVES)?;
        let (row, column) = (self.byte(&ROW)?, self.byte(&COLUMN)?);
        Ok((Knight::new(size, row, column)?, moves))
    }

    /// Whatever fits is left to the pizza or knight, whose message is the one that its API gives.
    pub(super) fn byte(&mut self, number: &Number) -> Result<u8, Error> {
        self.number_within(number, 0, u8::MAX.into())
    }

    /// A grid whose givens do not clash.
    pub(super) fn grid(&mut self) -> Result<Grid, Error> {
        let grid: Grid = match self.token(&CELLS)? {
            Token::Text(first) => self.grouped_cells(first)?,
            Token::List(list) => reader::read_cells(list.as_bytes())?,
        };
        grid.check()?;
        Ok(grid)
    }

    /// Joins `first` with the groups of the same width that follow it, up to 81 cells. The equal
    /// width keeps a number that follows a short grid from being taken for its last cells.
    fn grouped_cells(&mut self, first: &str) -> Result<Grid, Error> {
        let mut cells = heapless::String::<{ Cell::COUNT }>::new();
        if first.len() > Cell::COUNT / 2 || cells.push_str(first).is_err() {
            return Ok(first.parse()?);
        }
        let mut ahead = self.scanner.clone();
        let mut group = 1;
        while cells.len() < Cell::COUNT
            && let Some(Ok(Token::Text(text))) = ahead.next()
        {
            group += 1;
            let (found, expected) = (text.len(), first.len());
            if found != expected && first.is_ascii() && text.is_ascii() {
                return Err(Error::UnevenGroup {
                    group,
                    found,
                    expected,
                });
            }
            if cells.push_str(text).is_err() {
                return Err(sudoku::Error::CellCount {
                    found: cells.len() + found,
                }
                .into());
            }
            self.scanner = ahead.clone();
        }
        Ok(cells.parse()?)
    }

    pub(super) fn grade(&mut self) -> Result<Grade, Error> {
        let word = self.token(&GRADE)?.text();
        word.parse().map_err(|_| Error::Grade {
            found: Excerpt::new(word),
        })
    }

    pub(super) fn number<T: TryFrom<u64>>(&mut self, number: &Number) -> Result<T, Error> {
        self.number_within(number, number.min, number.max)
    }

    fn number_within<T: TryFrom<u64>>(
        &mut self,
        number: &Number,
        min: u64,
        max: u64,
    ) -> Result<T, Error> {
        let word = self.token(&number.parameter)?.text();
        let value = word
            .parse()
            .ok()
            .filter(|value| (min..=max).contains(value));
        let value = value.and_then(|value| T::try_from(value).ok());
        value.ok_or_else(|| Error::Number {
            argument: number.parameter.name,
            found: Excerpt::new(word),
            min: number.min,
            max: number.max,
        })
    }

    /// Checks that no argument is left.
    pub(super) fn finish(&self) -> Result<(), Error> {
        if self.scanner.is_done() {
            return Ok(());
        }
        Err(Error::Extra {
            found: Excerpt::new(self.scanner.rest().trim_ascii_end()),
            usage: self.usage,
        })
    }

    fn token(&mut self, parameter: &Parameter) -> Result<Token<'a>, Error> {
        let (argument, usage) = (parameter.name, self.usage);
        if let Some(label) = self.scanner.label()
            && !parameter.is_called(label)
        {
            let found = Excerpt::new(label);
            return Err(Error::Misnamed {
                argument,
                found,
                usage,
            });
        }
        match self.scanner.token()? {
            Token::Text("") => Err(Error::Missing { argument, usage }),
            token => Ok(token),
        }
    }
}

/// Keeps a mistyped job before 81 cells from passing for a puzzle with an id. Up to three letters
/// may be blanks, as in `xxx 1x2 xxx`.
fn could_be_a_job(word: &str) -> bool {
    let is_in_name = |byte: u8| byte.is_ascii_alphabetic() || byte == b'-';
    word.len() > 3 && word.bytes().all(is_in_name)
}
