//! Every instance of every plain technique, found from its definition by trying everything.

mod across_units;
mod in_units;
mod unique;

use pocketgrid::sudoku::Technique::{self, *};
use pocketgrid::sudoku::{Cell, Digit, Hint};

use super::board::{Board, Candidate, Unit, plain, set};
use super::units;

/// The order in which the scale tries them. Those of one rung come in any order.
const PLAIN_LADDER: &[&[Technique]] = &[
    &[LastCell],
    &[HiddenSingleInBox],
    &[HiddenSingleInLine],
    &[DirectPointing],
    &[DirectClaiming],
    &[DirectHiddenPair],
    &[NakedSingle],
    &[DirectHiddenTriple],
    &[Pointing],
    &[Claiming],
    &[NakedPair],
    &[XWing],
    &[HiddenPair],
    &[NakedTriple],
    &[Swordfish],
    &[HiddenTriple],
    &[Skyscraper],
    &[TwoStringKite, TurbotFish],
    &[EmptyRectangle],
    &[GroupedTurbotFish],
    &[XyWing],
    &[XyzWing],
    &[UniqueRectangle, UniqueLoop],
    &[NakedQuad],
    &[Jellyfish],
    &[HiddenQuad],
];

/// The cells and digits to highlight, and the candidates that are placed or removed.
#[derive(Debug, PartialEq)]
struct Instance(Vec<usize>, Vec<u8>, Vec<Candidate>);

impl Board {
    /// Checks that `hint` is an instance from the lowest plain rung that has any, and `None` if
    /// there is none.
    pub(crate) fn assert_simplest(&self, hint: Option<&Hint>) {
        let has_any = |&technique: &Technique| self.has_instance(technique);
        let rung = PLAIN_LADDER.iter().find(|rung| rung.iter().any(has_any));
        let (Some(hint), Some(rung)) = (hint, rung) else {
            return assert!(hint.is_none() && rung.is_none(), "{hint:?}, {rung:?}");
        };
        assert!(rung.contains(&hint.technique()), "{hint:?}, {rung:?}");
        let changes = hint.placement().into_iter().chain(hint.removals());
        let instance = Instance(
            hint.cells().iter().map(Cell::index).collect(),
            hint.digits().iter().map(Digit::get).collect(),
            changes.map(plain).collect(),
        );
        let instances = self.instances(hint.technique()).unwrap();
        assert!(instances.contains(&instance), "{hint:?}, {instances:?}");
    }

    /// Whether a plain `technique` applies, be it the simplest or not.
    pub(crate) fn has_instance(&self, technique: Technique) -> bool {
        !self.instances(technique).unwrap().is_empty()
    }

    /// `None` for a technique that only the tutor has.
    fn instances(&self, technique: Technique) -> Option<Vec<Instance>> {
        let units: Vec<Unit> = units().collect();
        let (lines, boxes) = units.split_at(18);
        let (rows, columns) = lines.split_at(9);
        let both_ways = [(rows, columns), (columns, rows)].into_iter();
        let fish = |size| {
            let found = both_ways.flat_map(|(bases, covers)| self.fish(bases, covers, size));
            found.collect()
        };
        let mut found = match technique {
            LastCell => self.last_cells(),
            HiddenSingleInBox => self.hidden_singles(boxes),
            HiddenSingleInLine => self.hidden_singles(lines),
            DirectPointing => self.direct_locked(boxes, lines),
            DirectClaiming => [rows, columns]
                .into_iter()
                .flat_map(|bases| self.direct_locked(bases, boxes))
                .collect(),
            DirectHiddenPair => self.direct_hidden(2),
            NakedSingle => self.naked_singles(),
            DirectHiddenTriple => self.direct_hidden(3),
            Pointing => self.fish(boxes, lines, 1),
            Claiming => self.fish(lines, boxes, 1),
            NakedPair => self.naked(2),
            HiddenPair => self.hidden(2),
            NakedTriple => self.naked(3),
            HiddenTriple => self.hidden(3),
            NakedQuad => self.naked(4),
            HiddenQuad => self.hidden(4),
            XWing => fish(2),
            Swordfish => fish(3),
            Jellyfish => fish(4),
            Skyscraper => self.links(2, |kinds| matches!(kinds, [0, 0] | [1, 1])),
            TwoStringKite => self.links(2, |kinds| kinds == [0, 1]),
            TurbotFish => self.links(2, |kinds| kinds.contains(&2)),
            GroupedTurbotFish => self.links(6, |_| true),
            EmptyRectangle => self.empty_rectangles(),
            XyWing => self.wings(2),
            XyzWing => self.wings(3),
            UniqueRectangle => self.loops(&[4]),
            UniqueLoop => self.loops(&[6, 8]),
            ThreeStrongLinks | FourStrongLinks | BivalueUniversalGrave => return None,
            WxyzWing | VwxyzWing | UvwxyzWing | TuvwxyzWing => return None,
            XCycle | YCycle | XChain | Cycle | ForcingChain | Nishio => return None,
            CellForcingChains | UnitForcingChains | DynamicForcingChains => return None,
            WWing | XyChain | RemotePair => return None,
            FinnedXWing | FinnedSwordfish | FinnedJellyfish => return None,
            new => panic!("the oracle does not know {new:?}"),
        };
        found.retain(|instance| !instance.2.is_empty());
        Some(found)
    }

    fn instance(
        &self,
        cells: &[usize],
        digits: &[u8],
        changes: impl Fn(usize, u8) -> bool,
    ) -> Instance {
        let all = (0..81).flat_map(|cell| self.marks[cell].iter().map(move |&digit| (cell, digit)));
        let changes = all.filter(|&(cell, digit)| changes(cell, digit)).collect();
        Instance(set(cells.to_vec()), set(digits.to_vec()), changes)
    }
}

/// Whether `hints()` and `Game::hint` use it.
pub(crate) fn is_plain(technique: Technique) -> bool {
    PLAIN_LADDER.iter().any(|rung| rung.contains(&technique))
}

#[test]
fn the_oracle_knows_every_technique() {
    let marks = vec![vec![]; 81];
    let full = Board { marks };
    for &technique in Technique::ALL {
        assert_eq!(full.instances(technique).is_some(), is_plain(technique));
    }
}
