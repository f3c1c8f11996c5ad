//! Cells and units, as a screen needs them.

use pocketgrid::sudoku::{CellSet, Unit, UnitKind};

use crate::arguments::{CellBytes, cell, digit_or_blank, numbered, output, read_grid, saturated};
use crate::status::pg_status::{self, PG_ERROR_OFF_BOARD};
use crate::status::report;

use pg_unit_kind::*;

/// Whether a unit is a box, a row or a column.
#[derive(Clone, Copy)]
#[repr(u8)]
pub enum pg_unit_kind {
    PG_BOX,
    PG_ROW,
    PG_COLUMN,
}

/// Nine cells that must hold every digit once.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct pg_unit {
    pub kind: pg_unit_kind,
    /// From 0 to 8. Boxes count row by row.
    pub index: u8,
}

impl From<Unit> for pg_unit {
    fn from(unit: Unit) -> Self {
        let kind = match unit.kind() {
            UnitKind::Box => PG_BOX,
            UnitKind::Row => PG_ROW,
            UnitKind::Column => PG_COLUMN,
        };
        let index = unit.index() as u8;
        Self { kind, index }
    }
}

/// Writes 1 for each of the 20 other cells that share a unit with this one, and 0 for the rest.
/// cbindgen:ptrs-as-arrays=[[cells; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_cell_peers(row: u32, column: u32, cells: *mut u8) -> pg_status {
    report(|| unsafe { CellBytes::at(cells) }?.write_flags(cell(row, column)?.peers()))
}

/// A cell's box, row and column, in that order.
/// cbindgen:ptrs-as-arrays=[[units; 3]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_cell_units(row: u32, column: u32, units: *mut pg_unit) -> pg_status {
    report(|| {
        let units = unsafe { output(units.cast::<[pg_unit; 3]>()) }?;
        units.write(cell(row, column)?.units().map(pg_unit::from));
        Ok(())
    })
}

/// Writes 1 for each cell of the unit with this `pg_unit_kind` and index, and 0 for the rest.
/// cbindgen:ptrs-as-arrays=[[cells; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_unit_cells(kind: u32, index: u32, cells: *mut u8) -> pg_status {
    report(|| {
        let kind = numbered(kind, &[UnitKind::Box, UnitKind::Row, UnitKind::Column])?;
        let unit = Unit::new(kind, saturated(index)).ok_or(PG_ERROR_OFF_BOARD)?;
        unsafe { CellBytes::at(cells) }?.write_flags(unit.cells())
    })
}

/// Writes 1 for each cell that holds `digit`, or that is blank for 0, and 0 for the rest.
/// cbindgen:ptrs-as-arrays=[[grid; 81], [cells; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_sudoku_places(
    grid: *const u8,
    digit: u32,
    cells: *mut u8,
) -> pg_status {
    report(|| {
        let (grid, cells) = unsafe { (read_grid(grid)?, CellBytes::at(cells)?) };
        cells.write_flags(match digit_or_blank(digit)? {
            Some(digit) => grid.places(digit),
            None => CellSet::ALL - grid.filled(),
        })
    })
}
