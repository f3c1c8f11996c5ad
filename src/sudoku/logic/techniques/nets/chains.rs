//! Chains of alternating links: if the start is not true, then some end is.
//!
//! | the end is | so |
//! |---|---|
//! | the start | the start is true |
//! | a rival of the start | the chain is closed, and each weak link has one true side |
//! | any other | nothing that rivals both is true |

use super::fact::{Fact, House};
use super::net::{FACTS_IN_A_SLICE, Net, Rules};
use super::proof::{Best, MOST_STATEMENTS};
use crate::sudoku::logic::board::{Candidate, CandidateSet, Candidates, UnitSet, tight};
use crate::sudoku::logic::hint::{Form, MOST_CANDIDATES};
use crate::sudoku::logic::scale::Technique::{self, *};
use crate::sudoku::logic::scale::TechniqueSet;
use crate::sudoku::values::{CellSet, Digit, DigitSet, Unit};

/// Two strong links.
const FEWEST_STATEMENTS: usize = 4;

/// An open chain is rated as a loop from what it removes, which is true and then false.
const CLOSING_STATEMENTS: usize = 2;

/// Which strong links a chain may have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// In units.
    OneDigit,
    /// In a cell, in a unit, and in a cell.
    WWing,
    /// In cells with the same two digits.
    SamePairs,
    /// In cells.
    Pairs,
    Any,
}

/// Finds the candidates that have a strong link. No chain can pass through another.
pub(super) fn find_linked(board: &Candidates, rules: Rules, linked: &mut CandidateSet) {
    let pairs = match rules.in_cells {
        true => board.with_exactly(2),
        false => CellSet::EMPTY,
    };
    for &digit in &Digit::ALL {
        let open = board.open(digit);
        let links = Unit::ALL
            .iter()
            .take_while(|_| rules.in_units && !open.is_empty());
        let links = links.filter(|unit| tight::count(unit.positions(open)) == 2);
        linked[digit] = open & links.fold(pairs, |cells, unit| cells | unit.cells());
    }
}

/// The cells with `digit` and one other, where a second cell has the same two.
pub(super) fn twins(board: &Candidates, digit: Digit) -> CellSet {
    let pairs = board.with_exactly(2) & board.places[digit];
    let mut twins = CellSet::EMPTY;
    for other in DigitSet::ALL - digit.into() {
        let alike = pairs & board.places[other];
        if alike.sole_cell().is_none() {
            twins = twins | alike;
        }
    }
    twins
}

impl Shape {
    /// The technique of a closed chain. A shape without one takes it as open.
    const fn closed(self) -> Option<Technique> {
        match self {
            Self::OneDigit => Some(XCycle),
            Self::WWing | Self::SamePairs => None,
            Self::Pairs => Some(YCycle),
            Self::Any => Some(Cycle),
        }
    }

    /// The technique and form of an open chain, and its fewest and most statements. A sentence
    /// that lists the cells needs them all in the hint.
    const fn open(self) -> (Technique, Form, [usize; 2]) {
        const ANY_LENGTH: [usize; 2] = [FEWEST_STATEMENTS, MOST_STATEMENTS];
        match self {
            Self::OneDigit => (XChain, Form::OpenChain, ANY_LENGTH),
            Self::WWing => (WWing, Form::WWing, [6, 6]),
            Self::SamePairs => (RemotePair, Form::RemotePair, [8, MOST_CANDIDATES]),
            Self::Pairs => (XyChain, Form::XyChain, [6, MOST_CANDIDATES]),
            Self::Any => (ForcingChain, Form::OpenChain, ANY_LENGTH),
        }
    }

    pub(super) fn is_wanted(self, wanted: &TechniqueSet) -> bool {
        // Once its pairs have cleared their units, a remote pair is two lower-rated X-chains.
        let is_beaten = wanted.includes(const { TechniqueSet::of(&[NakedPair, XChain]) });
        let open = self.open().0;
        (wanted.contains(open) || wanted.contains(self.closed().unwrap_or(open)))
            && !(self == Self::SamePairs && is_beaten)
    }

    /// The strong links that it has anywhere.
    pub(super) const fn links(self) -> Rules {
        match self {
            Self::OneDigit => Rules::ONE_DIGIT,
            Self::SamePairs | Self::Pairs => Rules::PAIRS,
            Self::WWing | Self::Any => Rules::ANY_LINK,
        }
    }

    /// The inferences that may be drawn from the net's next fact.
    fn rules(self, net: &Net, start: Candidate, board: &Candidates) -> Option<Rules> {
        match self {
            Self::WWing if matches!(net.upcoming()?.1, 3 | 4) => Some(Rules::ONE_DIGIT),
            Self::WWing => Some(Rules::PAIRS),
            Self::SamePairs if board.get(net.upcoming()?.0.cell) != board.get(start.0) => {
                Some(Rules::NO_LINK)
            }
            _ => Some(self.links()),
        }
    }

