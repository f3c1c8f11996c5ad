use core::cmp::Ordering;
use core::fmt;

use super::grade::Grade;
use super::rating::Rating;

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
// A new variant goes last, so that no discriminant changes. Its rating sets its order.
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
    /// Pointing leaves the digit one place in another box, and it goes there.
    DirectPointing,
    /// Claiming leaves the digit one place in a parallel line, and it goes there.
    DirectClaiming,
    /// A hidden pair leaves a third digit one place in its unit, and it goes there.
    DirectHiddenPair,
    /// A hidden triple leaves a fourth digit one place in its unit, and it goes there.
    DirectHiddenTriple,
    /// Two strong links on one digit, with several cells for an end.
    GroupedTurbotFish,
    /// As the unique rectangle, with six or eight cells.
    UniqueLoop,
    /// A digit's places in four rows are all in four columns, or the other way round.
    Jellyfish,
    /// A chain of three strong links on one digit.
    ThreeStrongLinks,
    /// A wing of four cells.
    WxyzWing,
    /// If every cell had two candidates, and every digit two places in each unit, there would be
    /// two solutions.
    BivalueUniversalGrave,
    /// A chain of four strong links on one digit.
    FourStrongLinks,
    /// A wing of five cells.
    VwxyzWing,
    /// A closed chain on one digit.
    XCycle,
    /// A closed chain through cells with two candidates.
    YCycle,
    /// A wing of six cells.
    UvwxyzWing,
    /// An open chain on one digit.
    XChain,
    /// Any other closed chain of alternating strong and weak links.
    Cycle,
    /// Any other open chain of alternating strong and weak links.
    ForcingChain,
    /// A wing of seven cells.
    TuvwxyzWing,
    /// An assumption leads to a contradiction, following only its digit.
    Nishio,
    /// Every candidate of a cell leads by a chain to one conclusion.
    CellForcingChains,
    /// Every place of a digit in a unit leads by a chain to one conclusion.
    UnitForcingChains,
    /// Following singles, an assumption leads to a contradiction, or every case to one conclusion.
    DynamicForcingChains,
    /// A digit's places in a box lie in one row and one column, and a line outside has two.
    EmptyRectangle,
    /// Two cells hold just `xz`, and each sees one of a unit's two places for `x`.
    WWing,
    /// An XY-chain whose cells all hold the same two digits.
    RemotePair,
    /// An open chain through cells with two candidates, with one digit at both ends.
    XyChain,
    /// An X-wing, but for extra places that all lie in one box.
    FinnedXWing,
    /// A swordfish, but for extra places that all lie in one box.
    FinnedSwordfish,
    /// A jellyfish, but for extra places that all lie in one box.
    FinnedJellyfish,
}

