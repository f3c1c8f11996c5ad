//! Chains of alternating links: if the start is not true, then some end is.
//!
//! | the end is | so |
//! |---|---|
//! | the start | the start is true |
//! | a rival of the start | the chain is closed, and each weak link has one true side |
//! | any other | nothing that rivals both is true |

use super::fact::{Fact, House};
use super::finding::Finding;
use super::net::{FACTS_IN_A_SLICE, Net, Rules};
use crate::sudoku::logic::board::{Candidate, CandidateSet, Candidates, UnitSet, tight};
use crate::sudoku::logic::scale::Technique;
use crate::sudoku::logic::techniques::Form;
use crate::sudoku::values::{CellSet, Digit, DigitSet, Unit};

/// Two strong links.
const FEWEST_STATEMENTS: usize = 4;

/// An open chain is rated as a loop from what it removes, which is true and then false.
const CLOSING_STATEMENTS: usize = 2;

/// The chains of one kind.
#[derive(Clone, Copy)]
pub(super) struct Chains {
    pub(super) closed: Technique,
    /// `None` where open ones are left to a later pass.
    pub(super) open: Option<Technique>,
}

/// Finds the candidates that have a strong link. No chain can pass through another.
pub(super) fn find_linked(board: &Candidates, linked: &mut CandidateSet) {
    let pairs = board.with_exactly(2);
    for &digit in &Digit::ALL {
        let open = board.open(digit);
        let links = Unit::ALL.iter();
        let links = links.filter(|unit| tight::count(unit.positions(open)) == 2);
        linked[digit] = open & links.fold(pairs, |cells, unit| cells | unit.cells());
    }
}

impl Chains {
    /// Follows the net for a slice. Tells whether there is more to follow.
    pub(super) fn advance(
        self,
        net: &mut Net,
        rules: Rules,
        (board, linked): (&Candidates, &CandidateSet),
        best: &mut Finding,
    ) -> Option<()> {
        let start = net.assumption()?.candidate();
        // A closed chain repeats its start, so its proof takes one more place.
        let most = best.most_statements(self.closed);
        let most = most.min(best.proof.capacity() - 1);
        for _ in 0..FACTS_IN_A_SLICE {
            let fact = net.advance(rules, [&board.places, linked], most)?;
            if !fact.is_true || net.depth() < FEWEST_STATEMENTS {
                continue;
            }
            let end = fact.candidate();
            if let Some(house) = shared_house(start, end) {
                self.close(
                    net,
                    Fact {
                        house: Some(house),
                        ..Fact::assumed(start, false)
                    },
                    board,
                    best,
                );
                break;
            }
            if let Some(name) = self.open
                && conclude_open(name, net, [start, end], board, best).is_some()
            {
                break;
            }
        }
        Some(())
    }

    // Out of line, here and below, each set of losers has the stack to itself.
    #[inline(never)]
    fn close(self, net: &Net, closing: Fact, board: &Candidates, best: &mut Finding) {
        let mut losers = CandidateSet::EMPTY;
        let mut later = closing;
        for fact in net.chain() {
            if fact.is_true {
                add_common_rivals([fact.candidate(), later.candidate()], board, &mut losers);
            }
            later = fact;
        }
        if losers != CandidateSet::EMPTY {
            best.start(self.closed, Form::ClosedChain, net.depth());
            best.add_case(|add| [closing].into_iter().chain(net.chain()).for_each(add));
            best.mark(&[]);
            best.remove(&losers);
        }
    }
}

#[inline(never)]
fn conclude_open(
    name: Technique,
    net: &Net,
    ends: [Candidate; 2],
    board: &Candidates,
    best: &mut Finding,
) -> Option<()> {
    let [start, end] = ends;
    let (form, statements) = match start == end {
        true => (Form::Contradiction, net.depth()),
        false => (Form::OpenChain, net.depth() + CLOSING_STATEMENTS),
    };
    let has_losers = |digit| !common_rivals(ends, digit, board).is_empty();
    (start == end || has_losers(start.1) || start.1 != end.1 && has_losers(end.1)).then_some(())?;
    (statements <= best.most_statements(name)).then_some(())?;

    best.start(name, form, statements);
    best.add_case(|add| net.chain().for_each(add));
    if start == end {
        best.mark(&[]);
        best.conclude(Fact::assumed(start, true));
    } else {
        let mut losers = CandidateSet::EMPTY;
        add_common_rivals(ends, board, &mut losers);
        best.mark(&ends);
        best.remove(&losers);
    }
    Some(())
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
