//! Replays a step from the candidates alone, as a sceptical player would. It knows no solution, and
//! shares nothing with the library.
//!
//! A step must *follow*: `patterns` and `chains` confirm its argument. It must also be *labelled*
//! truly: `labels` holds its name, roles and rating against the scale.

mod chains;
mod faults;
mod labels;
mod patterns;

use pocketgrid::sudoku::Technique::{self, *};
use pocketgrid::sudoku::{Cell, Digit, Hint, Lesson, Link, Role};

use super::board::{Board, Candidate, Unit, plain, set};

/// The reason for a refusal.
type Verdict<T = ()> = Result<T, &'static str>;

fn require(holds: bool, otherwise: &'static str) -> Verdict {
    holds.then_some(()).ok_or(otherwise)
}

/// All that a hint or a lesson says, as data that a test can falsify.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Claim {
    pub(crate) technique: Technique,
    pub(crate) tenths: u8,
    pub(crate) placement: Option<Candidate>,
    pub(crate) removals: Vec<Candidate>,
    cells: Vec<usize>,
    digits: Vec<u8>,
    bases: Vec<Unit>,
    covers: Vec<Unit>,
    parts: Vec<(Candidate, Role)>,
    statements: Vec<Statement>,
}

#[derive(Clone, Debug, PartialEq)]
struct Statement {
    candidate: Candidate,
    is_true: bool,
    link: Link,
    premises: Vec<usize>,
}

/// The kinds of argument.
#[derive(Clone, Copy, PartialEq)]
enum Family {
    /// So many cells have as many digits.
    Naked(usize),
    /// So many digits have as many places in a unit.
    Hidden(usize),
    /// So many units have a digit only in as many others.
    Fish(usize),
    /// The same, but for some places in one box.
    Finned(usize),
    Links(usize),
    Wing(usize),
    Loop,
    Grave,
    Chain,
    Net,
}

/// A technique's argument, and the rating of its simplest form on the published scale.
fn describe(technique: Technique) -> (Family, u8) {
    use Family::*;
    match technique {
        LastCell => (Naked(1), 10),
        HiddenSingleInBox => (Hidden(1), 12),
        HiddenSingleInLine => (Hidden(1), 15),
        DirectPointing => (Fish(1), 17),
        DirectClaiming => (Fish(1), 19),
        DirectHiddenPair => (Hidden(2), 20),
        NakedSingle => (Naked(1), 23),
        DirectHiddenTriple => (Hidden(3), 25),
        Pointing => (Fish(1), 26),
        Claiming => (Fish(1), 28),
        NakedPair => (Naked(2), 30),
        XWing => (Fish(2), 32),
        HiddenPair => (Hidden(2), 34),
        NakedTriple => (Naked(3), 36),
        Swordfish => (Fish(3), 38),
        HiddenTriple => (Hidden(3), 40),
        Skyscraper => (Links(2), 40),
        TwoStringKite | TurbotFish => (Links(2), 41),
        XyWing => (Wing(3), 42),
        EmptyRectangle | GroupedTurbotFish => (Links(2), 43),
        XyzWing => (Wing(3), 44),
        UniqueRectangle => (Loop, 45),
        UniqueLoop => (Loop, 46),
        NakedQuad => (Naked(4), 50),
        Jellyfish => (Fish(4), 52),
        HiddenQuad => (Hidden(4), 54),
        ThreeStrongLinks => (Links(3), 54),
        WxyzWing => (Wing(4), 55),
        BivalueUniversalGrave => (Grave, 56),
        FourStrongLinks => (Links(4), 58),
        VwxyzWing => (Wing(5), 62),
        XCycle | YCycle => (Chain, 65),
        UvwxyzWing => (Wing(6), 66),
        XChain => (Chain, 66),
        Cycle | ForcingChain => (Chain, 70),
        WWing | XyChain => (Chain, 71),
        RemotePair => (Chain, 72),
        TuvwxyzWing => (Wing(7), 75),
        Nishio => (Net, 75),
        CellForcingChains | UnitForcingChains => (Chain, 80),
        DynamicForcingChains => (Net, 85),
        FinnedXWing => (Finned(2), 43),
        FinnedSwordfish => (Finned(3), 57),
        FinnedJellyfish => (Finned(4), 61),
        new => panic!("the checker does not know {new:?}"),
    }
}

fn cells_of(unit: pocketgrid::sudoku::Unit) -> Unit {
    let cells = Vec::from_iter(unit.cells().iter().map(Cell::index));
    cells.try_into().unwrap()
}

impl Claim {
    pub(crate) fn of_hint(hint: &Hint) -> Self {
        let units = |role| {
            let units = hint.units().filter(|unit| unit.1 == role);
            Vec::from_iter(units.map(|(unit, _)| cells_of(unit)))
        };
        let (bases, covers) = (units(Role::Base), units(Role::Cover));
        assert_eq!(bases.len() + covers.len(), hint.units().count());
        let part = |(cell, digit, role)| (plain((cell, digit)), role);
        Self {
            technique: hint.technique(),
            tenths: hint.rating().tenths(),
            placement: hint.placement().map(plain),
            removals: hint.removals().map(plain).collect(),
            cells: hint.cells().iter().map(Cell::index).collect(),
            digits: hint.digits().iter().map(Digit::get).collect(),
            bases,
            covers,
            parts: hint.candidates().map(part).collect(),
            statements: Vec::new(),
        }
    }

    pub(crate) fn of_lesson(lesson: Lesson<'_>) -> Self {
        let statements = lesson.statements().map(|statement| Statement {
            candidate: plain((statement.cell(), statement.digit())),
            is_true: statement.is_true(),
            link: statement.link(),
            premises: statement.premises().iter().map(|&at| at.into()).collect(),
        });
        Self {
            statements: statements.collect(),
            ..Self::of_hint(lesson.hint())
        }
    }

    /// Whether its argument holds. `board` may have more candidates than the step was found among.
    pub(crate) fn follows(&self, board: &Board) -> Verdict {
        let changes = Vec::from_iter(self.placement.iter().chain(&self.removals));
        let does_one_thing = self.placement.is_some() == self.removals.is_empty();
        require(does_one_thing, "it must either place or remove")?;
        let is_there = changes.iter().all(|&&change| board.has(change));
        require(is_there, "it changes what is no candidate")?;
        match self.family() {
            Family::Chain | Family::Net => self.chain_follows(board),
            _ => self.pattern_follows(board),
        }
    }

    /// Whether it follows from `board`, and is labelled truly.
    pub(crate) fn check(&self, board: &Board) -> Verdict {
        self.follows(board)?;
        self.check_labels(board)
    }

    pub(crate) fn apply(&self, board: &mut Board) {
        self.placement.iter().for_each(|&it| board.place(it));
        self.removals.iter().for_each(|&it| board.remove(it));
    }

    fn family(&self) -> Family {
        describe(self.technique).0
    }

    fn with_role(&self, role: Role) -> Vec<Candidate> {
        let parts = self.parts.iter().filter(|part| part.1 == role);
        set(parts.map(|part| part.0))
    }
}

#[test]
fn the_checker_knows_every_technique_and_its_rating() {
    for &technique in Technique::ALL {
        assert_eq!(technique.rating().tenths(), describe(technique).1);
    }
}
