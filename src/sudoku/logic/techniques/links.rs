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
use super::scan::{Found, Scan};
use crate::sudoku::logic::board::{Candidates, UnitSet, spread, tight};
use crate::sudoku::logic::hint::{Form, Role};
use crate::sudoku::logic::scale::Technique::*;
use crate::sudoku::values::UnitKind::{Box, Column, Row};
use crate::sudoku::values::{Cell, CellSet, Digit, Unit, bits};

/// One for each line, and two for each box. A board with more is far too open for any to matter.
const MOST_LINKS: usize = 36;

const PATHS_IN_A_SLICE: u8 = 20;

/// The thirds of a unit: a line's segments or a box's rows, and then a box's columns.
const THIRDS: [u16; 6] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444];

/// Two cells of a group, or one cell twice.
#[derive(Clone, Copy, PartialEq)]
struct End(Cell, Cell);

impl End {
    /// The units that hold all of it.
    #[inline(always)]
    fn units(self) -> UnitSet {
        UnitSet::around(self.0) & UnitSet::around(self.1)
    }
}

/// A link, as a chain passes through it.
#[derive(Clone, Copy, PartialEq)]
struct Link {
    unit: Unit,
    entry: End,
    exit: End,
}

/// A digit's links. A piece of a path is twice a link's index, plus 1 if it is passed backwards.
struct Links<'a> {
    board: &'a Candidates,
    digit: Digit,
    size: usize,
    /// The places that a chain could remove.
    doubted: CellSet,
    all: Vec<Link, MOST_LINKS, u8>,
}

pub(super) fn find(scan: &mut Scan<'_>) -> Found {
    let digit = scan
        .digit()
        .filter(|&digit| !scan.cursor.settled.contains(digit))?;
    if !scan.cursor.is_midway {
        scan.cursor.doubted = spread::doubted(scan.board.open(digit));
        if scan.cursor.doubted.is_empty() {
            scan.cursor.settled.insert(digit);
            return None;
        }
    }
    walk(scan)
}

// Out of line, its links do not lie under the spreads' stack.
#[inline(never)]
fn walk(scan: &mut Scan<'_>) -> Found {
    let mut links = Links {
        board: scan.board,
        digit: scan.digit()?,
        size: scan.size.into(),
        doubted: scan.cursor.doubted,
        all: Vec::new(),
    };
    Unit::ALL.iter().for_each(|&unit| links.add(unit));
    // The spreads have taken most of the first slice.
    let is_first_slice = !scan.cursor.is_midway;
    scan.explore(
        if is_first_slice { 1 } else { PATHS_IN_A_SLICE },
        &|path, from| links.next_piece(path, from),
        |scan| (scan.cursor.path.len() == links.size).then(|| links.judge(scan))?,
    )
}

