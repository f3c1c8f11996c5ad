//! The techniques whose practice puzzles are measured, here and in `tests/host`.

use pocketgrid::sudoku::Technique::{self, *};

/// Each with the name of its row.
pub const PRACTISED: [(Technique, &str); 12] = [
    (Pointing, "practice: pointing"),
    (NakedPair, "practice: naked-pair"),
    (XWing, "practice: x-wing"),
    (HiddenPair, "practice: hidden-pair"),
    (NakedTriple, "practice: naked-triple"),
    (Skyscraper, "practice: skyscraper"),
    (TwoStringKite, "practice: two-string-kite"),
    (XyWing, "practice: xy-wing"),
    (EmptyRectangle, "practice: empty-rectangle"),
    (XyzWing, "practice: xyz-wing"),
    (UniqueRectangle, "practice: unique-rectangle"),
    (WWing, "practice: w-wing"),
];
