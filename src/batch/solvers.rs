//! Each job's work. None is inlined, or its working memory would add to every other job's stack.

use super::Error;
use super::answer::Value;
use crate::knight::Knight;
use crate::pizza::Pizza;
use crate::sudoku::{self, Candidates, Grade, Grid, Hint, Puzzle, Symmetry};

pub(super) type PizzaSolver = fn(&Pizza, u8) -> Result<Value, Error>;
pub(super) type KnightSolver = fn(Knight, u16) -> Value;
pub(super) type SudokuSolver = fn(&Grid) -> Result<Value, Error>;

#[inline(never)]
pub(super) fn pizza(pizza: &Pizza, pieces: u8) -> Result<Value, Error> {
    Ok(Value::Count(pizza.ways(pieces)?.into()))
}

#[inline(never)]
pub(super) fn pizza_exact(pizza: &Pizza, pieces: u8) -> Result<Value, Error> {
    Ok(Value::Count(pizza.ways_exact(pieces)?))
}

#[inline(never)]
pub(super) fn pizza_cut(pizza: &Pizza, pieces: u8) -> Result<Value, Error> {
    Ok(pizza
        .cuttings(pieces)?
        .next()
        .map_or(Value::None, Value::Plan))
}

#[inline(never)]
pub(super) fn knight(knight: Knight, moves: u16) -> Value {
    Value::Real(knight.survival(moves))
}

#[inline(never)]
pub(super) fn knight_ln(knight: Knight, moves: u16) -> Value {
    Value::Real(knight.ln_survival(moves))
}

#[inline(never)]
pub(super) fn knight_at(knight: Knight, moves: u16, row: u8, column: u8) -> Result<Value, Error> {
    Ok(Value::Real(knight.landing_chance(moves, row, column)?))
}

#[inline(never)]
pub(super) fn sudoku(grid: &Grid) -> Result<Value, Error> {
    match grid.solve() {
        Ok(solution) => Ok(Value::Grid(solution)),
        Err(sudoku::Error::NoSolution) => Ok(Value::None),
        Err(error) => Err(error.into()),
    }
}

#[inline(never)]
pub(super) fn sudoku_count(grid: &Grid, limit: u32) -> Value {
    Value::Count(grid.count_solutions(limit).into())
}

#[inline(never)]
pub(super) fn sudoku_candidates(grid: &Grid) -> Result<Value, Error> {
    Ok(Value::Candidates(Candidates::new(grid)))
}

#[inline(never)]
pub(super) fn sudoku_propagate(grid: &Grid) -> Result<Value, Error> {
    let mut candidates = Candidates::new(grid);
    Ok(match candidates.propagate() {
        Ok(()) => Value::Candidates(candidates),
        Err(_) => Value::None,
    })
}

#[inline(never)]
pub(super) fn sudoku_hint(grid: &Grid) -> Result<Value, Error> {
    let puzzle = Puzzle::new(grid)?;
    if puzzle.solution() == *grid {
        return Ok(Value::Solved);
    }
    let mut hardest: Option<Hint> = None;
    for hint in puzzle.hints() {
        if let Some((cell, digit)) = hint.placement() {
            return Ok(Value::Hint {
                cell,
                digit,
                removal: hardest,
                placement: hint,
            });
        }
        if hardest
            .as_ref()
            .is_none_or(|so_far| hint.technique() > so_far.technique())
        {
            hardest = Some(hint);
        }
    }
    Ok(Value::None)
}

#[inline(never)]
pub(super) fn sudoku_grade(grid: &Grid) -> Result<Value, Error> {
    Ok(Value::Grade(Puzzle::new(grid)?.grade()))
}

#[inline(never)]
pub(super) fn sudoku_new(seed: u64, grade: Grade) -> Value {
    Value::Grid(Puzzle::generate(seed, grade, Symmetry::None).givens())
}
