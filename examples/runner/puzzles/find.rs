//! What every format gives: puzzles and errors, with their lines.

use pocketgrid::sudoku::{Grid, Position};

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
        let sudoku = match text.parse::<Position>() {
            Ok(position) => Ok(Sudoku::Position(Box::new(position))),
            Err(error) => Err(error.to_string()),
        };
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
    let grids: Vec<_> = finds.iter().map(Find::grid).collect();
    let mut puzzles: Vec<_> = grids.iter().flatten().collect();
    puzzles.retain(|grid| !is_full(grid));
    // Solutions come in the order of their puzzles, so each search starts where the last ended.
    let mut latest = 0;
    let mut is_solution = |full: &Grid| {
        let mut order = (latest..puzzles.len()).chain(0..latest);
        let solved = order.find(|&index| solves(full, puzzles[index]));
        solved.inspect(|&index| latest = index).is_some()
    };
    let is_broken = |index: usize| grids.get(index) == Some(&None);
    for (index, find) in finds.into_iter().enumerate() {
        let is_by_error = is_broken(index.wrapping_sub(1)) || is_broken(index + 1);
        let full = grids[index].filter(is_full);
        if !full.is_some_and(|full| is_by_error || is_solution(&full)) {
            sink(find)?;
        }
    }
    Ok(())
}

fn is_full(grid: &Grid) -> bool {
    grid.filled().len() == 81
}

fn solves(full: &Grid, puzzle: &Grid) -> bool {
    let mut givens = puzzle.filled().iter();
    givens.all(|cell| puzzle.get(cell) == full.get(cell))
}
