//! Parsing, solving and counting sudoku.

use core::ffi::c_char;

use pocketgrid::sudoku::{Grid, Search, Step};

use crate::arguments::{CellBytes, ascii, found, output, read_grid};
use crate::memory::{check_place, renew, report_load, store, value, value_mut};
use crate::objects::{pg_puzzle, pg_search};
use crate::status::pg_status::{self, *};
use crate::status::report;

/// Reads 81 cells from `length` characters: '.' or '0' is a blank, and white space is ignored.
/// cbindgen:ptrs-as-arrays=[[grid; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_sudoku_parse(
    text: *const c_char,
    length: usize,
    grid: *mut u8,
) -> pg_status {
    report(|| unsafe {
        let parsed: Grid = ascii(text, length)?.parse()?;
        CellBytes::at(grid)?.write_grid(&parsed)
    })
}

/// Blocks until it has a solution, or gives `PG_ERROR_CLASH` or `PG_ERROR_NO_SOLUTION`. Only a search
/// can find the latter, so it leaves `search` at the end of this grid, and `solution` untouched.
/// cbindgen:ptrs-as-arrays=[[grid; 81], [solution; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_sudoku_solve(
    search: *mut pg_search,
    grid: *const u8,
    solution: *mut u8,
) -> pg_status {
    unsafe {
        report_load(search, || {
            let grid = read_grid(grid)?;
            let solution = CellBytes::at(solution)?;
            grid.check()?;
            let search = &mut *renew(search)?;
            search.load(&grid);
            solution.write_grid(&next_solution(search).ok_or(PG_ERROR_NO_SOLUTION)?)
        })
    }
}

/// Blocks until it has counted all solutions, or `limit` of them. Clashing digits count 0.
/// cbindgen:ptrs-as-arrays=[[grid; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_sudoku_count(
    search: *mut pg_search,
    grid: *const u8,
    limit: u32,
    count: *mut u32,
) -> pg_status {
    unsafe {
        report_load(search, || {
            let (grid, count) = (read_grid(grid)?, output(count)?);
            let search = &mut *renew(search)?;
            search.load(&grid);
            count.write((0..limit).map_while(|_| next_solution(search)).count() as u32);
            Ok(())
        })
    }
}

/// Starts a search in slices.
/// cbindgen:ptrs-as-arrays=[[grid; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_search_load(search: *mut pg_search, grid: *const u8) -> pg_status {
    unsafe {
        report_load(search, || {
            let grid = read_grid(grid)?;
            renew(search)?.load(&grid);
            Ok(())
        })
    }
}

/// Does at most `budget` units of work. Gives `PG_OK` with the next solution, `PG_PENDING`, or
/// `PG_DONE` when there are no more.
/// cbindgen:ptrs-as-arrays=[[solution; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_search_step(
    search: *mut pg_search,
    budget: u32,
    solution: *mut u8,
) -> pg_status {
    report(|| unsafe {
        CellBytes::at(solution)?.write_grid(&found(value_mut(search)?.step(budget))?)
    })
}

/// The searched grid as a puzzle, if it has exactly one solution. Gives `PG_PENDING` until the
/// search has come to its end or to a second solution.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_search_puzzle(
    search: *const pg_search,
    puzzle: *mut pg_puzzle,
) -> pg_status {
    unsafe {
        report_load(puzzle, || {
            check_place(puzzle)?;
            store(puzzle, &value(search)?.puzzle().ok_or(PG_PENDING)??)
        })
    }
}

fn next_solution(search: &mut Search) -> Option<Grid> {
    loop {
        match search.step(u32::MAX) {
            Step::Pending => {}
            step => return found(step).ok(),
        }
    }
}
