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

use super::effect::Effect;
use super::scan::{Found, Rated, Scan, in_a_slice};
use crate::sudoku::logic::board::{UnitSet, spread, tight};
use crate::sudoku::logic::hint::{Form, Role};
use crate::sudoku::logic::scale::Technique::*;
use crate::sudoku::values::UnitKind::{Box, Column, Row};
use crate::sudoku::values::{Cell, CellSet, Digit, Unit};

/// One for each line, and two for each box. A board with more is far too open for any to matter.
const MOST_LINKS: usize = 36;

const PATHS_IN_A_SLICE: u8 = in_a_slice(32, 8);

/// The thirds of a unit: a line's segments or a box's rows, and then a box's columns.
const THIRDS: [u16; 6] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444];

/// A link, as a chain passes through it. Each end is the units that hold all of it, and the two
/// share only the link's own.
#[derive(Clone, Copy, PartialEq)]
struct Link {
    entry: UnitSet,
    exit: UnitSet,
}

/// An end in two bytes: one of its cells, and which kinds of that cell's units it has.
#[derive(Clone, Copy, PartialEq)]
struct End(Cell, u8);

/// A digit's links. A piece of a path is twice a link's index, plus 1 if it is passed backwards.
struct Links {
    /// The digit's places, and those of them that a chain could remove.
    open: CellSet,
    doubted: CellSet,
    size: usize,
    all: Vec<[End; 2], MOST_LINKS, u8>,
}

/// A chain that removes something, and beats the best so far.
struct Chain {
    base: UnitSet,
    cover: UnitSet,
    /// Its outer ends.
    ends: Link,
    rated: Rated,
}

pub(super) fn find(scan: &mut Scan<'_>) -> Found {
    let digit = scan
        .digit()
        .filter(|&digit| !scan.cursor.settled.contains(digit))?;
    if !scan.cursor.is_midway {
        return doubt(scan, digit);
    }
    let none = UnitSet::EMPTY;
    let ends = Link {
        entry: none,
        exit: none,
    };
    let mut chain = Chain {
        base: none,
        cover: none,
        ends,
        rated: (scan.technique, 0),
    };
    walk(scan, digit, &mut chain)?;
    chain.offer(scan, digit)
}

/// The first slice, which finds what the chains could remove.
// Out of line, here and below, only one's locals are on the stack at a time.
#[inline(never)]
fn doubt(scan: &mut Scan<'_>, digit: Digit) -> Found {
    scan.cursor.doubted = spread::doubted(scan.board.open(digit));
    match scan.cursor.doubted.is_empty() {
        true => scan.cursor.settled.insert(digit),
        false => scan.cursor.is_midway = true,
    }
    None
}

#[inline(never)]
fn walk(scan: &mut Scan<'_>, digit: Digit, chain: &mut Chain) -> Found {
    let mut links = Links {
        open: scan.board.open(digit),
        doubted: scan.cursor.doubted,
        size: scan.size.into(),
        all: Vec::new(),
    };
    Unit::ALL.iter().for_each(|&unit| links.add(unit));
    scan.explore(
        PATHS_IN_A_SLICE,
        &|path, from| links.next_piece(path, from),
        |scan| (scan.cursor.path.len() == links.size).then(|| links.judge(scan, chain))?,
    )
}

impl Link {
    fn unit(self) -> UnitSet {
        self.entry & self.exit
    }
}

impl Chain {
    #[inline(never)]
    fn offer(&self, scan: &mut Scan<'_>, digit: Digit) -> Found {
        let (open, digits) = (scan.board.open(digit), digit.into());
        let cells = open & self.base.cells();
        let form = match self.rated.0 {
            EmptyRectangle => Form::EmptyRectangle,
            _ => Form::Links,
        };
        let effect = Effect::Remove(
            (self.ends.entry.cells() & self.ends.exit.cells()) - cells,
            digits,
        );
        scan.offer_as(self.rated, form, &(cells, digits), &effect)?;
        scan.cast(Role::Pivot, &cells, digits);
        let ends = cells & (self.ends.entry.crossing() | self.ends.exit.crossing());
        scan.cast(Role::End, &ends, digits);
        (scan.hint.base, scan.hint.cover) = (self.base, self.cover);
        Some(())
    }
}

impl Links {
    #[inline(never)]
    fn add(&mut self, unit: Unit) {
        let places = unit.positions(self.open);
        match tight::count(places) {
            0 | 1 => {}
            2 => _ = self.push(unit, places & (places - 1), places & places.wrapping_neg()),
            _ => {
                let count = if unit.kind() == Box { THIRDS.len() } else { 3 };
                let mut parts = THIRDS.iter().take(count).map(|third| third & places);
                while let Some(first) = parts.next() {
                    for second in parts.clone() {
                        if first | second == places && first != places && second != places {
                            self.push(unit, first, second);
                        }
                    }
                }
            }
        }
    }