    /// Follows the net for a slice. Tells whether there is more to follow.
    // Out of line, its locals do not lie under the forcing nets' stack.
    #[inline(never)]
    pub(super) fn advance(
        self,
        net: &mut Net,
        linked: &CandidateSet,
        best: &mut Best<'_>,
    ) -> Option<()> {
        let (start, board) = (net.assumption()?.candidate(), best.board);
        let (open, _, [_, longest]) = self.open();
        let closed = self.closed().filter(|&name| best.wanted.contains(name));
        let most = match closed {
            // A closed chain repeats its start, so its proof takes one more place.
            Some(closed) => best.most_statements(closed).min(MOST_STATEMENTS - 1),
            None => (best.most_statements(open).checked_sub(CLOSING_STATEMENTS)?).min(longest),
        };
        for _ in 0..FACTS_IN_A_SLICE {
            let rules = self.rules(net, start, board)?;
            let fact = net.advance(rules, linked, most)?;
            if !fact.is_true || net.depth() < FEWEST_STATEMENTS {
                continue;
            }
            let end = fact.candidate();
            if start.1 != end.1 && !UnitSet::around(start.0).meets(UnitSet::around(end.0)) {
                continue;
            }
            if let (Some(name), Some(house)) = (closed, shared_house(start, end)) {
                let closing = Fact {
                    house: Some(house),
                    ..Fact::assumed(start, false)
                };
                conclude_closed(name, net, closing, best);
                break;
            }
            if self.conclude_open(net, [start, end], best).is_some() {
                break;
            }
        }
        Some(())
    }

    // Out of line, here and below, each set of losers has the stack to itself.
    #[inline(never)]
    fn conclude_open(self, net: &Net, ends: [Candidate; 2], best: &mut Best<'_>) -> Option<()> {
        let ([start, end], board) = (ends, best.board);
        let (name, form, [fewest, most]) = self.open();
        let is_named = form != Form::OpenChain;
        (!is_named || start.1 == end.1 && start.0 != end.0).then_some(())?;
        let has_losers = |digit| !common_rivals(ends, digit, board).is_empty();
        (start == end || has_losers(start.1) || start.1 != end.1 && has_losers(end.1))
            .then_some(())?;
        let (form, statements) = match start == end {
            true => (Form::Contradiction, net.depth()),
            false => (form, net.depth() + CLOSING_STATEMENTS),
        };
        ((fewest..=most).contains(&net.depth()) && statements <= best.most_statements(name))
            .then_some(())?;
        // Players do not pass through a cell twice.
        let cells = || net.chain().map(|fact| fact.cell).collect::<CellSet>();
        (self != Self::Pairs || 2 * cells().len() == net.depth()).then_some(())?;

        best.start(name, form, statements);
        best.add_case(|add| net.chain().for_each(add));
        if start == end {
            best.mark(&[]);
            best.conclude(Fact::assumed(start, true));
            return Some(());
        }
        let mut losers = CandidateSet::EMPTY;
        add_common_rivals(ends, board, &mut losers);
        if self == Self::SamePairs {
            for digit in board.get(start.0) {
                add_common_rivals([(start.0, digit), (end.0, digit)], board, &mut losers);
            }
        }
        best.mark(&ends);
        best.remove(&losers);
        Some(())
    }
}

#[inline(never)]
fn conclude_closed(name: Technique, net: &Net, closing: Fact, best: &mut Best<'_>) {
    let mut losers = CandidateSet::EMPTY;
    let mut later = closing;
    for fact in net.chain() {
        if fact.is_true {
            add_common_rivals(
                [fact.candidate(), later.candidate()],
                best.board,
                &mut losers,
            );
        }
        later = fact;
    }
    if losers != CandidateSet::EMPTY {
        best.start(name, Form::ClosedChain, net.depth());
        best.add_case(|add| {
            add(closing);
            net.chain().for_each(add);
        });
        best.mark(&[]);
        best.remove(&losers);
    }
}

/// A house in which two candidates are rivals.
fn shared_house((cell, digit): Candidate, (other, other_digit): Candidate) -> Option<House> {
    match (cell == other, digit == other_digit) {
        (true, false) => Some(House::Cell),
        (false, true) => {
            let unit = (UnitSet::around(cell) & UnitSet::around(other)).last()?;
            Some(House::Unit(unit.kind()))
        }
        _ => None,
    }
}

/// The cells whose `digit` is a rival of both candidates.
fn common_rivals(pair: [Candidate; 2], digit: Digit, board: &Candidates) -> CellSet {
    pair.iter().fold(board.open(digit), |cells, &(cell, own)| {
        cells
            & if own == digit {
                cell.peers()
            } else {
                cell.into()
            }
    })
}

fn add_common_rivals(pair: [Candidate; 2], board: &Candidates, losers: &mut CandidateSet) {
    let [(cell, digit), (other, other_digit)] = pair;
    let digits = match cell == other {
        true => board.get(cell),
        false => DigitSet::from(digit) | other_digit.into(),
    };
    for digit in digits {
        losers[digit] = losers[digit] | common_rivals(pair, digit, board);
    }
}
