//! The sudoku values and the search.

use core::hint::black_box;

use pocketgrid::sudoku::{Cell, CellSet, Digit, DigitSet, Error, Grid, Puzzle, Search};
use pocketgrid_device::{any, keep, show};

pub fn run() {
    if let (Some(cell), Some(digit)) = (Cell::new(any(), any()), Digit::new(any())) {
        values(black_box(cell), black_box(digit));
        cell_sets(black_box(cell));
        digit_sets(black_box(digit));
    }
    keep(any::<&str>().parse::<Grid>());
    keep(Grid::from_rows(&any()));
    solving(any());

    let error = black_box(Error::NoSolution);
    show(error);
    if let Error::Clash { unit, .. } = error {
        keep((unit.kind(), unit.index(), unit.cells()));
        show(unit);
    }
}

fn values(cell: Cell, digit: Digit) {
    Cell::all().for_each(keep);
    keep((cell.row(), cell.column(), cell.index(), digit.get()));
    show(cell);
    show(digit);

    let mut grid: Grid = any();
    grid.set(cell, any());
    keep((grid.get(cell), grid.to_rows(), grid.filled(), grid.check()));
    show(grid);
}

fn cell_sets(cell: Cell) {
    let mut cells: CellSet = any();
    cells.insert(cell);
    cells.remove(black_box(cell));
    keep((cells.contains(cell), cells.len(), cells.is_empty()));
    keep((cells | any(), cells & any(), cells - cell.into()));
    keep(cells.into_iter().map(black_box).collect::<CellSet>());
}

fn digit_sets(digit: Digit) {
    let mut digits: DigitSet = any();
    digits.insert(digit);
    digits.remove(black_box(digit));
    keep((digits.contains(digit), digits.len(), digits.is_empty()));
    keep((digits | any(), digits & any(), digits - digit.into()));
    keep(digits.into_iter().map(black_box).collect::<DigitSet>());
}

fn solving(mut grid: Grid) {
    keep((grid.solve(), grid.count_solutions(any())));
    grid.solutions().for_each(keep);
    keep(grid.solve_in_place());
    if let Ok(puzzle) = black_box(Puzzle::new(&grid)) {
        keep((puzzle.givens(), puzzle.solution()));
        show(puzzle);
    }

    let mut search = Search::new();
    black_box(&mut search).load(&grid);
    keep(black_box(&mut search).step(any()));
    keep(black_box(&search).puzzle());
}