    fn push(&mut self, unit: Unit, entry: u16, exit: u16) -> Option<()> {
        let (entry, exit) = (unit.cells_at(entry), unit.cells_at(exit));
        let (near, far) = (UnitSet::holding(entry), UnitSet::holding(exit));
        // A second unit that holds both ends would only lead to a locked candidate.
        let near = near ^ (near & far) ^ unit.into();
        let link = [
            End(entry.first()?, near.kinds()),
            End(exit.first()?, far.kinds()),
        ];
        (self.all.last() != Some(&link)).then(|| self.all.push(link).ok())?
    }

    fn piece(&self, piece: u8) -> Option<Link> {
        let ends = self.all.get(usize::from(piece / 2))?;
        let units = |side: u8| {
            let End(cell, kinds) = ends[usize::from(side % 2)];
            UnitSet::around(cell).only(kinds)
        };
        Some(Link {
            entry: units(piece),
            exit: units(piece + 1),
        })
    }

    /// The next link that a bridge leads to, and that shares no place with those of `path`.
    fn next_piece(&self, path: &[u8], mut from: u8) -> Option<u8> {
        (path.len() < self.size).then_some(())?;
        let (mut base, mut bridges, mut goals) = (UnitSet::EMPTY, UnitSet::EMPTY, UnitSet::ALL);
        for &piece in path {
            let link = self.piece(piece)?;
            (base, bridges) = (base | link.unit(), link.exit ^ link.unit());
        }
        let used = self.open & base.cells();
        match path.first() {
            None => bridges = UnitSet::touching(self.doubted),
            // The last link must end in sight of a cell that sees the start. The same chain is met
            // from its other end too, so one order is enough.
            Some(&first) if path.len() + 1 == self.size => {
                let seers = (self.doubted & self.piece(first)?.entry.cells()) - used;
                (goals, from) = (UnitSet::touching(seers), from.max(first));
            }
            Some(_) => {}
        }
        loop {
            // An end's cell has all its units, and is quicker to ask.
            let mut entries = self.all.as_flattened().get(usize::from(from)..)?.iter();
            let piece = from + entries.position(|end| UnitSet::around(end.0).meets(bridges))? as u8;
            let link = self.piece(piece)?;
            if link.exit.meets(goals)
                && link.entry.meets(bridges)
                && (link.unit().cells() & used).is_empty()
            {
                return Some(piece);
            }
            from = piece + 1;
        }
    }

    #[inline(never)]
    fn judge(&self, scan: &Scan<'_>, chain: &mut Chain) -> Found {
        let mut ends = self.piece(*scan.cursor.path.first()?)?;
        let (mut base, mut cover) = (ends.unit(), UnitSet::EMPTY);
        for &piece in scan.cursor.path.iter().skip(1) {
            let link = self.piece(piece)?;
            cover = cover | (link.entry & ends.exit).last_only();
            (base, ends.exit) = (base | link.unit(), link.exit);
        }
        let cells = self.open & base.cells();
        let losers = (self.doubted & ends.entry.cells() & ends.exit.cells()) - cells;
        (!losers.is_empty()).then_some(())?;

        // A rectangle's box has its outer end in line with the loser, parallel to a line with two
        // places. The links are listed from the boxes, so a box comes first.
        let line = base.last().filter(|line| line.kind() != Box);
        let is_rectangle = self.size == 2
            && base.has(Box)
            && line.is_some_and(|line| {
                (ends.entry & UnitSet::holding(losers)).has(line.kind())
                    && tight::count(line.positions(cells)) == 2
            });
        let is_grouped = cells.len() > 2 * self.size;
        let (has_box, is_crossed) = (base.has(Box), base.has(Row) && base.has(Column));
        let (name, wanted) = (scan.technique, scan.wanted);
        let rated = match name {
            // With two places in its box, it is one only for want of a turbot fish.
            _ if is_rectangle
                && wanted.contains(EmptyRectangle)
                && (is_grouped || !wanted.contains(TurbotFish)) =>
            {
                (EmptyRectangle, 0)
            }
            Skyscraper if is_grouped => (GroupedTurbotFish, 0),
            Skyscraper if has_box => (TurbotFish, 0),
            Skyscraper if is_crossed => (TwoStringKite, 0),
            _ if is_grouped => (name, 3),
            _ => (name, u8::from(has_box) + u8::from(is_crossed)),
        };
        *chain = Chain {
            base,
            cover,
            ends,
            rated,
        };
        scan.wants(rated).then_some(())
    }
}