impl Technique {
    /// Every technique, from the simplest. Later releases may add more.
    #[rustfmt::skip]
    pub const ALL: &'static [Self] = {
        use Technique::*;
        &[
            LastCell, HiddenSingleInBox, HiddenSingleInLine, DirectPointing, DirectClaiming,
            DirectHiddenPair, NakedSingle, DirectHiddenTriple, Pointing, Claiming, NakedPair,
            XWing, HiddenPair, NakedTriple, Swordfish, HiddenTriple, Skyscraper, TwoStringKite,
            TurbotFish, XyWing, GroupedTurbotFish, EmptyRectangle, FinnedXWing, XyzWing,
            UniqueRectangle, UniqueLoop, NakedQuad, Jellyfish, HiddenQuad, ThreeStrongLinks,
            WxyzWing, BivalueUniversalGrave, FinnedSwordfish, FourStrongLinks, FinnedJellyfish,
            VwxyzWing, XCycle, YCycle, UvwxyzWing, XChain, Cycle, ForcingChain, WWing, XyChain,
            RemotePair, TuvwxyzWing, Nishio, CellForcingChains, UnitForcingChains,
            DynamicForcingChains,
        ]
    };

    /// The rating of its simplest form. A [`Hint`](crate::sudoku::Hint) has that of its own.
    #[must_use]
    pub const fn rating(self) -> Rating {
        Rating(match self {
            Self::LastCell => 10,
            Self::HiddenSingleInBox => 12,
            Self::HiddenSingleInLine => 15,
            Self::DirectPointing => 17,
            Self::DirectClaiming => 19,
            Self::DirectHiddenPair => 20,
            Self::NakedSingle => 23,
            Self::DirectHiddenTriple => 25,
            Self::Pointing => 26,
            Self::Claiming => 28,
            Self::NakedPair => 30,
            Self::XWing => 32,
            Self::HiddenPair => 34,
            Self::NakedTriple => 36,
            Self::Swordfish => 38,
            Self::HiddenTriple => 40,
            Self::Skyscraper => 40,
            Self::TwoStringKite => 41,
            Self::TurbotFish => 41,
            Self::XyWing => 42,
            Self::GroupedTurbotFish | Self::EmptyRectangle | Self::FinnedXWing => 43,
            Self::XyzWing => 44,
            Self::UniqueRectangle => 45,
            Self::UniqueLoop => 46,
            Self::NakedQuad => 50,
            Self::Jellyfish => 52,
            Self::HiddenQuad => 54,
            Self::ThreeStrongLinks => 54,
            Self::WxyzWing => 55,
            Self::BivalueUniversalGrave => 56,
            Self::FinnedSwordfish => 57,
            Self::FourStrongLinks => 58,
            Self::FinnedJellyfish => 61,
            Self::VwxyzWing => 62,
            Self::XCycle => 65,
            Self::YCycle => 65,
            Self::UvwxyzWing => 66,
            Self::XChain => 66,
            Self::Cycle => 70,
            Self::ForcingChain => 70,
            Self::WWing | Self::XyChain => 71,
            Self::RemotePair => 72,
            Self::TuvwxyzWing => 75,
            Self::Nishio => 75,
            Self::CellForcingChains => 80,
            Self::UnitForcingChains => 80,
            Self::DynamicForcingChains => 85,
        })
    }

    /// The grade of a puzzle that needs this technique and nothing harder.
    #[must_use]
    pub fn grade(self) -> Grade {
        self.rating().grade()
    }

    /// The name that `Display` writes.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::LastCell => "last-cell",
            Self::HiddenSingleInBox | Self::HiddenSingleInLine => "hidden-single",
            Self::DirectPointing => "direct-pointing",
            Self::DirectClaiming => "direct-claiming",
            Self::DirectHiddenPair => "direct-hidden-pair",
            Self::NakedSingle => "naked-single",
            Self::DirectHiddenTriple => "direct-hidden-triple",
            Self::Pointing => "pointing",
            Self::Claiming => "claiming",
            Self::NakedPair => "naked-pair",
            Self::XWing => "x-wing",
            Self::HiddenPair => "hidden-pair",
            Self::NakedTriple => "naked-triple",
            Self::Swordfish => "swordfish",
            Self::HiddenTriple => "hidden-triple",
            Self::Skyscraper => "skyscraper",
            Self::TwoStringKite => "two-string-kite",
            Self::TurbotFish => "turbot-fish",
            Self::XyWing => "xy-wing",
            Self::GroupedTurbotFish => "grouped-turbot-fish",
            Self::XyzWing => "xyz-wing",
            Self::UniqueRectangle => "unique-rectangle",
            Self::UniqueLoop => "unique-loop",
            Self::NakedQuad => "naked-quad",
            Self::Jellyfish => "jellyfish",
            Self::HiddenQuad => "hidden-quad",
            Self::ThreeStrongLinks => "three-strong-links",
            Self::WxyzWing => "wxyz-wing",
            Self::BivalueUniversalGrave => "bivalue-universal-grave",
            Self::FourStrongLinks => "four-strong-links",
            Self::VwxyzWing => "vwxyz-wing",
            Self::XCycle => "x-cycle",
            Self::YCycle => "y-cycle",
            Self::UvwxyzWing => "uvwxyz-wing",
            Self::XChain => "x-chain",
            Self::Cycle => "cycle",
            Self::ForcingChain => "forcing-chain",
            Self::TuvwxyzWing => "tuvwxyz-wing",
            Self::Nishio => "nishio",
            Self::CellForcingChains => "cell-forcing-chains",
            Self::UnitForcingChains => "unit-forcing-chains",
            Self::DynamicForcingChains => "dynamic-forcing-chains",
            Self::EmptyRectangle => "empty-rectangle",
            Self::WWing => "w-wing",
            Self::RemotePair => "remote-pair",
            Self::XyChain => "xy-chain",
            Self::FinnedXWing => "finned-x-wing",
            Self::FinnedSwordfish => "finned-swordfish",
            Self::FinnedJellyfish => "finned-jellyfish",
        }
    }
}

impl Ord for Technique {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.rating(), *self as u8).cmp(&(other.rating(), *other as u8))
    }
}

impl PartialOrd for Technique {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
