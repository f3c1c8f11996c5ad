//! The order in which the techniques are tried, and the one walk that tries them.

use super::cursor::{Cursor, Found};
use super::deduction::Deduction;
use super::{fish, links, locked, singles, subsets, unique, wings};
use crate::sudoku::logic::board::Candidates;
use crate::sudoku::logic::scale::Rating;
use crate::sudoku::logic::scale::Technique::{self, *};

/// Looks in one part of the board for a deduction that changes something. It is told its rung's
/// technique and size. It may count on the lower rungs having found nothing, but only to save work:
/// it must be sound without that.
type Find = fn(&Candidates, &mut Cursor, Technique, u8) -> Found;

pub(crate) struct Rung {
    /// The simplest that its finder gives.
    technique: Technique,
    find: Find,
    /// How many cells, lines or links the pattern has.
    size: u8,
    parts: u8,
}

const fn rung(technique: Technique, find: Find, size: u8, parts: u8) -> Rung {
    Rung {
        technique,
        find,
        size,
        parts,
    }
}

const WHOLE: u8 = 1;
const BY_DIGIT: u8 = 9;
const BY_UNIT: u8 = 27;
const BY_CELL: u8 = 81;

/// What hints and grades use.
#[rustfmt::skip]
pub(crate) static PLAIN: &[Rung] = &[
    rung(LastCell,           singles::last_cell, 1, WHOLE),
    rung(HiddenSingleInBox,  singles::hidden,    1, WHOLE),
    rung(HiddenSingleInLine, singles::hidden,    1, WHOLE),
    rung(DirectPointing,     locked::find,       1, WHOLE),
    rung(DirectClaiming,     locked::find,       1, WHOLE),
    rung(DirectHiddenPair,   subsets::direct,    2, BY_UNIT),
    rung(NakedSingle,        singles::naked,     1, WHOLE),
    rung(DirectHiddenTriple, subsets::direct,    3, BY_UNIT),
    rung(Pointing,           locked::find,       1, WHOLE),
    rung(Claiming,           locked::find,       1, WHOLE),
    rung(NakedPair,          subsets::naked,     2, BY_UNIT),
    rung(XWing,              fish::find,         2, BY_DIGIT),
    rung(HiddenPair,         subsets::hidden,    2, BY_UNIT),
    rung(NakedTriple,        subsets::naked,     3, BY_UNIT),
    rung(Swordfish,          fish::find,         3, BY_DIGIT),
    rung(HiddenTriple,       subsets::hidden,    3, BY_UNIT),
    rung(Skyscraper,         links::find,        2, BY_DIGIT),
    rung(XyWing,             wings::find,        3, BY_UNIT),
    rung(UniqueRectangle,    unique::loops,      0, BY_CELL),
    rung(NakedQuad,          subsets::naked,     4, BY_UNIT),
    rung(Jellyfish,          fish::find,         4, BY_DIGIT),
    rung(HiddenQuad,         subsets::hidden,    4, BY_UNIT),
];

/// What the tutor tries next, before its chains.
#[rustfmt::skip]
pub(crate) static ADVANCED: &[Rung] = &[
    rung(ThreeStrongLinks,      links::find,   3, BY_DIGIT),
    rung(WxyzWing,              wings::find,   4, BY_UNIT),
    rung(BivalueUniversalGrave, unique::grave, 0, WHOLE),
    rung(FourStrongLinks,       links::find,   4, BY_DIGIT),
    rung(VwxyzWing,             wings::find,   5, BY_UNIT),
    rung(UvwxyzWing,            wings::find,   6, BY_UNIT),
];

/// What the tutor tries between its chains and its forcing nets.
pub(crate) static LARGEST_WING: &[Rung] = &[rung(TuvwxyzWing, wings::find, 7, BY_UNIT)];

/// What a slice of looking came to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Progress {
    Pending,
    Found,
    Exhausted,
}

/// A walk up a ladder, to the lowest-rated deduction of the first rung that has any.
#[derive(Clone)]
pub(crate) struct Climb {
    height: u8,
    cursor: Cursor,
}

impl Climb {
    pub(crate) const fn new() -> Self {
        Self {
            height: 0,
            cursor: Cursor::new(),
        }
    }

    pub(crate) fn restart(&mut self) {
        (self.height, self.cursor.part) = (0, 0);
        self.cursor.path.clear();
        self.cursor.best.rating = Rating::ZERO;
    }

    /// What a step has [`Found`](Progress::Found).
    pub(crate) const fn deduction(&self) -> &Deduction {
        &self.cursor.best
    }

    /// The least that the next deduction can rate.
    pub(crate) fn floor(&self, ladder: &[Rung]) -> Rating {
        let rung = ladder.get(usize::from(self.height));
        rung.map_or(Rating::BEYOND, |rung| rung.technique.rating())
    }

    /// Calls one finder once.
    pub(crate) fn step(&mut self, ladder: &[Rung], candidates: &Candidates) -> Progress {
        let Some(rung) = ladder.get(usize::from(self.height)) else {
            return Progress::Exhausted;
        };
        let cursor = &mut self.cursor;
        if (rung.find)(candidates, cursor, rung.technique, rung.size).is_some() {
            if !cursor.wants(rung.technique, 0) {
                return Progress::Found;
            }
        } else if cursor.path.is_empty() {
            cursor.part += 1;
            if cursor.part == rung.parts {
                if cursor.has_find() {
                    return Progress::Found;
                }
                (self.height, cursor.part) = (self.height + 1, 0);
            }
        }
        Progress::Pending
    }
}
