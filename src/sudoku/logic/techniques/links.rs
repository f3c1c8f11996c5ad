//! Chains of strong links on one digit, from the skyscraper up.
//!
//! ```text
//! end ═══ pivot ─── pivot ═══ end
//!    link      bridge    link
//! ```
//!
//! A *link* is a unit that has the digit at one of two ends. A *bridge* is a unit with room for it
//! only once, so one outer end holds it, and no cell that sees both can. An end is one cell, or a
//! *group* that a box shares with a line.

use heapless::Vec;

use super::cursor::{Cursor, Found};
use super::deduction::{Deduction, Effect, Form};
use crate::sudoku::logic::board::{Candidates, UnitSet, tight};
use crate::sudoku::logic::scale::Technique::{self, *};
use crate::sudoku::values::UnitKind::{Box, Column, Row};
use crate::sudoku::values::{CellSet, Digit, Unit};

/// A line has at most one link. A box has two only if its places lie in two rows and two columns,
/// and it can make no use of a third. Few boards come near this.
const MOST_LINKS: usize = 36;

/// The thirds of a unit: a line's segments or a box's rows, and then a box's columns.
const THIRDS: [u16; 6] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444];

/// A digit's links. A piece of a path is twice a link's index, plus the end that it enters by.
struct Links {
    digit: Digit,
    open: CellSet,
    units: Vec<Unit, MOST_LINKS, u8>,
    /// For each link, and each of its ends, the units that hold all of that end.
    ends: Vec<[UnitSet; 2], MOST_LINKS, u8>,
}

pub(super) fn find(board: &Candidates, cursor: &mut Cursor, name: Technique, size: u8) -> Found {
    let digit = cursor.digit()?;
    let mut links = Links {
        digit,
        open: board.open(digit),
        units: Vec::new(),
        ends: Vec::new(),
    };
    Unit::ALL.iter().for_each(|&unit| links.add(unit));
    let is_whole = |path: &[u8]| path.len() == usize::from(size);
    cursor.explore(
        &|path, from| (!is_whole(path)).then(|| links.next_piece(path, from))?,
        &|cursor| is_whole(&cursor.path).then(|| links.judge(cursor, name))?,
    )
}

impl Links {
    fn add(&mut self, unit: Unit) {
        let places = unit.positions(self.open);
        match tight::count(places) {
            0 | 1 => {}
            2 => self.push(
                unit,
                [places & (places - 1), places & places.wrapping_neg()],
            ),
            _ => {
                let count = if unit.kind() == Box { THIRDS.len() } else { 3 };
                let mut parts = THIRDS.iter().take(count).map(|third| third & places);
                while let Some(first) = parts.next() {
                    for second in parts.clone() {
                        if first | second == places && first != places && second != places {
                            self.push(unit, [first, second]);
                        }
                    }
                }
            }
        }
    }

    fn push(&mut self, unit: Unit, [first, second]: [u16; 2]) {
        let holders = |end| UnitSet::holding(unit.cells_at(end));
        let ends = [holders(first), holders(second)];
        let is_new = self.ends.last() != Some(&ends) || self.units.last() != Some(&unit);
        if is_new && self.units.push(unit).is_ok() {
            self.ends.push(ends).ok();
        }
    }

    /// A piece's unit, and the holders of the ends by which it is entered and left.
    fn piece(&self, piece: u8) -> Option<(Unit, UnitSet, UnitSet)> {
        let index = usize::from(piece / 2);
        let (&unit, &[first, second]) = (self.units.get(index)?, self.ends.get(index)?);
        Some(match piece % 2 {
            0 => (unit, first, second),
            _ => (unit, second, first),
        })
    }

    /// The next link that a bridge leads to, and that shares no place with those of `path`.
    fn next_piece(&self, path: &[u8], mut next: u8) -> Option<u8> {
        let (mut used, mut bridges) = (CellSet::EMPTY, UnitSet::ALL);
        for &piece in path {
            let (unit, _, exit) = self.piece(piece)?;
            (used, bridges) = (used | unit.cells(), exit);
        }
        loop {
            let (unit, entry, _) = self.piece(next)?;
            if entry & bridges != UnitSet::EMPTY && (unit.cells() & used & self.open).is_empty() {
                return Some(next);
            }
            next += 1;
        }
    }

    fn judge(&self, cursor: &mut Cursor, name: Technique) -> Found {
        let (&first, &last) = (cursor.path.first()?, cursor.path.last()?);
        // The same chain is met from its other end too.
        (first < last).then_some(())?;
        let (start, finish) = (self.piece(first)?.1, self.piece(last)?.2);
        let seers = self.open & start.cells() & finish.cells();
        seers.first()?;

        let [mut base, mut cover, mut bridges] = [UnitSet::EMPTY; 3];
        for &piece in &cursor.path {
            let (unit, entry, exit) = self.piece(piece)?;
            base = base | unit.into();
            cover = cover
                | (entry & bridges)
                    .last()
                    .map_or(UnitSet::EMPTY, UnitSet::from);
            bridges = exit;
        }
        let cells = self.open & base.cells();
        (seers - cells).first()?;

        let is_grouped = cells.len() > 2 * cursor.path.len();
        let (has_box, is_crossed) = (base.has(Box), base.has(Row) && base.has(Column));
        let (name, tenths) = match name {
            Skyscraper if is_grouped => (GroupedTurbotFish, 0),
            Skyscraper if has_box => (TurbotFish, 0),
            Skyscraper if is_crossed => (TwoStringKite, 0),
            _ if is_grouped => (name, 3),
            _ => (name, u8::from(has_box) + u8::from(is_crossed)),
        };
        cursor.wants(name, tenths).then_some(())?;

        let digits = self.digit.into();
        let effect = Effect::Remove(seers - cells, digits);
        cursor.offer(Deduction {
            rating: name.rating().plus(tenths),
            pivot: cells,
            ends: (self.open & (start.crossing() | finish.crossing()), digits),
            base,
            cover,
            ..Deduction::new(name, Form::Links, (cells, digits), effect)
        })
    }
}
