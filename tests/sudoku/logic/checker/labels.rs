//! Whether a step that follows has the right name, roles and rating.

use std::ops::RangeInclusive;

use pocketgrid::sudoku::Technique::*;
use pocketgrid::sudoku::{Link, Role};

use super::chains::Ending;
use super::patterns::can_meet;
use super::{Claim, Family, Verdict, cells_of, describe, require};
use crate::logic::board::{Board, Candidate, Unit, are_rivals, homes, sees, set};

/// What a step's form adds to the rating of its technique.
type Tenths = RangeInclusive<usize>;

/// A chain gains a tenth for each of these that its statements, less two, exceed.
const LENGTHS: [usize; 13] = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256];

/// The most that `Hint::candidates` lists.
const MOST_PARTS: usize = 44;

fn exactly(tenths: usize) -> Verdict<Tenths> {
    Ok(tenths..=tenths)
}

fn lie_in(units: &[Unit], candidates: &[Candidate]) -> bool {
    (candidates.iter()).all(|(cell, _)| units.as_flattened().contains(cell))
}

impl Claim {
    pub(super) fn check_labels(&self, board: &Board) -> Verdict {
        let parts = set(self.parts.iter().map(|part| part.0));
        let are_sound = parts.len() == self.parts.len() && parts.iter().all(|&it| board.has(it));
        require(are_sound, "a part is listed twice, or is no candidate")?;
        require(
            set(self.removals.clone()) == self.removals,
            "removals are out of order",
        )?;

        let (family, simplest) = describe(self.technique);
        let added = match family {
            Family::Chain | Family::Net => self.label_chain(board, &parts)?,
            _ => self.label_pattern(board, &parts)?,
        };
        // A name changes no chain's rating.
        let simplest = match self.technique {
            WWing | XyChain | RemotePair => describe(ForcingChain).1,
            _ => simplest,
        };
        let is_right = self.tenths.checked_sub(simplest);
        let is_right = is_right.is_some_and(|tenths| added.contains(&tenths.into()));
        require(is_right, "the rating is wrong")
    }

    fn label_pattern(&self, board: &Board, parts: &[Candidate]) -> Verdict<Tenths> {
        let pattern = board.candidates(&self.cells, &self.digits);
        let ends = self.with_role(Role::End);
        let is_listed = parts == set([&pattern[..], &ends].concat());
        require(
            is_listed && self.statements.is_empty(),
            "the parts are not the pattern",
        )?;

        let blanks = board.blanks(self.cells.clone()).len();
        let (bases, covers, digits) = (self.bases.len(), self.covers.len(), self.digits.len());
        let is_covered = lie_in(&self.covers, &pattern) && lie_in(&self.covers, &self.removals);
        let fits = match self.family() {
            Family::Naked(1) => {
                let is_last = self.technique == LastCell;
                (blanks, digits, bases, covers) == (1, 1, is_last.into(), 0)
                    && self.bases.iter().all(|base| self.cells == base)
            }
            Family::Naked(size) => {
                (blanks, digits, bases, covers) == (size, size, 0, 1) && is_covered
            }
            Family::Hidden(size) => {
                let places = set(pattern.iter().map(|(cell, _)| cell)).len();
                (places, digits, bases, covers) == (size, size, 1, 0) && lie_in(&self.bases, parts)
            }
            Family::Fish(size) => {
                // A direct form also names the unit of its single.
                let all_bases = size + usize::from(self.placement.is_some());
                (digits, bases, covers) == (1, all_bases, size) && is_covered
            }
            Family::Finned(size) => {
                let is_fin = |part: &Candidate| !lie_in(&self.covers, &[*part]);
                let fins = set(pattern.iter().copied().filter(is_fin));
                let near = fins.iter().chain(&self.removals);
                let fits = (digits, bases, covers) == (1, size, size)
                    && self.cells == board.places(self.bases.as_flattened(), &self.digits)
                    && (!fins.is_empty() && fins == self.with_role(Role::Pivot))
                    && set(near.map(|it| homes(it.0)[2])).len() == 1;
                return require(fits, "the fins are wrong").and(exactly(0));
            }
            Family::Links(size) => return self.label_links(board, size),
            Family::Wing(size) => return self.label_wing(board, size),
            Family::Loop | Family::Grave => return self.label_deadly(board),
            Family::Chain | Family::Net => unreachable!(),
        };
        let has_no_roles = self.with_role(Role::Member) == parts;
        require(fits && has_no_roles, "the pattern has another shape")?;
        exactly(0)
    }

