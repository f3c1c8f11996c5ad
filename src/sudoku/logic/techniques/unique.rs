//! Techniques that count on the puzzle having one solution.
//!
//! A pattern is *deadly* if its digits could swap, as in this rectangle in two boxes. So one of its
//! *roof* cells must take an *extra* digit.
//!
//! ```text
//! floor   12     12
//! roof    12…    12…
//! ```

use super::cursor::{Cursor, Found, MOST_PIECES};
use super::deduction::{Deduction, Effect, Form};
use crate::sudoku::logic::board::tight::{self, TightGroups};
use crate::sudoku::logic::board::{Candidates, UnitSet};
use crate::sudoku::logic::scale::Technique::{self, *};
use crate::sudoku::values::{Cell, CellSet, Digit, DigitSet, Unit};

struct Deadly {
    name: Technique,
    /// What its size adds to the rating.
    tenths: u8,
    pattern: (CellSet, DigitSet),
    roof: CellSet,
    extras: DigitSet,
}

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

/// Unique rectangles and loops whose first floor cell is the cursor's.
pub(super) fn loops(board: &Candidates, cursor: &mut Cursor, _: Technique, _: u8) -> Found {
    let start = cursor.cell().filter(|&cell| board.blank().contains(cell))?;
    let digits = Some(board.get(start)).filter(|digits| tight::count(digits.bits()) == 2)?;
    let [_, pairs, triples] = board.by_count();
    let mut options = (digits.iter()).fold(CellSet::ALL, |cells, digit| cells & board.open(digit));
    for earlier in (options & pairs).iter().take_while(|&cell| cell <= start) {
        options.remove(earlier);
    }
    // Three roof cells have to share one extra digit.
    if (options & pairs).is_empty() {
        options = options & triples;
    }
    let extras = |roof| board.digits_in(roof) - digits;
    let has_a_type = |roof: CellSet| match roof.len() {
        ..2 => true,
        2 if UnitSet::holding(roof) != UnitSet::EMPTY => true,
        _ => (roof - triples).is_empty() && extras(roof).sole_digit().is_some(),
    };
    cursor.explore(
        &|path, from| {
            let so_far = Loop::along(start, path).filter(|_| path.len() + 1 < MOST_PIECES)?;
            let fits = |cell: &Cell| {
                cell.index() >= from.into() && has_a_type((so_far.cells | (*cell).into()) - pairs)
            };
            Some(so_far.choices(options)?.find(fits)?.index() as u8)
        },
        &|cursor| {
            let (name, tenths) = match cursor.path.len() + 1 {
                4 => (UniqueRectangle, 0),
                6 => (UniqueLoop, 0),
                8 => (UniqueLoop, 1),
                _ => return None,
            };
            let Loop { cells, units } = Loop::along(start, &cursor.path)?;
            (units[0] == units[1]).then_some(())?;
            let deadly = Deadly {
                name,
                tenths,
                pattern: (cells, digits),
                roof: cells - pairs,
                extras: extras(cells - pairs),
            };
            deadly.avoid(board, cursor)
        },
    )
}

/// The whole board is deadly if each cell has two candidates, and each digit two places in a unit.
pub(super) fn grave(board: &Candidates, cursor: &mut Cursor, name: Technique, _: u8) -> Found {
    let [_, pairs, _] = board.by_count();
    let roof = board.blank() - pairs;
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
    deadly.avoid(board, cursor)
}

impl Deadly {
    /// What a subset of `digits`, in a unit with so many `blanks`, adds to the rating.
    fn subset_tenths(&self, digits: DigitSet, blanks: u8) -> u8 {
        let size = tight::count(digits.bits());
        if self.name == BivalueUniversalGrave {
            return size;
        }
        // Without the pattern's two digits, the rest of the unit is a hidden subset that has them.
        let has_hidden_twin = (digits & self.pattern.1).is_empty();
        let hidden = if has_hidden_twin {
            blanks - size - 2
        } else {
            size
        };
        (size - 1).min(hidden).min(2)
    }

    /// What follows from the roof having to take an extra digit.
    fn avoid(&self, board: &Candidates, cursor: &mut Cursor) -> Found {
        let Self { roof, extras, .. } = *self;
        let is_grave = u8::from(self.name == BivalueUniversalGrave);
        let mut offer = |form, tenths: u8, effect: Effect, ends, [base, cover]: [UnitSet; 2]| {
            let tenths = self.tenths + tenths;
            let effect = effect.if_any(board)?;
            cursor.wants(self.name, tenths).then_some(())?;
            cursor.offer(Deduction {
                rating: self.name.rating().plus(tenths),
                pivot: roof,
                ends,
                base,
                cover,
                ..Deduction::new(self.name, form, self.pattern, effect)
            })
        };
        let no_units = [UnitSet::EMPTY; 2];
        let others = DigitSet::ALL - extras;

        if roof.len() < 2 {
            let effect = Effect::Remove(roof, others);
            return offer(Form::OneWayOut, 0, effect, (roof, extras), no_units);
        }
        if extras.sole_digit().is_some() {
            let (effect, ends) = (Effect::Claim(roof, extras), (roof, extras));
            if offer(Form::OneExtraDigit, is_grave, effect, ends, no_units).is_some() {
                return Some(());
            }
        }
        UnitSet::holding(roof).find_map(|unit| {
            let is_locked = |&digit: &Digit| board.open(digit) & unit.cells() == roof;
            let mut locked = others
                .iter()
                .filter(is_locked)
                .take_while(|_| roof.len() == 2);
            let found = locked.find_map(|digit| {
                let effect = Effect::Remove(roof, others - digit.into());
                let (ends, units) = ((roof, digit.into()), [unit.into(), UnitSet::EMPTY]);
                offer(Form::OneDigitLocked, is_grave, effect, ends, units)
            });
            found.or_else(|| {
                // The roof counts as one cell that has the extras.
                let (on_roof, mut options) = (unit.positions(roof), board.digits_of_cells(unit));
                let first = on_roof & on_roof.wrapping_neg();
                for (position, digits) in options.iter_mut().enumerate() {
                    if on_roof >> position & 1 != 0 {
                        *digits = if first == 1 << position {
                            extras.bits()
                        } else {
                            0
                        };
                    }
                }
                let blanks = tight::count(unit.positions(board.blank()));
                let groups = TightGroups::new(&options, blanks.saturating_sub(2));
                groups
                    .filter(|group| group.things & first != 0)
                    .find_map(|group| {
                        let cells = unit.cells_at(group.things) | roof;
                        let digits = DigitSet::from_low_bits(group.options);
                        let tenths = self.subset_tenths(digits, blanks);
                        let effect = Effect::Remove(unit.cells() - cells, digits);
                        let units = [UnitSet::EMPTY, unit.into()];
                        offer(Form::ExtraSubset, tenths, effect, (cells, digits), units)
                    })
            })
        })
    }
}
