//! Units and peers, against arithmetic on rows and columns.

use pocketgrid::sudoku::{Cell, Unit, UnitKind};

const KINDS: [UnitKind; 3] = [UnitKind::Box, UnitKind::Row, UnitKind::Column];
const NAMES: [&str; 3] = ["box", "row", "column"];

/// The index of a cell's unit of each kind.
fn homes(cell: Cell) -> [u8; 3] {
    let (row, column) = (cell.row(), cell.column());
    [row / 3 * 3 + column / 3, row, column]
}

#[test]
fn there_are_nine_units_of_each_kind() {
    for (number, kind) in KINDS.into_iter().enumerate() {
        for index in 0..9 {
            let unit = Unit::new(kind, index).unwrap();
            assert_eq!((unit.kind(), unit.index()), (kind, index.into()));
            assert_eq!(unit.to_string(), format!("{} {}", NAMES[number], index + 1));
            let cells = Cell::all().filter(|&cell| homes(cell)[number] == index);
            assert!(unit.cells().iter().eq(cells));
        }
        assert!((9..=255).all(|index| Unit::new(kind, index).is_none()));
    }
}

#[test]
fn a_cell_knows_its_units_and_its_peers() {
    for cell in Cell::all() {
        let units = [0, 1, 2].map(|number| Unit::new(KINDS[number], homes(cell)[number]));
        assert_eq!(cell.units().map(Some), units);

        let shares_one = |other| (0..3).any(|number| homes(cell)[number] == homes(other)[number]);
        let peers = Cell::all().filter(|&other| other != cell && shares_one(other));
        assert!(cell.peers().iter().eq(peers));
        assert_eq!(cell.peers().len(), 20);
    }
}