    /// One end must be true, and whatever is removed rivals them all.
    fn check_ends(&self, board: &Board) -> Verdict {
        let ends = self.with_role(Role::End);
        let rivals_all = |&lost: &Candidate| ends.iter().all(|&end| are_rivals(end, lost));
        let one_is_true = !can_meet(&self.needs(board)?, &ends, &[]);
        require(
            one_is_true && self.removals.iter().all(rivals_all),
            "the ends are wrong",
        )
    }

    fn label_links(&self, board: &Board, size: usize) -> Verdict<Tenths> {
        self.check_ends(board)?;
        let places = board.places(self.bases.as_flattened(), &self.digits);
        let counts = (self.digits.len(), self.bases.len(), self.covers.len());
        let fits = counts == (1, size, size - 1)
            && places == self.cells
            && self.with_role(Role::Member).is_empty()
            && lie_in(&self.covers, &self.with_role(Role::Pivot));
        require(fits, "the links have another shape")?;

        // A unit's kind shows in the distance from its first cell to its last.
        let has = |span| self.bases.iter().any(|base| base[8] - base[0] == span);
        let (has_box, is_crossed) = (has(20), has(8) && has(72));
        let is_pair =
            |base: &Unit| base[8] - base[0] != 20 && board.places(base, &self.digits).len() == 2;
        let is_rectangle = has_box && self.bases.iter().any(is_pair) && self.removals.len() == 1;
        require(
            is_rectangle || self.technique != EmptyRectangle,
            "it is no empty rectangle",
        )?;
        exactly(match size {
            2 => 0,
            _ if places.len() > 2 * size => 3,
            _ => usize::from(has_box) + usize::from(is_crossed),
        })
    }

    fn label_wing(&self, board: &Board, size: usize) -> Verdict<Tenths> {
        let count = |&cell: &usize| board.marks[cell].len();
        let is_in_body = |cell: &&usize| self.covers.as_flattened().contains(cell);
        let (body, tips): (Vec<usize>, Vec<usize>) = self.cells.iter().partition(is_in_body);
        let pivots = set(self.with_role(Role::Pivot).iter().map(|pivot| pivot.0));
        let has_pivot = match pivots[..] {
            [pivot] if size == 3 => self.cells.iter().filter(|&&it| sees(it, pivot)).count() == 2,
            _ => pivots == tips,
        };
        let fits = (body.len(), self.digits.len()) == (size - 1, size)
            && (self.bases.len(), self.covers.len()) == (0, 1)
            && tips.iter().map(count).eq([2])
            && board.digits(&body) == self.digits;
        require(fits && has_pivot, "the wing has another shape")?;
        // A wing in which every digit is locked has no ends.
        match self.with_role(Role::End).is_empty() {
            true => {
                let parts = board.candidates(&self.cells, &self.digits);
                let clash = |a: Candidate, b: Candidate| a.1 != b.1 || a == b || are_rivals(a, b);
                let is_locked = parts.iter().all(|&a| parts.iter().all(|&b| clash(a, b)));
                require(is_locked, "a digit of the wing fits twice")?;
            }
            false => self.check_ends(board)?,
        }
        exactly(match (size, body.iter().map(count).max().unwrap()) {
            (4, 3) | (5, 2 | 4) => 1,
            (5, 3) => 2,
            _ => 0,
        })
    }

    fn label_deadly(&self, board: &Board) -> Verdict<Tenths> {
        let is_on_roof = |cell: usize| board.marks[cell].len() > 2;
        let (pivots, ends) = (self.with_role(Role::Pivot), self.with_role(Role::End));
        let fits = pivots.iter().all(|pivot| is_on_roof(pivot.0))
            && (self.with_role(Role::Member).iter()).all(|member| !is_on_roof(member.0))
            && !can_meet(&self.needs(board)?, &ends, &[])
            && self.bases.len() + self.covers.len() <= 1;
        let has_subset = !self.covers.is_empty();
        let is_covered = lie_in(&self.covers, &ends) && lie_in(&self.covers, &self.removals);
        require(
            fits && (is_covered || !has_subset),
            "the roof has another shape",
        )?;
        match (self.technique, self.cells.len()) {
            (UniqueRectangle, 4) | (UniqueLoop, 6) => Ok(0..=2 * usize::from(has_subset)),
            (UniqueLoop, 8) => Ok(1..=1 + 2 * usize::from(has_subset)),
            (BivalueUniversalGrave, _) if has_subset => Ok(2..=7),
            (BivalueUniversalGrave, roof) => exactly(usize::from(roof > 1)),
            _ => Err("the loop has another size"),
        }
    }

