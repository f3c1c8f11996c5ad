use crate::sudoku::values::{Cell, CellSet};

/// The pattern that a new puzzle's clues make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Symmetry {
    /// Clues may stand anywhere.
    #[default]
    None,
    /// The same cells hold clues when the grid is turned upside down, as in newspapers.
    HalfTurn,
}

impl Symmetry {
    /// `cell` and the cells that are clues whenever it is one.
    pub(super) fn orbit(self, cell: Cell) -> CellSet {
        let image = match self {
            Self::None => cell,
            Self::HalfTurn => Cell::at(Cell::COUNT - 1 - cell.index()),
        };
        CellSet::from(cell) | image.into()
    }
}
