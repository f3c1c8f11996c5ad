use core::ops::{BitAnd, BitOr, BitXor};

use crate::sudoku::values::bits::by_three;
use crate::sudoku::values::{Cell, CellSet, Unit, UnitKind, bits};

/// A set of units, with one bit for each of [`Unit::ALL`]. As an iterator, it gives them up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct UnitSet(u32);

impl UnitSet {
    pub(crate) const EMPTY: Self = Self(0);
    pub(crate) const ALL: Self = Self((1 << Unit::ALL.len()) - 1);

    /// The units of a kind whose indices are the bits of `indices`.
    pub(crate) const fn of(kind: UnitKind, indices: u16) -> Self {
        Self((indices as u32) << (9 * kind as u32))
    }

    /// The three units of `cell`.
    #[cfg_attr(not(target_has_atomic = "32"), inline(never))]
    pub(crate) fn around(cell: Cell) -> Self {
        // The smallest chips need the table's room more than its speed.
        match cfg!(target_has_atomic = "32") {
            true => AROUND[cell.index()],
            false => Self::of_cell(cell),
        }
    }

    const fn of_cell(cell: Cell) -> Self {
        let (row, column) = (cell.row(), cell.column());
        let block = by_three(row).0 * 3 + by_three(column).0;
        Self(1 << block | 1 << (9 + row) | 1 << (18 + column))
    }

    /// A bit for each kind of unit in it.
    pub(crate) fn kinds(self) -> u8 {
        let has = |kind: UnitKind| u8::from(self.has(kind)) << kind as u8;
        has(UnitKind::Box) | has(UnitKind::Row) | has(UnitKind::Column)
    }

    /// Those of its units that are of these [`kinds`](Self::kinds).
    pub(crate) const fn only(self, kinds: u8) -> Self {
        let kinds = kinds as u32;
        Self(self.0 & (((kinds | kinds << 8 | kinds << 16) & 0o001_001_001) * 0o777))
    }

    /// The units that hold any of `cells`.
    pub(crate) fn touching(cells: CellSet) -> Self {
        (cells.iter()).fold(Self::EMPTY, |units, cell| units | Self::around(cell))
    }

    /// The units that hold all of `cells`.
    pub(crate) fn holding(cells: CellSet) -> Self {
        (cells.iter()).fold(Self::ALL, |units, cell| units & Self::around(cell))
    }

    pub(crate) fn has(self, kind: UnitKind) -> bool {
        self.meets(Self::of(kind, 0x1ff))
    }

    pub(crate) const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Just the last unit, which is a line if there is one.
    pub(crate) fn last_only(self) -> Self {
        self.last().map_or(Self::EMPTY, Self::from)
    }

    /// Takes out the first unit, and gives its place in [`Unit::ALL`].
    pub(crate) fn pop_index(&mut self) -> Option<usize> {
        let index = bits::lowest(core::num::NonZero::new(self.0)?.get());
        self.0 &= self.0 - 1;
        Some(index)
    }

    /// The cells in any of the units.
    pub(crate) fn cells(mut self) -> CellSet {
        let mut cells = CellSet::EMPTY;
        while let Some(&more) = self.pop_index().and_then(|at| Unit::CELLS.get(at)) {
            cells = cells | more;
        }
        cells
    }

    /// The cells in all of the units.
    pub(crate) fn crossing(self) -> CellSet {
        self.fold(CellSet::ALL, |cells, unit| cells & unit.cells())
    }
}

static AROUND: [UnitSet; Cell::COUNT] = {
    let mut table = [UnitSet::EMPTY; Cell::COUNT];
    let mut next = 0;
    while next < Cell::COUNT {
        table[next] = UnitSet::of_cell(Cell::at(next));
        next += 1;
    }
    table
};

impl Iterator for UnitSet {
    type Item = Unit;

    fn next(&mut self) -> Option<Unit> {
        Unit::ALL.get(self.pop_index()?).copied()
    }
}

impl BitOr for UnitSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for UnitSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitXor for UnitSet {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl From<Unit> for UnitSet {
    fn from(unit: Unit) -> Self {
        Self::of(unit.kind(), 1 << unit.index())
    }
}
