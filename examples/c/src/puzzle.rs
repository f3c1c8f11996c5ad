//! New puzzles, and what a puzzle tells.

use pocketgrid::sudoku::{Grade, Symmetry};

use crate::arguments::{CellBytes, found, numbered, output};
use crate::memory::{check_place, renew, report_load, store, value, value_mut};
use crate::objects::{pg_generator, pg_grader, pg_puzzle, pg_search};
use crate::status::pg_status::{self, PG_PENDING};
use crate::status::report;

use pg_grade::*;

/// The hardest logic that a puzzle needs.
#[derive(Clone, Copy)]
#[repr(u32)]
pub enum pg_grade {
    PG_EASY,
    PG_MEDIUM,
    PG_HARD,
    PG_DIABOLICAL,
}

/// How many grades there are.
pub const PG_GRADE_COUNT: usize = 4;
const _: () = assert!(PG_GRADE_COUNT == Grade::ALL.len());

/// The pattern of a new puzzle's givens.
#[expect(dead_code, reason = "only C uses it")]
#[repr(u32)]
pub enum pg_symmetry {
    PG_SYMMETRY_NONE,
    PG_SYMMETRY_HALF_TURN,
}

/// Starts on a new puzzle with a `pg_grade` and a `pg_symmetry`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_generator_load(
    generator: *mut pg_generator,
    seed: u64,
    grade: u32,
    symmetry: u32,
) -> pg_status {
    unsafe {
        report_load(generator, || {
            let grade = numbered(grade, &Grade::ALL)?;
            let symmetry = numbered(symmetry, &[Symmetry::None, Symmetry::HalfTurn])?;
            renew(generator)?.load(seed, grade, symmetry);
            Ok(())
        })
    }
}

/// Does at most `budget` units of work. Gives `PG_PENDING`, then `PG_OK` with the puzzle, and
/// `PG_DONE` ever after.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_generator_step(
    generator: *mut pg_generator,
    budget: u32,
    puzzle: *mut pg_puzzle,
) -> pg_status {
    unsafe {
        report_load(puzzle, || {
            check_place(puzzle)?;
            store(puzzle, &found(value_mut(generator)?.step(budget))?)
        })
    }
}

/// Lends a generator's memory as a search, so that a game needs only one. Loading either unloads
/// the other. Null for null.
#[unsafe(no_mangle)]
pub extern "C" fn pg_generator_search(generator: *mut pg_generator) -> *mut pg_search {
    const { assert!(size_of::<pg_search>() <= size_of::<pg_generator>()) };
    generator.cast()
}

/// The grid that the player starts from.
/// cbindgen:ptrs-as-arrays=[[givens; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_puzzle_givens(puzzle: *const pg_puzzle, givens: *mut u8) -> pg_status {
    report(|| unsafe { CellBytes::at(givens)?.write_grid(&value(puzzle)?.givens()) })
}

/// The one solution.
/// cbindgen:ptrs-as-arrays=[[solution; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_puzzle_solution(
    puzzle: *const pg_puzzle,
    solution: *mut u8,
) -> pg_status {
    report(|| unsafe { CellBytes::at(solution)?.write_grid(&value(puzzle)?.solution()) })
}

/// Grades the puzzle by the hardest technique that it needs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_puzzle_grade(
    puzzle: *const pg_puzzle,
    grade: *mut pg_grade,
) -> pg_status {
    report(|| unsafe {
        output(grade)?.write(to_c(value(puzzle)?.grade()));
        Ok(())
    })
}

/// Starts on that grade in slices. The puzzle need not outlive this call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_grader_load(
    grader: *mut pg_grader,
    puzzle: *const pg_puzzle,
) -> pg_status {
    unsafe {
        report_load(grader, || {
            let puzzle = value(puzzle)?;
            renew(grader)?.load(puzzle);
            Ok(())
        })
    }
}

/// Does at most `budget` units of work. Gives `PG_PENDING`, and then `PG_OK` with the grade.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_grader_step(
    grader: *mut pg_grader,
    budget: u32,
    grade: *mut pg_grade,
) -> pg_status {
    report(|| unsafe {
        output(grade)?.write(to_c(value_mut(grader)?.step(budget).ok_or(PG_PENDING)?));
        Ok(())
    })
}

fn to_c(grade: Grade) -> pg_grade {
    match grade {
        Grade::Easy => PG_EASY,
        Grade::Medium => PG_MEDIUM,
        Grade::Hard => PG_HARD,
        Grade::Diabolical => PG_DIABOLICAL,
    }
}
