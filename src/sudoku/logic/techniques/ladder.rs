//! The order in which the techniques are tried.

use self::Parts::{Digits, Units};
use super::cursor::{Cursor, Found};
use super::{fish, links, locked, singles, subsets, unique, wings};
use crate::sudoku::logic::board::Candidates;
use crate::sudoku::logic::scale::Technique::{self, *};

/// Looks in one part of the board for a deduction that changes something. It is told its rung's
/// technique and size. It may count on the lower rungs having found nothing, but only to save work:
/// it must be sound without that.
type Find = fn(&Candidates, &mut Cursor, Technique, u8) -> Found;

pub(crate) struct Rung {
    /// The simplest that its finder gives.
    pub(super) technique: Technique,
    pub(super) find: Find,
    /// How many cells, lines or links the pattern has.
    pub(super) size: u8,
    pub(super) parts: Parts,
}

/// How a finder divides the board.
#[derive(Clone, Copy)]
pub(super) enum Parts {
    /// By digit, and it looks at no other digit.
    Digits,
    /// By unit, and it looks at no cell outside.
    Units,
    /// By the unit, the cell or nothing that a pattern starts from. It may reach anywhere.
    Starts(u8),
}

const fn rung(technique: Technique, find: Find, size: u8, parts: Parts) -> Rung {
    Rung {
        technique,
        find,
        size,
        parts,
    }
}

const WHOLE: Parts = Parts::Starts(1);
const FROM_UNIT: Parts = Parts::Starts(27);
const FROM_CELL: Parts = Parts::Starts(81);

/// What hints and grades use.
#[rustfmt::skip]
pub(crate) static PLAIN: &[Rung] = &[
    rung(LastCell,           singles::last_cell, 1, Units),
    rung(HiddenSingleInBox,  singles::hidden,    1, Digits),
    rung(HiddenSingleInLine, singles::hidden,    1, Digits),
    rung(DirectPointing,     locked::find,       1, Digits),
    rung(DirectClaiming,     locked::find,       1, Digits),
    rung(DirectHiddenPair,   subsets::direct,    2, Units),
    rung(NakedSingle,        singles::naked,     1, WHOLE),
    rung(DirectHiddenTriple, subsets::direct,    3, Units),
    rung(Pointing,           locked::find,       1, Digits),
    rung(Claiming,           locked::find,       1, Digits),
    rung(NakedPair,          subsets::naked,     2, Units),
    rung(XWing,              fish::find,         2, Digits),
    rung(HiddenPair,         subsets::hidden,    2, Units),
    rung(NakedTriple,        subsets::naked,     3, Units),
    rung(Swordfish,          fish::find,         3, Digits),
    rung(HiddenTriple,       subsets::hidden,    3, Units),
    rung(Skyscraper,         links::find,        2, Digits),
    rung(XyWing,             wings::find,        3, FROM_UNIT),
    rung(UniqueRectangle,    unique::loops,      0, FROM_CELL),
    rung(NakedQuad,          subsets::naked,     4, Units),
    rung(Jellyfish,          fish::find,         4, Digits),
    rung(HiddenQuad,         subsets::hidden,    4, Units),
];

/// What the tutor tries next, before its chains.
#[rustfmt::skip]
pub(crate) static ADVANCED: &[Rung] = &[
    rung(ThreeStrongLinks,      links::find,   3, Digits),
    rung(WxyzWing,              wings::find,   4, FROM_UNIT),
    rung(BivalueUniversalGrave, unique::grave, 0, WHOLE),
    rung(FourStrongLinks,       links::find,   4, Digits),
    rung(VwxyzWing,             wings::find,   5, FROM_UNIT),
    rung(UvwxyzWing,            wings::find,   6, FROM_UNIT),
];

/// What the tutor tries between its chains and its forcing nets.
pub(crate) static LARGEST_WING: &[Rung] = &[rung(TuvwxyzWing, wings::find, 7, FROM_UNIT)];
