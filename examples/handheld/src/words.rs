//! Every word that the player reads. To translate the game, change this file alone.
//!
//! A `{name}` is filled in from the game's data. The panel has three lines of 40 letters, in
//! Latin-1, and wraps at spaces. `[Brackets]` give white on black. `cargo test` fails on a hint that
//! does not fit.

use pocketgrid::sudoku::{Technique, UnitKind};

use crate::menu::Menu;

pub const STATUS: &str = "{grade}{daily}  {time}\n{notice}\nA: digit or mark   B: menu";
pub const WON: &str = "{grade}{daily}  {time}\nYou have won! {notice}\nA: new game   B: menu";
pub const DAILY: &str = ", daily";
pub const DEALING: &str = "Making a puzzle...\n\nB: cancel";
pub const THINKING: &str = "Thinking...\n\nB: cancel";

pub const GIVEN: &str = "That digit is a given.";
pub const NO_UNDO: &str = "Nothing to undo.";
pub const NO_REDO: &str = "Nothing to redo.";
pub const NO_MISTAKE: &str = "No mistakes so far.";
pub const OLD_MISTAKE: &str = "That mistake is too old. Take a hint.";
pub const NOT_SAVED: &str = "Could not save!";

const DIGITS: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
const GRADES: [&str; 4] = ["Easy", "Medium", "Hard", "Diabolical"];
pub const KEYPAD: Menu<9> = [("Digit ", DIGITS), ("Mark  ", DIGITS)];
pub const NEW_GAME: Menu<4> = [("New   ", GRADES), ("Daily ", GRADES)];
pub const MENU: Menu<3> = [
    ("", ["Hint      ", "Undo         ", "Redo    "]),
    ("", ["Fill marks", "Undo mistakes", "New game"]),
];
pub const MENU_HELP: &str = "A: choose   B: back";

pub const CELL: &str = "r{row}c{column}";
pub const CANDIDATE: &str = "{cell} is {digit}";
pub const BETWEEN_DIGITS: &str = "/";

pub const fn unit(kind: UnitKind) -> &'static str {
    match kind {
        UnitKind::Box => "box {number}",
        UnitKind::Row => "row {number}",
        UnitKind::Column => "column {number}",
    }
}

pub const WRONG: &str = "The digit in {cell} is wrong.\n\nA: apply   B: back";
pub const ERASED: &str =
    "A mark that is still possible is missing from {cell}.\nA: apply   B: back";
pub const BEYOND: &str =
    "This is beyond the tutor. It can only give away {cell}.\nA: apply   B: back";

/// A step is its title, its technique's reason and one of the three conclusions.
pub const TITLE: &str = "[{name} {rating}] {keys}\n";
pub const STEP_KEYS: &str = "A: apply";
pub const CHAIN_KEYS: &str = "A: apply  >: why";
pub const SO_IS: &str = ", so {cell} is {digit}.";
pub const SO_IS_NOT: &str = ", so {cell} is not {digit}.";
pub const SO_CROSSED: &str = ", so crossed marks go.";

/// A statement of a chain. Each pair is for a false statement and a true one.
pub const PAGE: &str = "[{page} of {pages}] A: apply  <>: read\n";
pub const ASSUMED: [&str; 2] = [
    "Suppose {cell} is not {digit}.",
    "Suppose {cell} is {digit}.",
];
pub const BY_CELL: [&str; 2] = [
    "Then {cell} is not {digit}: the cell is taken.",
    "Then {cell} is {digit}: nothing else fits.",
];
pub const BY_UNIT: [&str; 2] = [
    "Then {cell} is not {digit}: {unit} has one.",
    "Then {cell} is {digit}: the last place for it in {unit}.",
];
pub const CONTRADICTS: &str = " That contradicts step {opposite}.";

/// For a technique of a later release.
const UNKNOWN: (&str, &str) = ("Logic", "These marks allow nothing else");

