//! Turns a job line's tokens into validated values.

use core::str::FromStr;

use super::arguments::Arguments;
use super::comma;
use super::error::Error;
use super::excerpt::Excerpt;
use super::job::Job;
use super::kind::Form;
use super::parameter::{self as p, Number, Parameter};
use super::scanner::{Scanner, Token};
use super::usage::Usage;
use crate::knight::Knight;
use crate::pizza::Pizza;

impl FromStr for Job {
    type Err = Error;

    // Inlined, its locals would stay on the caller's stack while the job runs.
    #[inline(never)]
    fn from_str(text: &str) -> Result<Self, Error> {
        let mut line = Line::new(text)?;
        match line.usage.kind().form() {
            Form::Pizza => line.job_on_a_pizza(),
            Form::Knight | Form::KnightAt => line.job_on_a_knight(),
            Form::Sudoku | Form::SudokuCount => line.job_on_cells(),
            Form::SudokuNew => line.job_for_a_puzzle(),
            Form::SudokuFind => line.job_to_find(),
        }
    }
}

/// The arguments of one job, taken in order.
#[derive(Clone)]
pub(super) struct Line<'a> {
    pub(super) usage: &'static Usage,
    all: Scanner<'a>,
    pub(super) scanner: Scanner<'a>,
}

impl<'a> Line<'a> {
    /// Tells the job, and stops at its first argument.
    fn new(text: &'a str) -> Result<Self, Error> {
        let mut scanner = Scanner::new(text);
        scanner.skip_heading("Input:");
        let start = scanner.clone();
        let name = scanner.next().ok_or(Error::NoJob)?;
        let name = name.map_or(text, |name| name.text());
        let is_label = scanner.take_equals();
        let (usage, scanner) = if let Some(usage) = Usage::named(name) {
            (usage, scanner)
        } else if let Some(usage) = Usage::starting_with(name).filter(|_| is_label) {
            (usage, start)
        } else {
            let found = Excerpt::new(name);
            return Err(Error::UnknownJob { found });
        };
        let all = scanner.clone();
        Ok(Self {
            usage,
            all,
            scanner,
        })
    }

    // Out of line, here and in `sudoku`, no job's locals lie under another's.
    #[inline(never)]
    fn job_on_a_pizza(&mut self) -> Result<Job, Error> {
        let (pizza, pieces) = (self.pizza()?, self.byte(&p::PIECES)?);
        self.finish(Arguments::Pizza { pizza, pieces })
    }

    #[inline(never)]
    fn job_on_a_knight(&mut self) -> Result<Job, Error> {
        let (knight, moves) = self.walk()?;
        let arguments = match self.usage.kind().form() {
            Form::KnightAt => Arguments::KnightAt {
                knight,
                moves,
                row: self.byte(&p::TO_ROW)?,
                column: self.byte(&p::TO_COLUMN)?,
            },
            _ => Arguments::Knight { knight, moves },
        };
        self.finish(arguments)
    }

    fn pizza(&mut self) -> Result<Pizza, Error> {
        let pizza = match self.token(&p::ROWS)? {
            Token::Text(rows) => rows.parse(),
            Token::List(list) => {
                let rows = Scanner::inside(list);
                rows.clone().try_for_each(|row| row.map(drop))?;
                Pizza::from_text_rows(rows.flatten().map(|row| row.text()))
            }
        };
        Ok(pizza?)
    }

    /// The knight and its number of moves.
    fn walk(&mut self) -> Result<(Knight, u16), Error> {
        let size = self.byte(&p::SIZE)?;
        let moves = self.number(&p::MOVES)?;
        let (row, column) = (self.byte(&p::ROW)?, self.byte(&p::COLUMN)?);
        Ok((Knight::new(size, row, column)?, moves))
    }

    /// Whatever fits is left to the pizza or knight, whose message is the one that its API gives.
    fn byte(&mut self, number: &Number) -> Result<u8, Error> {
        self.number_within(number, 0, u8::MAX.into())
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
        let argument = number.parameter.name;
        if let Some(found) = comma::splits_number(word, max, &self.scanner, &self.all) {
            return Err(Error::CommaInNumber { argument, found });
        }
        let value = word
            .parse()
            .ok()
            .filter(|value| (min..=max).contains(value));
        let value = value.and_then(|value| T::try_from(value).ok());
        value.ok_or_else(|| Error::Number {
            argument,
            found: Excerpt::new(word),
            min: number.min,
            max: number.max,
        })
    }

    /// Makes the job, if no argument is left.
    pub(super) fn finish(&self, arguments: Arguments) -> Result<Job, Error> {
        if self.scanner.is_done() {
            return Ok(Job {
                kind: self.usage.kind(),
                arguments,
                may_clash: false,
            });
        }
        Err(Error::Extra {
            found: Excerpt::new(self.scanner.rest().trim_ascii_end()),
            usage: self.usage,
        })
    }

    pub(super) fn token(&mut self, parameter: &Parameter) -> Result<Token<'a>, Error> {
        let (argument, usage) = (parameter.name, self.usage);
        let (label, token) = self.scanner.argument()?;
        if let Some(label) = label
            && !parameter.is_called(label)
        {
            let found = Excerpt::new(label);
            return Err(Error::Misnamed {
                argument,
                found,
                usage,
            });
        }
        match token {
            Token::Text("") => Err(Error::Missing { argument, usage }),
            token => Ok(token),
        }
    }
}
