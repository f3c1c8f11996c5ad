//! Forcing nets: an assumption ends in a contradiction, or every case of a house ends alike.

use heapless::Vec;

use super::fact::{Fact, FactSet, House};
use super::net::{FACTS_IN_A_SLICE, Net, Rules};
use super::proof::Best;
use crate::sudoku::logic::board::{Candidate, CandidateSet, Candidates, UnitSet};
use crate::sudoku::logic::hint::Form;
use crate::sudoku::logic::scale::Technique;
use crate::sudoku::values::{CellSet, DigitSet};

/// A case has at least its assumption and its conclusion.
const SHORTEST_CASE: usize = 2;

/// Each has the net followed again, so that only one net is ever held.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    /// Find what every case leads to.
    Gather,
    /// Count the statements that lead to one goal.
    Measure,
    /// Write them down, since they are the fewest so far.
    Write,
}

/// How far the work on one assumption, or one house, has come.
#[derive(Clone)]
pub(super) struct ForcingState {
    task: Task,
    /// Which case is being followed, or which side of a contradiction measured.
    case: u8,
    statements: u8,
    /// What all the cases so far lead to, less the goals that have had their turn.
    common: FactSet,
    /// Not an `Option`, whose `None` would not be all zeros.
    goal: Vec<Fact, 1, u8>,
}

/// A net, the rules that it is followed by, and the technique that this makes.
pub(super) struct Forcing<'a> {
    pub(super) name: Technique,
    pub(super) rules: Rules,
    pub(super) net: &'a mut Net,
    /// The candidates that lead on when false, and the goals. Under dynamic rules, any may.
    pub(super) linked: &'a mut CandidateSet,
}

impl Forcing<'_> {
    /// Follows the net for a slice. Tells whether it has ended, or come to the `goal`.
    fn follow(&mut self, board: &Candidates, most_depth: usize, goal: Option<Fact>) -> bool {
        if let Some(goal) = goal {
            self.linked.insert(goal.candidate());
        }
        let targets = if self.rules.dynamic {
            &board.places
        } else {
            &*self.linked
        };
        (0..FACTS_IN_A_SLICE).any(|_| {
            goal.is_some_and(|goal| self.net.known.contains(goal))
                || self.net.advance(self.rules, targets, most_depth).is_none()
        })
    }
}

/// The candidates in a house: one digit in some cells, or some digits in one cell.
#[derive(PartialEq)]
pub(super) struct Cases(CellSet, DigitSet);

impl Cases {
    pub(super) fn of(board: &Candidates, (cell, digit): Candidate, house: House) -> Self {
        match house.unit(cell) {
            None => Self(cell.into(), board.get(cell)),
            Some(unit) => Self(board.open(digit) & unit.cells(), digit.into()),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.0.len() * self.1.len()
    }

    pub(super) fn get(&self, number: u8) -> Option<Candidate> {
        let (mut cells, mut digits) = (self.0.iter(), self.1.iter());
        let mut case = (cells.next()?, digits.next()?);
        for _ in 0..number {
            match cells.next() {
                Some(cell) => case.0 = cell,
                None => case.1 = digits.next()?,
            }
        }
        Some(case)
    }
}

impl ForcingState {
    pub(super) const fn new() -> Self {
        Self {
            task: Task::Gather,
            case: 0,
            statements: 0,
            common: FactSet::EMPTY,
            goal: Vec::new(),
        }
    }

    pub(super) fn restart(&mut self) {
        (self.task, self.case, self.statements) = (Task::Gather, 0, 0);
        self.goal.clear();
    }

    /// Counts what `goal` rests on, unless the statements are then more than `most`.
    fn measure(&mut self, forcing: &Forcing<'_>, goal: Fact, most: usize) -> Option<()> {
        let mut statements = usize::from(self.statements);
        forcing.net.known.contains(goal).then_some(())?;
        forcing
            .net
            .support(&[goal], forcing.rules, &mut |_| statements += 1);
        self.statements = statements as u8;
        (statements <= most).then_some(())
    }

    /// Does a slice of work on the net's assumption. Tells whether there is more.
    pub(super) fn refute(&mut self, forcing: &mut Forcing<'_>, best: &mut Best<'_>) -> Option<()> {
        let most = best.most_statements(forcing.name);
        if self.task == Task::Gather {
            if forcing.follow(best.board, most.checked_sub(1)?, None) {
                forcing.net.clash()?;
                self.task = Task::Measure;
            }
            return Some(());
        }
        let clash = forcing.net.clash()?;
        let sides = [clash, clash.opposite()];
        if let Some(&side) = sides.get(usize::from(self.case)) {
            self.case += 1;
            return self.measure(forcing, side, most);
        }
        let assumption = forcing.net.assumption()?;
        best.start(forcing.name, Form::Contradiction, self.statements.into());
        best.add_case(|add| forcing.net.support(&sides, forcing.rules, add));
        best.mark(&[clash.candidate()]);
        best.conclude(assumption.opposite());
        None
    }

    /// Does a slice of work on the cases of a house. Tells whether there is more.
    pub(super) fn weigh(
        &mut self,
        forcing: &mut Forcing<'_>,
        best: &mut Best<'_>,
        first: Candidate,
        house: House,
    ) -> Option<()> {
        let cases = Cases::of(best.board, first, house);
        let count = cases.len();
        // While it is being written, a proof is the best so far.
        let most = match self.task {
            Task::Write => self.statements.into(),
            _ => best.most_statements(forcing.name),
        };
        let goal = self.goal.first().copied();
        if !forcing.follow(
            best.board,
            most.checked_sub(SHORTEST_CASE * (count - 1))?,
            goal,
        ) {
            return Some(());
        }
        self.case += 1;
        let is_last = usize::from(self.case) == count;
        match (self.task, goal) {
            (Task::Measure, Some(goal)) => match self.measure(forcing, goal, most) {
                None => self.take_next_goal()?,
                Some(()) if is_last => {
                    best.start(forcing.name, Form::Cases, self.statements.into());
                    (self.task, self.case) = (Task::Write, 0);
                }
                Some(()) => {}
            },
            (Task::Write, Some(goal)) => {
                best.add_case(|add| forcing.net.support(&[goal], forcing.rules, add));
                if is_last {
                    best.hint.base = house.unit(first.0).map_or(UnitSet::EMPTY, UnitSet::from);
                    best.mark(&[goal.candidate()]);
                    best.conclude(goal);
                    self.take_next_goal()?;
                }
            }
            _ => {
                self.gather(&forcing.net.known, &cases)?;
                if is_last {
                    self.take_next_goal()?;
                }
            }
        }
        let case = cases.get(self.case)?;
        forcing
            .net
            .assume(Fact::assumed(case, true), &best.board.places);
        Some(())
    }

    /// Keeps what the latest case leads to as well, unless that is nothing.
    // Out of line, its copy of the facts does not lie under the net's stack.
    #[inline(never)]
    fn gather(&mut self, known: &FactSet, Cases(cells, digits): &Cases) -> Option<()> {
        if self.case == 1 {
            self.common = *known;
            // Each case denies the others, but one that denies itself needs no others.
            for digit in *digits {
                let denied = &mut self.common.false_ones()[digit];
                *denied = *denied - *cells;
            }
        }
        self.common.keep(known).then_some(())
    }

    fn take_next_goal(&mut self) -> Option<()> {
        (self.task, self.case, self.statements) = (Task::Measure, 0, 0);
        let next = self.common.pop()?;
        self.goal.clear();
        self.goal.push(next).ok()
    }
}