/// A technique's name and reason. Framed units are a step's base, and shaded ones its cover. Black
/// marks are its ends, or all of it if it has none. A framed cell is the pivot.
#[rustfmt::skip]
pub const fn technique(technique: Technique, has_ends: bool) -> (&'static str, &'static str) {
    use Technique::*;
    const HIDDEN: &str = "In {base}, {digits} fit only where black";
    const NAKED: &str = "The black marks use up the {digits} of {cover}";
    const LOCKED: &str = "The {digits} of {base} must be in {cover}";
    const DIRECT: &str = "The black marks use up the {digit} of {cover}";
    const FISH: &str = "The framed lines take the {digits}s of the shaded ones";
    const LINKS: &str = "Each frame needs its {digits}, which forces a black one";
    const UNIQUE: &str = "Just {digits} in all these cells would give two solutions";
    const OPEN: &str = "Either {end}, or the chain shows that {other_end}";
    const CLOSED: &str = "Either all black marks hold or all white ones";
    let wing = match has_ends {
        true => "Whatever the framed cell is, one black mark holds",
        false => "The black marks use up their digits nearby",
    };

    match technique {
        LastCell              => ("Last cell", "There is one blank left in {base}"),
        HiddenSingleInBox |
        HiddenSingleInLine    => ("Hidden single", "There is one place left for {digit} in {base}"),
        NakedSingle           => ("Naked single", "No other digit fits in the cell"),
        DirectPointing        => ("Direct pointing", DIRECT),
        DirectClaiming        => ("Direct claiming", DIRECT),
        DirectHiddenPair      => ("Direct hidden pair", HIDDEN),
        DirectHiddenTriple    => ("Direct hidden triple", HIDDEN),
        Pointing              => ("Pointing", LOCKED),
        Claiming              => ("Claiming", LOCKED),
        NakedPair             => ("Naked pair", NAKED),
        NakedTriple           => ("Naked triple", NAKED),
        NakedQuad             => ("Naked quad", NAKED),
        HiddenPair            => ("Hidden pair", HIDDEN),
        HiddenTriple          => ("Hidden triple", HIDDEN),
        HiddenQuad            => ("Hidden quad", HIDDEN),
        XWing                 => ("X-wing", FISH),
        Swordfish             => ("Swordfish", FISH),
        Jellyfish             => ("Jellyfish", FISH),
        Skyscraper            => ("Skyscraper", LINKS),
        TwoStringKite         => ("Two-string kite", LINKS),
        TurbotFish            => ("Turbot fish", LINKS),
        GroupedTurbotFish     => ("Grouped turbot fish", LINKS),
        ThreeStrongLinks      => ("Three strong links", LINKS),
        FourStrongLinks       => ("Four strong links", LINKS),
        XyWing                => ("XY-wing", wing),
        XyzWing               => ("XYZ-wing", wing),
        WxyzWing              => ("Wing of 4 cells", wing),
        VwxyzWing             => ("Wing of 5 cells", wing),
        UvwxyzWing            => ("Wing of 6 cells", wing),
        TuvwxyzWing           => ("Wing of 7 cells", wing),
        UniqueRectangle       => ("Unique rectangle", UNIQUE),
        UniqueLoop            => ("Unique loop", UNIQUE),
        BivalueUniversalGrave => ("Bivalue grave", "Marks all in pairs would give two solutions"),
        XChain                => ("X-chain", OPEN),
        ForcingChain          => ("Forcing chain", OPEN),
        XCycle                => ("X-cycle", CLOSED),
        YCycle                => ("Y-cycle", CLOSED),
        Cycle                 => ("Cycle", CLOSED),
        Nishio                => ("Nishio", "Supposing otherwise leads to a contradiction"),
        CellForcingChains     => ("Cell chains", "Every digit of one cell gives the same result"),
        UnitForcingChains     => ("Unit chains", "Every place for one digit gives the same result"),
        DynamicForcingChains  => ("Dynamic chains", "No case that is possible allows anything else"),
        _                     => UNKNOWN,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Panel;

    /// Also the techniques that the other tests never meet.
    #[test]
    fn every_technique_has_words_that_fit() {
        for &known in Technique::ALL {
            for has_ends in [false, true] {
                let (name, why) = technique(known, has_ends);
                assert_ne!((name, why), UNKNOWN, "{known}");
                let is_chain = known.rating().tenths() >= 65 && !known.name().ends_with("wing");
                let keys = if is_chain { CHAIN_KEYS } else { STEP_KEYS };
                let mut panel = Panel::default();
                for template in [TITLE, why, SO_CROSSED] {
                    panel.say(
                        template,
                        &[
                            ("name", &name),
                            ("rating", &"7.2"),
                            ("keys", &keys),
                            ("digit", &1),
                            ("digits", &"1/2/3/4"),
                            ("base", &"column 1"),
                            ("cover", &"column 1"),
                            ("end", &"r1c1 is 1"),
                            ("other_end", &"r1c1 is 1"),
                        ],
                    );
                }
                assert!(panel.lines().count() <= Panel::LINES, "{known}");
            }
        }
    }
}
