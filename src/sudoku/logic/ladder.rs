//! The techniques, in the order in which they are tried.

use core::cmp::Ordering;
use core::fmt;

use super::Grade::{self, Easy, Hard, Medium};
use super::techniques::{fish, links, locked, rectangle, singles, subsets, wings};
use super::{Candidates, deduction::Deduction};

/// A way to place a digit or rule out candidates. Simpler techniques compare as less.
///
/// `Display` writes a name in lower case with hyphens, which is `hidden-single` for both kinds.
///
/// ```
/// use pocketgrid::sudoku::{Grade, Technique};
///
/// assert_eq!(Technique::XWing.to_string(), "x-wing");
/// assert_eq!(Technique::XWing.grade(), Grade::Hard);
/// assert!(Technique::NakedSingle < Technique::XWing);
/// ```
// A new variant goes last, so that no discriminant changes. Its row in `LADDER` sets its order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Technique {
    /// A row, column or box has one blank left.
    LastCell,
    /// A digit has one place left in a box.
    HiddenSingleInBox,
    /// A digit has one place left in a row or column.
    HiddenSingleInLine,
    /// A cell has one candidate left.
    NakedSingle,
    /// A digit's places in a box are all in one line.
    Pointing,
    /// A digit's places in a line are all in one box.
    Claiming,
    /// Two cells of a unit have only two candidates between them.
    NakedPair,
    /// Two digits have only two places in a unit between them.
    HiddenPair,
    /// Three cells of a unit have only three candidates between them.
    NakedTriple,
    /// Three digits have only three places in a unit between them.
    HiddenTriple,
    /// Four cells of a unit have only four candidates between them.
    NakedQuad,
    /// Four digits have only four places in a unit between them.
    HiddenQuad,
    /// A digit's places in two rows are all in two columns, or the other way round.
    XWing,
    /// A digit's places in three rows are all in three columns, or the other way round.
    Swordfish,
    /// A digit has two places in each of two parallel lines, and one of each share a line.
    Skyscraper,
    /// A digit has two places in a row and two in a column, and one of each share a box.
    TwoStringKite,
    /// A digit has two places in a box and two in a line, and one of each share a line.
    TurbotFish,
    /// A cell with candidates `xy` sees one with `xz` and one with `yz`.
    XyWing,
    /// A cell with candidates `xyz` sees one with `xz` and one with `yz`.
    XyzWing,
    /// Four cells in two rows, two columns and two boxes cannot all hold the same two digits, or
    /// there would be two solutions.
    UniqueRectangle,
}

/// Finds a deduction that changes something. It may count on the lower rungs having found none,
/// but only to save work: it must be sound without that.
type Find = fn(&Candidates) -> Option<Deduction>;

pub(super) struct Rung {
    pub(super) technique: Technique,
    name: &'static str,
    pub(super) grade: Grade,
    pub(super) find: Find,
}

const fn rung(technique: Technique, name: &'static str, grade: Grade, find: Find) -> Rung {
    Rung {
        technique,
        name,
        grade,
        find,
    }
}

/// Simplest first, so grades never fall.
#[rustfmt::skip]
pub(super) static LADDER: [Rung; 20] = {
    use Technique::*;
    [
        rung(LastCell,           "last-cell",        Easy,   singles::last_cell),
        rung(HiddenSingleInBox,  "hidden-single",    Easy,   singles::hidden_in_box),
        rung(HiddenSingleInLine, "hidden-single",    Medium, singles::hidden_in_line),
        rung(NakedSingle,        "naked-single",     Medium, singles::naked),
        rung(Pointing,           "pointing",         Hard,   locked::pointing),
        rung(Claiming,           "claiming",         Hard,   locked::claiming),
        rung(NakedPair,          "naked-pair",       Hard,   |c| subsets::naked(c, 2)),
        rung(HiddenPair,         "hidden-pair",      Hard,   |c| subsets::hidden(c, 2)),
        rung(NakedTriple,        "naked-triple",     Hard,   |c| subsets::naked(c, 3)),
        rung(HiddenTriple,       "hidden-triple",    Hard,   |c| subsets::hidden(c, 3)),
        rung(NakedQuad,          "naked-quad",       Hard,   |c| subsets::naked(c, 4)),
        rung(HiddenQuad,         "hidden-quad",      Hard,   |c| subsets::hidden(c, 4)),
        rung(XWing,              "x-wing",           Hard,   |c| fish::of_size(c, 2)),
        rung(Swordfish,          "swordfish",        Hard,   |c| fish::of_size(c, 3)),
        rung(Skyscraper,         "skyscraper",       Hard,   links::skyscraper),
        rung(TwoStringKite,      "two-string-kite",  Hard,   links::two_string_kite),
        rung(TurbotFish,         "turbot-fish",      Hard,   links::turbot_fish),
        rung(XyWing,             "xy-wing",          Hard,   wings::xy),
        rung(XyzWing,            "xyz-wing",         Hard,   wings::xyz),
        rung(UniqueRectangle,    "unique-rectangle", Hard,   rectangle::unique),
    ]
};

impl Technique {
    /// The grade of a puzzle that needs this technique and nothing harder.
    #[must_use]
    pub fn grade(self) -> Grade {
        LADDER[self.height()].grade
    }

    /// Its index in the ladder.
    fn height(self) -> usize {
        let below = LADDER.iter().take_while(|rung| rung.technique != self);
        let height = below.count();
        debug_assert!(height < LADDER.len(), "every technique has a rung");
        height.min(LADDER.len() - 1)
    }
}

impl Ord for Technique {
    fn cmp(&self, other: &Self) -> Ordering {
        self.height().cmp(&other.height())
    }
}

impl PartialOrd for Technique {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(LADDER[self.height()].name)
    }
}
