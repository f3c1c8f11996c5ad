//! The order in which the techniques are tried.

use self::Parts::{Bodies, Digits, Starts, Units};
use super::scan::{Found, Scan};
use super::{fish, links, locked, nets, singles, subsets, unique, wings};
use crate::sudoku::logic::scale::Technique::{self, *};
use crate::sudoku::logic::scale::TechniqueSet;

/// Some rungs, and the techniques to take from them. Only the finders of its rungs are linked.
pub(crate) struct Ladder {
    pub(crate) rungs: &'static [Rung],
    pub(crate) wanted: TechniqueSet,
}

#[derive(Clone, Copy)]
pub(crate) struct Rung {
    /// The simplest that its finder gives.
    pub(crate) technique: Technique,
    /// Looks in one part of the board for a step that changes something. The rungs below may not
    /// have been tried.
    pub(crate) find: fn(&mut Scan<'_>) -> Found,
    /// How many cells, lines or links the pattern has.
    pub(crate) size: u8,
    pub(crate) parts: Parts,
}

/// How a finder divides the board.
#[derive(Clone, Copy)]
pub(crate) enum Parts {
    /// By digit, and it looks at no other digit.
    Digits,
    /// By unit, and it looks at no cell outside.
    Units,
    /// By unit, and outside it looks only at the cells with two candidates.
    Bodies,
    /// By whatever a pattern starts from. It may reach anywhere.
    Starts(u8),
}

impl Ladder {
    pub(crate) const fn without(&self, techniques: TechniqueSet) -> Self {
        Self {
            rungs: self.rungs,
            wanted: self.wanted.without(techniques),
        }
    }

    /// Whether `rung` can give a wanted technique. A rung of nets sees to that itself.
    pub(crate) fn wants(&self, rung: &Rung) -> bool {
        let others: &[Technique] = match rung.technique {
            Skyscraper => &[TwoStringKite, TurbotFish, GroupedTurbotFish, EmptyRectangle],
            XyWing => &[XyzWing],
            UniqueRectangle => &[UniqueLoop],
            XCycle | CellForcingChains => return true,
            _ => &[],
        };
        let is_wanted = |&technique: &Technique| self.wanted.contains(technique);
        is_wanted(&rung.technique) || others.iter().any(is_wanted)
    }
}

const fn rung(
    technique: Technique,
    find: fn(&mut Scan<'_>) -> Found,
    size: u8,
    parts: Parts,
) -> Rung {
    Rung {
        technique,
        find,
        size,
        parts,
    }
}

const WHOLE: Parts = Starts(1);
const FROM_CELL: Parts = Starts(81);
const FROM_DIGIT_AND_BOX: Parts = Starts(81);
const BY_PASS: Parts = Starts(nets::MOST_PASSES);

#[rustfmt::skip]
const RUNGS: &[Rung] = &[
    rung(LastCell,              singles::last_cell, 1, Units),
    rung(HiddenSingleInBox,     singles::hidden,    1, Digits),
    rung(HiddenSingleInLine,    singles::hidden,    1, Digits),
    rung(DirectPointing,        locked::find,       1, Digits),
    rung(DirectClaiming,        locked::find,       1, Digits),
    rung(DirectHiddenPair,      subsets::hidden,    2, Units),
    rung(NakedSingle,           singles::naked,     1, WHOLE),
    rung(DirectHiddenTriple,    subsets::hidden,    3, Units),
    rung(Pointing,              locked::find,       1, Digits),
    rung(Claiming,              locked::find,       1, Digits),
    rung(NakedPair,             subsets::naked,     2, Units),
    rung(XWing,                 fish::plain,        2, Digits),
    rung(HiddenPair,            subsets::hidden,    2, Units),
    rung(NakedTriple,           subsets::naked,     3, Units),
    rung(Swordfish,             fish::plain,        3, Digits),
    rung(HiddenTriple,          subsets::hidden,    3, Units),
    rung(Skyscraper,            links::find,        2, Digits),
    rung(XyWing,                wings::find,        3, Bodies),
    rung(FinnedXWing,           fish::finned,       2, FROM_DIGIT_AND_BOX),
    rung(UniqueRectangle,       unique::loops,      0, FROM_CELL),
    rung(NakedQuad,             subsets::naked,     4, Units),
    rung(Jellyfish,             fish::plain,        4, Digits),
    rung(HiddenQuad,            subsets::hidden,    4, Units),
    rung(ThreeStrongLinks,      links::find,        3, Digits),
    rung(WxyzWing,              wings::find,        4, Bodies),
    rung(BivalueUniversalGrave, unique::grave,      0, WHOLE),
    rung(FinnedSwordfish,       fish::finned,       3, FROM_DIGIT_AND_BOX),
    rung(FourStrongLinks,       links::find,        4, Digits),
    rung(FinnedJellyfish,       fish::finned,       4, FROM_DIGIT_AND_BOX),
    rung(VwxyzWing,             wings::find,        5, Bodies),
    rung(UvwxyzWing,            wings::find,        6, Bodies),
    rung(XCycle,                nets::find,         0, BY_PASS),
    rung(TuvwxyzWing,           wings::find,        7, Bodies),
    rung(Nishio,                nets::find,         0, BY_PASS),
    rung(CellForcingChains,     nets::find,         0, BY_PASS),
    rung(DynamicForcingChains,  nets::find,         0, BY_PASS),
];

/// What the tutor uses.
pub(crate) static WHOLE_SCALE: &[Rung] = RUNGS;

/// What hints and grades use.
pub(crate) static PLAIN: Ladder = {
    const WANTED: TechniqueSet = TechniqueSet::RATED.up_to(HiddenQuad);
    Ladder {
        rungs: &const { rungs_of::<22>(WANTED) },
        wanted: WANTED,
    }
};

/// A copy of the `N` rungs of `techniques`, which refers to no other finder.
const fn rungs_of<const N: usize>(techniques: TechniqueSet) -> [Rung; N] {
    let (mut chosen, mut count, mut left) = ([RUNGS[0]; N], 0, RUNGS);
    while let [rung, rest @ ..] = left {
        if techniques.contains(rung.technique) {
            chosen[count] = *rung;
            count += 1;
        }
        left = rest;
    }
    assert!(count == N);
    chosen
}
