//! The arguments of the sudoku jobs.

use super::arguments::Arguments;
use super::cells;
use super::error::Error;
use super::excerpt::Excerpt;
use super::job::Job;
use super::kind::Kind;
use super::line::Line;
use super::parameter as p;
use super::scanner::Token;
use crate::sudoku::{Grid, ParsePositionError, Position, PositionForm, Symmetry, TechniqueSet};

/// What `CELLS` may be.
enum Cells {
    /// Its givens do not clash.
    Grid(Grid),
    Position(Position),
}

impl Line<'_> {
    #[inline(never)]
    pub(super) fn job_on_cells(&mut self) -> Result<Job, Error> {
        let has_limit = self.usage.kind() == Kind::SudokuCount;
        let mut without_limit = self.clone();
        let cells = self.cells(has_limit).map_err(|error| {
            // The end of a position may have been taken for the limit.
            let (argument, usage) = (p::LIMIT.parameter.name, self.usage);
            match has_limit && without_limit.cells(false).is_ok() {
                true => Error::Missing { argument, usage },
                false => error,
            }
        })?;
        let limit = has_limit.then(|| self.number(&p::LIMIT)).transpose()?;
        self.finish(match (cells, limit) {
            (Cells::Grid(grid), None) => Arguments::Sudoku { grid },
            (Cells::Grid(grid), Some(limit)) => Arguments::SudokuCount { grid, limit },
            (Cells::Position(position), _) => Arguments::SudokuPosition { position },
        })
    }

    #[inline(never)]
    pub(super) fn job_to_find(&mut self) -> Result<Job, Error> {
        let word = self.token(&p::TECHNIQUE)?.text();
        let found = Excerpt::new(word);
        let techniques = word.parse().or(Err(Error::Technique { found }))?;
        let position = match self.cells(false)? {
            Cells::Grid(grid) => Position::new(&grid),
            Cells::Position(position) => position,
        };
        self.finish(Arguments::SudokuFind {
            techniques,
            position,
        })
    }

    #[inline(never)]
    pub(super) fn job_for_a_puzzle(&mut self) -> Result<Job, Error> {
        let (seed, word) = (self.number(&p::SEED)?, self.token(&p::GRADE)?.text());
        let technique = word
            .parse()
            .ok()
            .and_then(|set: TechniqueSet| set.iter().next());
        let symmetry = self.symmetry();
        self.finish(match (word.parse(), technique, symmetry) {
            (Ok(grade), _, Symmetry::None) => Arguments::SudokuNew { seed, grade },
            (Ok(grade), ..) => Arguments::SudokuNewSymmetric {
                seed,
                grade,
                symmetry,
            },
            (_, Some(technique), _) => Arguments::SudokuPractice {
                seed,
                technique,
                symmetry,
            },
            (Err(_), None, _) => {
                let found = Excerpt::new(word);
                return Err(Error::Grade { found });
            }
        })
    }

    /// Any other word is left, to be refused as one too many.
    fn symmetry(&mut self) -> Symmetry {
        let before = self.scanner.clone();
        match self.token(&p::SYMMETRY) {
            Ok(Token::Text(word)) if word.eq_ignore_ascii_case("half-turn") => Symmetry::HalfTurn,
            _ => {
                self.scanner = before;
                Symmetry::None
            }
        }
    }

    /// A position has spaces of its own, so it reaches to the end of the line, or to the limit.
    fn cells(&mut self, has_limit: bool) -> Result<Cells, Error> {
        // The `=` of a link would make a name of its address.
        if PositionForm::is_packed(self.scanner.rest()) {
            return Err(Error::Position(ParsePositionError::Packed));
        }
        let token = self.token(&p::CELLS)?;
        let stretch = self.scanner.stretch(has_limit);
        let (text, after) = stretch.unwrap_or_else(|| (token.text(), self.scanner.clone()));
        if let (Token::Text(_), Some(form)) = (&token, PositionForm::of(text)) {
            self.scanner = after;
            return form
                .read(text)
                .map(Cells::Position)
                .map_err(Error::Position);
        }
        let grid = cells::read(&token, &mut self.scanner)?;
        grid.check()?;
        Ok(Cells::Grid(grid))
    }
}
