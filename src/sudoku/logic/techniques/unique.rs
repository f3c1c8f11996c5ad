//! Unique rectangles and loops, and the bivalue universal grave: the patterns that are `deadly`.

use super::deadly::Deadly;
use super::scan::{Found, MOST_PIECES, Scan};
use crate::sudoku::logic::board::tight;
use crate::sudoku::logic::board::{Candidates, UnitSet};
use crate::sudoku::logic::scale::Technique::*;
use crate::sudoku::values::{Cell, CellSet, Digit, DigitSet, Unit};

const PATHS_IN_A_SLICE: u8 = 8;

/// Cells that take two digits by turns. They are deadly once every unit has both or neither.
struct Loop {
    cells: CellSet,
    /// The units that have the first digit, and the second.
    units: [UnitSet; 2],
}

impl Loop {
    /// A piece of a path is a cell's index. It brings the first open unit the digit that it lacks.
    fn along(start: Cell, path: &[u8]) -> Option<Self> {
        let mut cells = CellSet::from(start);
        let [mut first, mut second] = [UnitSet::around(start), UnitSet::EMPTY];
        for &piece in path {
            let cell = Cell::from_index(piece.into())?;
            cells.insert(cell);
            match first & (first ^ second).next()?.into() {
                UnitSet::EMPTY => first = first | UnitSet::around(cell),
                _ => second = second | UnitSet::around(cell),
            }
        }
        let units = [first, second];
        Some(Self { cells, units })
    }

    /// The cells of the first open unit that can take the digit that it lacks, among `options`.
    fn choices(&self, options: CellSet) -> Option<impl Iterator<Item = Cell>> {
        let [first, second] = self.units;
        let open = (first ^ second).next()?;
        let taken = match first & open.into() {
            UnitSet::EMPTY => first,
            _ => second,
        };
        let cells = ((open.cells() & options) - self.cells).iter();
        Some(cells.filter(move |&cell| UnitSet::around(cell) & taken == UnitSet::EMPTY))
    }
}

/// The loops whose first floor cell is `start`.
struct Loops<'a> {
    board: &'a Candidates,
    start: Cell,
    digits: DigitSet,
    /// The cells with two candidates, and with three.
    pairs: CellSet,
    triples: CellSet,
    /// The cells that can take part.
    options: CellSet,
}

/// Unique rectangles and loops whose first floor cell is the next one from the scan's part on.
pub(super) fn loops(scan: &mut Scan<'_>) -> Found {
    let loops = &Loops::new(scan.board, &mut scan.cursor.part);
    let loops = loops.as_ref()?;
    scan.explore(
        PATHS_IN_A_SLICE,
        &|path, from| loops.next_piece(path, from),
        |scan| loops.deadly(&scan.cursor.path).as_ref()?.avoid(scan),
    )
}

impl<'a> Loops<'a> {
    // Out of line, here and below, its locals do not lie under those of the ways out.
    #[inline(never)]
    fn new(board: &'a Candidates, part: &mut u8) -> Option<Self> {
        let (pairs, triples) = (board.with_exactly(2), board.with_exactly(3));
        let from = core::mem::replace(part, Cell::COUNT as u8);
        let start = pairs.iter().find(|cell| cell.index() >= from.into())?;
        *part = start.index() as u8;
        let digits = board.get(start);
        let mut options =
            (digits.iter()).fold(CellSet::ALL, |cells, digit| cells & board.open(digit));
        for earlier in (options & pairs).iter().take_while(|&cell| cell <= start) {
            options.remove(earlier);
        }
        // Three roof cells have to share one extra digit.
        if (options & pairs).is_empty() {
            options = options & triples;
        }
        Some(Self {
            board,
            start,
            digits,
            pairs,
            triples,
            options,
        })
    }

    fn extras(&self, roof: CellSet) -> DigitSet {
        self.board.digits_in(roof) - self.digits
    }

    fn has_a_type(&self, roof: CellSet) -> bool {
        match roof.len() {
            ..2 => true,
            2 if UnitSet::holding(roof) != UnitSet::EMPTY => true,
            _ => (roof - self.triples).is_empty() && self.extras(roof).sole_digit().is_some(),
        }
    }

    fn next_piece(&self, path: &[u8], from: u8) -> Option<u8> {
        let so_far = Loop::along(self.start, path).filter(|_| path.len() + 1 < MOST_PIECES)?;
        let roof = |cell: Cell| (so_far.cells | cell.into()) - self.pairs;
        let fits = |&cell: &Cell| cell.index() >= from.into() && self.has_a_type(roof(cell));
        Some(so_far.choices(self.options)?.find(fits)?.index() as u8)
    }

    #[inline(never)]
    fn deadly(&self, path: &[u8]) -> Option<Deadly> {
        let (name, tenths) = match path.len() + 1 {
            4 => (UniqueRectangle, 0),
            6 => (UniqueLoop, 0),
            8 => (UniqueLoop, 1),
            _ => return None,
        };
        let Loop { cells, units } = Loop::along(self.start, path)?;
        let roof = cells - self.pairs;
        (units[0] == units[1]).then(|| Deadly {
            name,
            tenths,
            pattern: (cells, self.digits),
            roof,
            extras: self.extras(roof),
        })
    }
}

/// The whole board is deadly if each cell has two candidates, and each digit two places in a unit.
pub(super) fn grave(scan: &mut Scan<'_>) -> Found {
    let (board, name) = (scan.board, scan.technique);
    let roof = board.blank() - board.with_exactly(2);
    let (mut extras, mut once, mut twice) = (DigitSet::EMPTY, CellSet::EMPTY, CellSet::EMPTY);
    for &digit in &Digit::ALL {
        // A unit with too many places tells which is extra, if only one is on the roof.
        let mut kept = board.open(digit);
        let is_uneven = |kept, unit: &Unit| !matches!(tight::count(unit.positions(kept)), 0 | 2);
        for unit in &Unit::ALL {
            if is_uneven(board.open(digit), unit)
                && let Some(extra) = (board.open(digit) & unit.cells() & roof).sole_cell()
            {
                kept.remove(extra);
                extras.insert(digit);
            }
        }
        if Unit::ALL.iter().any(|unit| is_uneven(kept, unit)) || !(twice & kept).is_empty() {
            return None;
        }
        (once, twice) = (once | kept, twice | once & kept);
    }
    (twice == board.blank()).then_some(())?;
    let deadly = Deadly {
        name,
        tenths: 0,
        pattern: (roof, board.digits_in(roof)),
        roof,
        extras,
    };
    deadly.avoid(scan)
}
