//! The rungs that follow assumptions, and the walk over all that they can start from.

mod chains;
mod fact;
mod forcing;
mod net;
mod proof;

use self::chains::Shape;
pub(crate) use self::fact::{Fact, House};
use self::forcing::{Cases, Forcing, ForcingState};
use self::net::{Net, Rules};
use self::proof::{Best, Proof};
pub(crate) use self::proof::{MOST_STATEMENTS, reverse};
use super::scan::{Found, Scan};
use crate::sudoku::logic::board::{Candidate, CandidateSet, Candidates};
use crate::sudoku::logic::scale::Technique::{self, *};
use crate::sudoku::logic::scale::TechniqueSet;
use crate::sudoku::values::{CellSet, Digit, DigitSet};

/// One walk over the board. The passes of a rung compete for the lowest rating, and the earlier
/// one wins a tie.
#[derive(Clone, Copy)]
enum Pass {
    Chains(Shape),
    Contradictions(Technique, Rules),
    /// The techniques for the cases of a cell, and of a unit.
    Cases([Technique; 2], Rules),
}

pub(super) const MOST_PASSES: u8 = 5;

/// How many starts a slice tries before it follows one.
const STARTS_IN_A_SLICE: u8 = 4;

const fn passes(rung: Technique) -> &'static [Pass] {
    const DYNAMIC: Rules = Rules::ANY_LINK.dynamic();
    match rung {
        XCycle => &[
            Pass::Chains(Shape::OneDigit),
            Pass::Chains(Shape::WWing),
            Pass::Chains(Shape::SamePairs),
            Pass::Chains(Shape::Pairs),
            Pass::Chains(Shape::Any),
        ],
        Nishio => const { &[Pass::Contradictions(Nishio, Rules::ONE_DIGIT.dynamic())] },
        CellForcingChains => &[Pass::Cases(
            [CellForcingChains, UnitForcingChains],
            Rules::ANY_LINK,
        )],
        _ => &[
            Pass::Contradictions(DynamicForcingChains, DYNAMIC),
            Pass::Cases([DynamicForcingChains; 2], DYNAMIC),
        ],
    }
}

impl Pass {
    const fn rules(self) -> Rules {
        match self {
            Self::Chains(shape) => shape.links(),
            Self::Contradictions(_, rules) | Self::Cases(_, rules) => rules,
        }
    }

    fn is_wanted(self, wanted: &TechniqueSet) -> bool {
        match self {
            Self::Chains(shape) => shape.is_wanted(wanted),
            Self::Contradictions(name, _) => wanted.contains(name),
            Self::Cases(names, _) => names.iter().any(|&name| wanted.contains(name)),
        }
    }
}

/// The memory that chains and nets are found in.
#[derive(Clone)]
pub(crate) struct Nets {
    /// The digit in hand, from 1, and its cells that this pass has yet to finish with.
    digit: u8,
    cells: CellSet,
    /// How many times the first of those has been started from.
    starts: u8,
    is_following: bool,
    /// The candidates that have a strong link of a kind that this pass allows.
    linked: CandidateSet,
    net: Net,
    forcing: ForcingState,
    proof: Proof,
}

/// Does one unit of work on a pass. A lower-rated step may come at any time, so none is final.
pub(super) fn find(scan: &mut Scan<'_>) -> Found {
    let pass = *passes(scan.technique).get(usize::from(scan.cursor.part))?;
    let nets = scan.nets.as_deref_mut()?;
    let board = scan.board;
    if !scan.cursor.is_midway {
        (nets.digit, nets.cells) = (0, CellSet::EMPTY);
        (nets.starts, nets.is_following) = (0, false);
        pass.is_wanted(scan.wanted).then_some(())?;
        chains::find_linked(board, pass.rules(), &mut nets.linked);
        scan.cursor.is_midway = true;
        return None;
    }
    for _ in 0..STARTS_IN_A_SLICE {
        match nets.candidate() {
            _ if nets.is_following => break,
            Some(candidate) => nets.start(pass, candidate, board),
            None => {
                let next = nets.take_next_digit(pass, board, scan.cursor.settled);
                scan.cursor.is_midway = next.is_some();
                return None;
            }
        }
    }
    let (candidate, house) = (
        nets.candidate().filter(|_| nets.is_following)?,
        nets.house()?,
    );
    let best = &mut Best {
        board,
        wanted: scan.wanted,
        hint: scan.hint,
        proof: &mut nets.proof,
        is_found: &mut scan.cursor.has_find,
    };
    let (net, linked, rules) = (&mut nets.net, &mut nets.linked, pass.rules());
    let more = match pass {
        Pass::Chains(shape) => shape.advance(net, linked, best),
        Pass::Contradictions(name, _) => (nets.forcing).refute(
            &mut Forcing {
                name,
                rules,
                net,
                linked,
            },
            best,
        ),
        Pass::Cases(names, _) => {
            let name = names[usize::from(house != House::Cell)];
            let forcing = &mut Forcing {
                name,
                rules,
                net,
                linked,
            };
            nets.forcing.weigh(forcing, best, candidate, house)
        }
    };
    nets.is_following = more.is_some();
    None
}

impl Nets {
    /// All zeros.
    pub(crate) const fn new() -> Self {
        Self {
            digit: 0,
            cells: CellSet::EMPTY,
            starts: 0,
            is_following: false,
            linked: CandidateSet::EMPTY,
            net: Net::new(),
            forcing: ForcingState::new(),
            proof: Proof::new(),
        }
    }

    /// The statements of the latest chain or net.
    pub(crate) fn proof(&self) -> &[Fact] {
        &self.proof
    }

    fn take_next_digit(&mut self, pass: Pass, board: &Candidates, settled: DigitSet) -> Option<()> {
        self.digit += 1;
        let digit = Digit::new(self.digit)?;
        self.cells = match pass {
            _ if !pass.rules().in_cells && settled.contains(digit) => CellSet::EMPTY,
            Pass::Chains(Shape::WWing) => self.linked[digit] & chains::twins(board, digit),
            Pass::Chains(_) => self.linked[digit],
            _ => board.open(digit),
        };
        Some(())
    }

    /// Makes the next assumption about `candidate`, or leaves it for the next one.
    fn start(&mut self, pass: Pass, candidate: Candidate, board: &Candidates) {
        self.starts += 1;
        let is_true = match (pass, self.starts, self.house()) {
            (Pass::Chains(_), 1, _) => false,
            (Pass::Contradictions(..), 1, _) => true,
            (Pass::Contradictions(..), 2, _) if self.linked.contains(candidate) => false,
            (Pass::Cases(_, rules), _, Some(house)) => {
                // A house is tried from its first case. Two plain chains would be one longer chain.
                let cases = Cases::of(board, candidate, house);
                let fewest = if rules.dynamic { 2 } else { 3 };
                let is_box_again =
                    self.starts > 2 && cases == Cases::of(board, candidate, House::ALL[1]);
                if cases.get(0) != Some(candidate)
                    || cases.get(fewest - 1).is_none()
                    || is_box_again
                {
                    return;
                }
                true
            }
            _ => {
                self.starts = 0;
                return self.cells.remove(candidate.0);
            }
        };
        self.net
            .assume(Fact::assumed(candidate, is_true), &board.places);
        self.forcing.restart();
        self.is_following = true;
    }

    fn candidate(&self) -> Option<Candidate> {
        self.cells.first().zip(Digit::new(self.digit))
    }

    /// The house whose cases the latest start is about.
    fn house(&self) -> Option<House> {
        House::ALL
            .get(usize::from(self.starts.checked_sub(1)?))
            .copied()
    }
}
