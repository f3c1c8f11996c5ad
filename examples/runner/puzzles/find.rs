//! What every format gives: puzzles and errors, with their lines.

use pocketgrid::sudoku::{Grid, ParsePositionError, Position};

use crate::runner::Stop;

pub(crate) enum Sudoku {
    Grid(Grid),
    Position(Box<Position>),
}

pub(crate) struct Find {
    pub(crate) line: u32,
    /// The error is the cause.
    pub(crate) sudoku: Result<Sudoku, String>,
}

pub(crate) type Sink<'a> = &'a mut dyn FnMut(Find) -> Result<(), Stop>;

impl Find {
    pub(super) fn new(line: u32, grid: Result<Grid, String>) -> Self {
        let sudoku = grid.map(Sudoku::Grid);
        Self { line, sudoku }
    }

    pub(super) fn error(line: u32, cause: impl ToString) -> Self {
        Self::new(line, Err(cause.to_string()))
    }

    pub(super) fn position(line: u32, text: &str) -> Self {
        let position = text
            .parse()
            .map_err(|error: ParsePositionError| error.to_string());
        let sudoku = position.map(|position| Sudoku::Position(Box::new(position)));
        Self { line, sudoku }
    }

    fn grid(&self) -> Option<Grid> {
        match self.sudoku.as_ref().ok()? {
            Sudoku::Grid(grid) => Some(*grid),
            Sudoku::Position(position) => Some(position.givens()),
        }
    }
}

/// Passes on what was found together, but no full grid that solves one of the others, or that
/// stands next to a broken one and so may be its solution.
pub(super) fn give(finds: Vec<Find>, sink: Sink<'_>) -> Result<(), Stop> {
    let is_full = |grid: &Grid| grid.filled().len() == 81;
    let grids: Vec<_> = finds.iter().map(Find::grid).collect();
    let puzzles: Vec<_> = grids
        .iter()
        .flatten()
        .filter(|grid| !is_full(grid))
        .collect();
    // Solutions come in the order of their puzzles, so each search starts where the last ended.
    let mut latest = 0;
    let mut is_solution = |full: &Grid| {
        let fits =
            |puzzle: &Grid| (puzzle.filled().iter()).all(|at| puzzle.get(at) == full.get(at));
        let mut order = (latest..puzzles.len()).chain(0..latest);
        let solved = order.find(|&index| fits(puzzles[index]));
        solved.inspect(|&index| latest = index).is_some()
    };
    for (index, find) in finds.into_iter().enumerate() {
        let is_by_error = [index.wrapping_sub(1), index + 1]
            .map(|at| grids.get(at))
            .contains(&Some(&None));
        if !grids[index].is_some_and(|grid| is_full(&grid) && (is_by_error || is_solution(&grid))) {
            sink(find)?;
        }
    }
    Ok(())
}
