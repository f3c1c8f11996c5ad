//! The rungs that follow assumptions, and the walk over all that they can start from.

use super::chains::{self, Chains};
use super::fact::{Fact, House};
use super::finding::Finding;
use super::forcing::{self, Court, Trial};
use super::net::{Net, Rules};
use crate::sudoku::logic::board::{CandidateSet, Candidates};
use crate::sudoku::logic::scale::Technique::{self, *};
use crate::sudoku::logic::techniques::Progress;
use crate::sudoku::values::{Cell, CellSet, Digit};

#[derive(Clone, Copy)]
enum Method {
    Chains(Chains),
    Contradictions(Technique),
    /// The techniques for the cases of a cell, and of a unit.
    Cases(Technique, Technique),
}

/// One walk over the board. The passes of a rung compete for the lowest rating.
pub(super) struct Pass(Method, Rules);

const ONE_DIGIT: Rules = Rules {
    in_cells: false,
    ..ANY_LINK
};
const PAIRS: Rules = Rules {
    in_units: false,
    ..ANY_LINK
};
const ANY_LINK: Rules = Rules {
    in_cells: true,
    in_units: true,
    dynamic: false,
};

const fn dynamic(rules: Rules) -> Rules {
    Rules {
        dynamic: true,
        ..rules
    }
}

const fn chains(closed: Technique, open: Option<Technique>) -> Method {
    Method::Chains(Chains { closed, open })
}

pub(super) static CHAINS: &[Pass] = &[
    Pass(chains(XCycle, Some(XChain)), ONE_DIGIT),
    Pass(chains(YCycle, None), PAIRS),
    Pass(chains(Cycle, Some(ForcingChain)), ANY_LINK),
];
pub(super) static NISHIO: &[Pass] = &[Pass(Method::Contradictions(Nishio), dynamic(ONE_DIGIT))];
pub(super) static CASES: &[Pass] = &[Pass(
    Method::Cases(CellForcingChains, UnitForcingChains),
    ANY_LINK,
)];
pub(super) static DYNAMIC: &[Pass] = &[
    Pass(
        Method::Contradictions(DynamicForcingChains),
        dynamic(ANY_LINK),
    ),
    Pass(
        Method::Cases(DynamicForcingChains, DynamicForcingChains),
        dynamic(ANY_LINK),
    ),
];

/// Finds the lowest-rated step of a rung.
#[derive(Clone)]
pub(super) struct Inquiry {
    pass: u8,
    /// The digit in hand, from 1, and its cells that this pass has yet to finish with.
    digit: u8,
    cells: CellSet,
    /// How many times the first of those has been started from.
    starts: u8,
    is_following: bool,
    linked: CandidateSet,
    net: Net,
    trial: Trial,
}

impl Inquiry {
    pub(super) const fn new() -> Self {
        Self {
            pass: 0,
            digit: 0,
            cells: CellSet::EMPTY,
            starts: 0,
            is_following: false,
            linked: CandidateSet::EMPTY,
            net: Net::new(),
            trial: Trial::new(),
        }
    }

    pub(super) fn restart(&mut self) {
        (self.pass, self.digit, self.cells) = (0, 0, CellSet::EMPTY);
        (self.starts, self.is_following) = (0, false);
    }

    /// Does one unit of work. `best` has no chain when the inquiry starts.
    // Out of line, its locals do not lie under the finders' stack.
    #[inline(never)]
    pub(super) fn step(
        &mut self,
        rung: &[Pass],
        board: &Candidates,
        best: &mut Finding,
    ) -> Progress {
        let Some(pass) = rung.get(usize::from(self.pass)) else {
            return match best.has_chain() {
                true => Progress::Found,
                false => Progress::Exhausted,
            };
        };
        match (self.cells.first(), Digit::new(self.digit)) {
            (Some(cell), Some(digit)) if self.is_following => {
                self.is_following = self.follow(pass, (cell, digit), board, best).is_some();
            }
            (Some(cell), Some(digit)) => self.start(pass, (cell, digit), board),
            _ => self.take_next_digit(pass, board),
        }
        Progress::Pending
    }

    fn take_next_digit(&mut self, pass: &Pass, board: &Candidates) {
        if (self.pass, self.digit) == (0, 0) {
            chains::find_linked(board, &mut self.linked);
        }
        self.digit += 1;
        match (Digit::new(self.digit), pass.0) {
            (Some(digit), Method::Chains(_)) => self.cells = self.linked[digit],
            (Some(digit), _) => self.cells = board.open(digit),
            (None, _) => (self.pass, self.digit) = (self.pass + 1, 0),
        }
    }

    /// Makes the next assumption about `candidate`, or leaves it for the next one.
    fn start(&mut self, &Pass(method, rules): &Pass, candidate: (Cell, Digit), board: &Candidates) {
        self.starts += 1;
        let is_true = match (method, self.starts, self.house()) {
            (Method::Chains(_), 1, _) => false,
            (Method::Contradictions(_), 1, _) => true,
            (Method::Contradictions(_), 2, _) if self.linked.contains(candidate) => false,
            (Method::Cases(..), _, Some(house)) => {
                // A house is tried from its first case. Two plain chains would be one longer chain.
                let mut cases = forcing::cases(board, candidate, house);
                let more = if rules.dynamic { 0 } else { 1 };
                if cases.next() != Some(candidate) || cases.nth(more).is_none() {
                    return;
                }
                true
            }
            _ => {
                self.starts = 0;
                return self.cells.remove(candidate.0);
            }
        };
        self.net.assume(Fact::assumed(candidate, is_true));
        self.trial.restart();
        self.is_following = true;
    }

    /// The house whose cases the latest start is about.
    fn house(&self) -> Option<House> {
        House::ALL
            .get(usize::from(self.starts.checked_sub(1)?))
            .copied()
    }

    /// Works on the latest start for a slice. Tells whether there is more to do.
    fn follow(
        &mut self,
        &Pass(method, rules): &Pass,
        candidate: (Cell, Digit),
        board: &Candidates,
        best: &mut Finding,
    ) -> Option<()> {
        let house = self.house()?;
        let net = &mut self.net;
        let name = match method {
            Method::Chains(chains) => {
                return chains.advance(net, rules, (board, &self.linked), best);
            }
            Method::Cases(_, of_unit) if house != House::Cell => of_unit,
            Method::Cases(name, _) | Method::Contradictions(name) => name,
        };
        let court = &mut Court {
            name,
            rules,
            board,
            net,
            best,
        };
        match method {
            Method::Cases(..) => self.trial.weigh(court, candidate, house),
            _ => self.trial.refute(court),
        }
    }
}