    fn label_chain(&self, board: &Board, parts: &[Candidate]) -> Verdict<Tenths> {
        let (statements, ending) = (&self.statements, self.ending());
        let goals = match ending {
            Ending::Contradiction(other) => vec![other, statements.len() - 1],
            _ => self.last_of_cases().collect(),
        };
        let support = Vec::from_iter(goals.iter().flat_map(|&goal| self.support(goal)));
        require(
            set(&support).len() == statements.len(),
            "a statement is idle",
        )?;

        let assumed = set(self.assumptions().map(|it| it.candidate));
        let (first, last) = (&statements[0], &statements[statements.len() - 1]);
        let mut strong = statements[1..].iter().filter(|it| it.is_true);
        let in_one_cell = assumed.iter().all(|it| it.0 == first.candidate.0);
        let is_refutation = matches!(ending, Ending::Contradiction(_));
        let is_open = ending == Ending::Open || is_refutation;
        let in_cells = Vec::from_iter(strong.clone().map(|it| it.link == Link::Cell));
        let has_like_ends = ending == Ending::Open && first.candidate.1 == last.candidate.1;
        let is_named = match self.technique {
            XCycle => ending == Ending::Closed && self.digits.len() == 1,
            YCycle => ending == Ending::Closed && strong.all(|it| it.link == Link::Cell),
            XChain => is_open && self.digits.len() == 1,
            Cycle => ending == Ending::Closed,
            ForcingChain => is_open,
            WWing => has_like_ends && in_cells == [true, false, true] && self.digits.len() == 2,
            XyChain => has_like_ends && in_cells.len() > 2 && !in_cells.contains(&false),
            RemotePair => has_like_ends && in_cells.len() > 3 && self.is_remote_pair(board),
            Nishio => is_refutation && self.digits.len() == 1,
            CellForcingChains => ending == Ending::Cases && in_one_cell,
            UnitForcingChains => ending == Ending::Cases && !in_one_cell,
            DynamicForcingChains => ending == Ending::Cases || is_refutation,
            other => panic!("{other:?} is no chain"),
        };
        let is_plain = statements.iter().all(|it| it.premises.len() <= 1);
        let may_branch = self.family() == Family::Net;
        require(
            is_named && (is_plain || may_branch),
            "the chain has another name",
        )?;

        let (pivots, mut ends) = match ending {
            Ending::Open => (vec![], vec![first.candidate, last.candidate]),
            Ending::Closed => (vec![], vec![]),
            Ending::Contradiction(_) | Ending::Cases => (assumed, vec![last.candidate]),
        };
        ends.retain(|end| !pivots.contains(end));
        let roles = (self.with_role(Role::Pivot), self.with_role(Role::End));
        require(roles == (pivots, set(ends)), "the chain has other roles")?;
        self.check_chain_is_drawn(parts)?;

        let length = match ending {
            Ending::Open => support.len() + 2,
            Ending::Closed => support.len() - 1,
            Ending::Contradiction(_) if !may_branch => statements.len(),
            Ending::Contradiction(_) | Ending::Cases => support.len(),
        };
        exactly(LENGTHS.iter().filter(|&&most| length - 2 > most).count())
    }

    /// The hint must show the candidates and the units that the statements use.
    fn check_chain_is_drawn(&self, parts: &[Candidate]) -> Verdict {
        let used = set(self.statements.iter().map(|it| it.candidate));
        let has_unit = |link, is_true| match link {
            Link::Unit(unit) if is_true => self.bases.contains(&cells_of(unit)),
            Link::Unit(unit) => self.covers.contains(&cells_of(unit)),
            _ => true,
        };
        let is_drawn = parts.len() == used.len().min(MOST_PARTS)
            && parts.iter().all(|part| used.contains(part))
            && self.cells == set(used.iter().map(|it| it.0))
            && self.digits == set(used.iter().map(|it| it.1))
            && (self.statements.iter()).all(|it| has_unit(it.link, it.is_true));
        require(is_drawn, "the hint shows another chain")
    }
}
