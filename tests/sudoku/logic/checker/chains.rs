//! Chains and nets, statement by statement.

use pocketgrid::sudoku::Link;

use super::{Claim, Statement, Verdict, cells_of, require};
use crate::logic::board::{Board, Candidate, DIGITS, are_rivals, set};

/// How the statements end.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ending {
    /// In another candidate: that or the start is true.
    Open,
    /// In the start.
    Closed,
    /// In the opposite of the statement with this index.
    Contradiction(usize),
    /// In one conclusion for each of several assumptions.
    Cases,
}

impl Statement {
    fn says(&self) -> (Candidate, bool) {
        (self.candidate, self.is_true)
    }

    /// The other candidates of the cell or unit that it names.
    fn rivals(&self, board: &Board) -> Verdict<Vec<Candidate>> {
        let (cell, digit) = self.candidate;
        let mut house = match self.link {
            Link::Assumed => vec![self.candidate],
            Link::Cell => board.candidates(&[cell], &DIGITS),
            Link::Unit(unit) => board.candidates(&cells_of(unit), &[digit]),
            new => panic!("the checker does not know {new:?}"),
        };
        let is_there = board.has(self.candidate) && house.contains(&self.candidate);
        require(is_there, "a statement is about no candidate of its house")?;
        house.retain(|&other| other != self.candidate);
        Ok(house)
    }
}

impl Claim {
    pub(super) fn chain_follows(&self, board: &Board) -> Verdict {
        self.check_links(board)?;
        let statements = &self.statements;
        let (first, last) = (&statements[0], &statements[statements.len() - 1]);
        let removes_only_rivals_of = |pairs: &[[Candidate; 2]]| {
            let is_lost = |&lost: &Candidate| {
                (pairs.iter()).any(|pair| pair.iter().all(|&end| are_rivals(end, lost)))
            };
            self.placement.is_none() && self.removals.iter().all(is_lost)
        };
        let holds = match self.ending() {
            Ending::Open => {
                let mut ends = vec![[first.candidate, last.candidate]];
                // Its cells take their two digits by turns, so the chain holds for both.
                if self.is_remote_pair(board) {
                    let other = statements[1].candidate.1;
                    ends.push([(first.candidate.0, other), (last.candidate.0, other)]);
                }
                !first.is_true && last.is_true && removes_only_rivals_of(&ends)
            }
            Ending::Closed => {
                // A single thread can be read backwards too, so each link has one true side.
                let is_thread = (1..statements.len()).all(|at| statements[at].premises == [at - 1]);
                let links = statements.windows(2);
                let links = links.map(|link| [link[0].candidate, link[1].candidate]);
                is_thread && removes_only_rivals_of(&Vec::from_iter(links))
            }
            Ending::Contradiction(_) => {
                self.conclusion() == Some((first.candidate, !first.is_true))
            }
            Ending::Cases => {
                self.cases_are_complete(board)?;
                (self.last_of_cases()).all(|at| Some(statements[at].says()) == self.conclusion())
            }
        };
        require(holds, "the statements do not force the outcome")
    }

    pub(super) fn is_remote_pair(&self, board: &Board) -> bool {
        let mut strong = self.statements.iter().filter(|it| it.is_true);
        self.statements.len().is_multiple_of(4)
            && self.digits.len() == 2
            && strong.all(|it| it.link == Link::Cell && board.marks[it.candidate.0] == self.digits)
    }

    fn check_links(&self, board: &Board) -> Verdict {
        let first = self.statements.first();
        let has_start = first.is_some_and(|first| first.link == Link::Assumed);
        require(has_start, "nothing is assumed")?;
        let mut case = 0;
        for (index, statement) in self.statements.iter().enumerate() {
            let is_assumed = statement.link == Link::Assumed;
            if is_assumed {
                case = index;
            }
            let (rivals, premises) = (statement.rivals(board)?, &statement.premises);
            let is_known = premises.iter().all(|at| (case..index).contains(at));
            require(is_known, "a premise is not earlier in the same case")?;
            require(premises.is_sorted(), "the premises do not rise")?;
            let premises = Vec::from_iter(premises.iter().map(|&at| self.statements[at].says()));
            let follows = match (statement.is_true || is_assumed, &premises[..]) {
                (true, _) => rivals.iter().all(|&it| premises.contains(&(it, false))),
                (false, [(rival, true)]) => rivals.contains(rival),
                (false, _) => false,
            };
            require(follows, "a statement does not follow from its premises")?;
        }
        Ok(())
    }

    fn cases_are_complete(&self, board: &Board) -> Verdict {
        let assumed = set(self.assumptions().map(Statement::says));
        let ((cell, digit), _) = assumed[0];
        let in_bases = (self.bases.iter()).map(|base| board.candidates(base, &[digit]));
        let mut houses = in_bases.chain([board.candidates(&[cell], &DIGITS)]);
        let is_assumed = |house: Vec<Candidate>| set(house.iter().map(|&it| (it, true))) == assumed;
        require(houses.any(is_assumed), "a case is missing")
    }

    pub(super) fn assumptions(&self) -> impl Iterator<Item = &Statement> {
        (self.statements.iter()).filter(|statement| statement.link == Link::Assumed)
    }

    /// The index of each case's last statement.
    pub(super) fn last_of_cases(&self) -> impl Iterator<Item = usize> {
        let ends_case = |next: Option<&Statement>| next.is_none_or(|it| it.link == Link::Assumed);
        (0..self.statements.len()).filter(move |at| ends_case(self.statements.get(at + 1)))
    }

    pub(super) fn ending(&self) -> Ending {
        let (last, earlier) = self.statements.split_last().unwrap();
        let opposite = (last.candidate, !last.is_true);
        match earlier.iter().position(|it| it.says() == opposite) {
            _ if self.assumptions().count() > 1 => Ending::Cases,
            Some(index) => Ending::Contradiction(index),
            None if earlier.first().map(Statement::says) == Some(last.says()) => Ending::Closed,
            None => Ending::Open,
        }
    }

    /// The indices of a statement and of all that it rests on.
    pub(super) fn support(&self, index: usize) -> Vec<usize> {
        let mut support = vec![index];
        for at in (0..=index).rev() {
            if support.contains(&at) {
                support.extend(&self.statements[at].premises);
            }
        }
        set(support)
    }

    /// The outcome, if it is a single statement.
    fn conclusion(&self) -> Option<(Candidate, bool)> {
        match self.removals[..] {
            [removed] => Some((removed, false)),
            _ => Some((self.placement?, true)),
        }
    }
}