impl Links<'_> {
    fn open(&self) -> CellSet {
        self.board.open(self.digit)
    }

    // Out of line, here and below, its locals do not lie under the walk's stack.
    #[inline(never)]
    fn add(&mut self, unit: Unit) {
        let places = unit.positions(self.open());
        match tight::count(places) {
            0 | 1 => {}
            2 => self.push(unit, places & (places - 1), places & places.wrapping_neg()),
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

    fn push(&mut self, unit: Unit, entry: u16, exit: u16) {
        let end = |positions: u16| {
            let (first, rest) = (bits::lowest(positions.into()), positions & (positions - 1));
            let second = if rest == 0 {
                first
            } else {
                bits::lowest(rest.into())
            };
            Some(End(unit.cell_at(first)?, unit.cell_at(second)?))
        };
        if let (Some(entry), Some(exit)) = (end(entry), end(exit))
            && self.all.last() != Some(&Link { unit, entry, exit })
        {
            self.all.push(Link { unit, entry, exit }).ok();
        }
    }

    fn piece(&self, piece: u8) -> Option<Link> {
        let mut link = *self.all.get(usize::from(piece / 2))?;
        if piece % 2 == 1 {
            (link.entry, link.exit) = (link.exit, link.entry);
        }
        Some(link)
    }

    /// The next link that a bridge leads to, and that shares no place with those of `path`.
    fn next_piece(&self, path: &[u8], mut from: u8) -> Option<u8> {
        (path.len() < self.size).then_some(())?;
        let (mut used, mut bridges, mut goals) = (CellSet::EMPTY, UnitSet::ALL, UnitSet::ALL);
        if path.is_empty() {
            bridges = UnitSet::touching(self.doubted);
        }
        for &piece in path {
            let link = self.piece(piece)?;
            (used, bridges) = (used | link.unit.cells(), link.exit.units());
        }
        if let Some(&first) = path.first().filter(|_| path.len() + 1 == self.size) {
            // The last link must end in sight of a cell that sees the start. The same chain is met
            // from its other end too, so one order is enough.
            let seers = (self.doubted & self.piece(first)?.entry.units().cells()) - used;
            (goals, from) = (UnitSet::touching(seers), from.max(first));
        }
        used = used & self.open();
        let links = self.all.iter().zip(0_u8..).skip(usize::from(from / 2));
        for (link, index) in links {
            let (one, other) = (link.entry.units(), link.exit.units());
            let leads_on =
                |entry: UnitSet, exit: UnitSet| entry.meets(bridges) && exit.meets(goals);
            let is_forwards = 2 * index >= from && leads_on(one, other);
            if (is_forwards || leads_on(other, one)) && (link.unit.cells() & used).is_empty() {
                return Some(2 * index + u8::from(!is_forwards));
            }
        }
        None
    }

    #[inline(never)]
    fn judge(&self, scan: &mut Scan<'_>) -> Found {
        let start = self.piece(*scan.cursor.path.first()?)?.entry.units();
        let [mut base, mut cover, mut finish] = [UnitSet::EMPTY; 3];
        for &piece in &scan.cursor.path {
            let link = self.piece(piece)?;
            base = base | link.unit.into();
            cover = cover | (link.entry.units() & finish).last_only();
            finish = link.exit.units();
        }
        let cells = self.open() & base.cells();
        let losers = (self.open() & start.cells() & finish.cells()) - cells;
        (!losers.is_empty()).then_some(())?;

        let is_grouped = cells.len() > 2 * self.size;
        let (has_box, is_crossed) = (base.has(Box), base.has(Row) && base.has(Column));
        let name = scan.technique;
        let rated = match name {
            Skyscraper if is_grouped => (GroupedTurbotFish, 0),
            Skyscraper if has_box => (TurbotFish, 0),
            Skyscraper if is_crossed => (TwoStringKite, 0),
            _ if is_grouped => (name, 3),
            _ => (name, u8::from(has_box) + u8::from(is_crossed)),
        };
        // With just two places in its box, it is an empty rectangle only for want of a turbot fish.
        let is_rectangle = (is_grouped || !scan.wanted.contains(TurbotFish))
            && scan.wanted.contains(EmptyRectangle)
            && self.is_empty_rectangle(&scan.cursor.path, &losers);
        let (rated, form) = match is_rectangle {
            true => ((EmptyRectangle, 0), Form::EmptyRectangle),
            false => (rated, Form::Links),
        };
        let digits = self.digit.into();
        let effect = Effect::Remove(losers, digits);
        scan.offer_as(rated, form, &(cells, digits), &effect)?;
        scan.cast(Role::Pivot, &cells, digits);
        let ends = cells & (start.crossing() | finish.crossing());
        scan.cast(Role::End, &ends, digits);
        (scan.hint.base, scan.hint.cover) = (base, cover);
        Some(())
    }

    /// Whether `path` is a box and a line with two places, and the box's outer end lies with the
    /// `losers` in a parallel line. The links are listed from the boxes, so a box comes first.
    #[inline(never)]
    fn is_empty_rectangle(&self, path: &[u8], losers: &CellSet) -> bool {
        let &[first, second] = path else {
            return false;
        };
        (self.piece(first).zip(self.piece(second))).is_some_and(|(block, line)| {
            let parallel = block.entry.units() & UnitSet::holding(*losers);
            block.unit.kind() == Box
                && line.unit.kind() != Box
                && (line.entry.0, line.exit.0) == (line.entry.1, line.exit.1)
                && parallel.has(line.unit.kind())
        })
    }
}
