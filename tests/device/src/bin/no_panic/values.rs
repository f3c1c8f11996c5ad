//! What a screen asks of cells, units and sets.

use core::hint::black_box;

use pocketgrid::sudoku::{Cell, CellSet, Digit, DigitSet, Grade, Grid, Unit, UnitKind};
use pocketgrid_device::{any, keep};

pub fn run() {
    if let Some(cell) = black_box(Cell::from_index(any())) {
        keep((cell.peers(), cell.units()));
    }
    keep(Unit::new(black_box(UnitKind::Row), any()));
    keep(any::<Grid>().places(black_box(Digit::ALL[0])));
    keep((any::<CellSet>().iter(), any::<DigitSet>().iter()));
    keep((any::<DigitSet>().bits(), DigitSet::from_bits(any())));
    keep(black_box(Grade::Easy).name());
}
