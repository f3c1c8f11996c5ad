//! Follows one assumption, breadth first. Every chain and forcing net is read from this.

use heapless::Vec;

use super::fact::{Fact, FactSet, House};
use crate::sudoku::logic::board::CandidateSet;
use crate::sudoku::logic::techniques::scan::in_a_slice;
use crate::sudoku::values::{Cell, Digit};

/// What follows past this many facts is not seen. That costs at worst a very long step.
const MOST_FACTS: usize = 240;

/// How many facts one slice draws the consequences of.
pub(super) const FACTS_IN_A_SLICE: u8 = in_a_slice(48, 16);

/// Which inferences are allowed, beside a true digit leaving its units.
#[derive(Clone, Copy)]
pub(super) struct Rules {
    /// A cell has exactly one digit.
    pub(super) in_cells: bool,
    /// A digit's last place in a unit is true.
    pub(super) in_units: bool,
    /// What is found false counts as gone. Otherwise each fact follows from a single other.
    pub(super) dynamic: bool,
}

impl Rules {
    pub(super) const NO_LINK: Self = Self::new(false, false);
    pub(super) const ONE_DIGIT: Self = Self::new(false, true);
    pub(super) const PAIRS: Self = Self::new(true, false);
    pub(super) const ANY_LINK: Self = Self::new(true, true);

    const fn new(in_cells: bool, in_units: bool) -> Self {
        Self {
            in_cells,
            in_units,
            dynamic: false,
        }
    }

    pub(super) const fn dynamic(self) -> Self {
        Self {
            dynamic: true,
            ..self
        }
    }
}

#[derive(Clone, Copy)]
struct Node {
    fact: Fact,
    /// The node whose consequence it is.
    parent: u8,
}

#[derive(Clone)]
pub(super) struct Net {
    /// Each fact comes after all that it follows from.
    nodes: Vec<Node, MOST_FACTS, u8>,
    pub(super) known: FactSet,
    /// The candidates. Under dynamic rules a false one leaves once its consequences are drawn.
    left: CandidateSet,
    /// How many nodes have had their consequences drawn.
    done: u8,
    /// How many facts lead up to the latest of those, itself included.
    depth: u8,
    /// The first node that lies deeper.
    deeper: u8,
    /// Under dynamic rules, the last fact opposes an earlier one, and nothing more is drawn.
    has_clash: bool,
}

impl Net {
    pub(super) const fn new() -> Self {
        Self {
            nodes: Vec::new(),
            known: FactSet::EMPTY,
            left: CandidateSet::EMPTY,
            done: 0,
            depth: 0,
            deeper: 0,
            has_clash: false,
        }
    }

    pub(super) fn assume(&mut self, fact: Fact, places: &CandidateSet) {
        self.nodes.clear();
        self.known = FactSet::EMPTY;
        self.left = *places;
        (self.done, self.depth, self.deeper, self.has_clash) = (0, 0, 0, false);
        self.add(fact, false);
    }

    pub(super) fn assumption(&self) -> Option<Fact> {
        Some(self.nodes.first()?.fact)
    }

    /// The fact that is both true and false.
    pub(super) fn clash(&self) -> Option<Fact> {
        Some(self.nodes.last().filter(|_| self.has_clash)?.fact)
    }

    pub(super) fn depth(&self) -> usize {
        self.depth.into()
    }

    /// The fact that the next `advance` draws from, and its depth.
    pub(super) fn upcoming(&self) -> Option<(Fact, u8)> {
        let fact = self.nodes.get(usize::from(self.done))?.fact;
        Some((fact, self.depth + u8::from(self.done == self.deeper)))
    }

    /// Draws the consequences of the next fact and returns it, unless it lies past `most_depth`.
    /// Of the candidates that are found false, only the `targets` are followed further.
    #[inline]
    pub(super) fn advance(
        &mut self,
        rules: Rules,
        targets: &CandidateSet,
        most_depth: usize,
    ) -> Option<Fact> {
        let fact = self.nodes.get(usize::from(self.done))?.fact;
        if self.done == self.deeper {
            (self.depth, self.deeper) = (self.depth + 1, self.nodes.len() as u8);
        }
        if self.has_clash || self.depth() > most_depth {
            return None;
        }
        if self.depth() < most_depth {
            match fact.is_true {
                true => self.rule_out_rivals(fact, rules, targets),
                false => self.find_last_rivals(fact, rules),
            }
        }
        self.done += 1;
        Some(fact)
    }

    // Here and below, the house that a fact came from holds nothing new.
    fn rule_out_rivals(&mut self, fact: Fact, rules: Rules, targets: &CandidateSet) {
        let (cell, digit) = fact.candidate();
        if rules.in_cells && fact.house != Some(House::Cell) {
            for other in self.left.at(cell) - digit.into() {
                match targets.contains((cell, other)) {
                    true => self.infer(cell, other, false, House::Cell, rules),
                    false => self.known.false_ones().insert((cell, other)),
                }
            }
        }
        let known = &mut self.known.false_ones()[digit];
        let rivals = (self.left[digit] & cell.peers()) - *known;
        *known = *known | (rivals - targets[digit]);
        let mut rivals = rivals & targets[digit];
        for unit in &cell.units() {
            if rivals.is_empty() {
                break;
            }
            for other in rivals & unit.cells() {
                let house = Some(House::Unit(unit.kind()));
                self.add(
                    Fact {
                        house,
                        ..Fact::assumed((other, digit), false)
                    },
                    rules.dynamic,
                );
            }
            rivals = rivals - unit.cells();
        }
    }

    fn find_last_rivals(&mut self, fact: Fact, rules: Rules) {
        let (cell, digit) = fact.candidate();
        if rules.in_cells
            && fact.house != Some(House::Cell)
            && let Some(last) = (self.left.at(cell) - digit.into()).sole_digit()
        {
            self.infer(cell, last, true, House::Cell, rules);
        }
        if rules.in_units {
            let left = self.left[digit] - cell.into();
            for unit in &cell.units() {
                let house = House::Unit(unit.kind());
                if fact.house != Some(house)
                    && let Some(last) = (left & unit.cells()).sole_cell()
                {
                    self.infer(last, digit, true, house, rules);
                }
            }
        }
        if rules.dynamic {
            self.left.remove((cell, digit));
        }
    }

    fn infer(&mut self, cell: Cell, digit: Digit, is_true: bool, house: House, rules: Rules) {
        let fact = Fact {
            house: Some(house),
            ..Fact::assumed((cell, digit), is_true)
        };
        if !self.known.contains(fact) {
            self.add(fact, rules.dynamic);
        }
    }

    fn add(&mut self, fact: Fact, can_clash: bool) {
        let parent = self.done;
        if !self.has_clash && self.nodes.push(Node { fact, parent }).is_ok() {
            self.known.insert(fact);
            self.has_clash = can_clash && self.known.contains(fact.opposite());
        }
    }

    /// The chain that leads to the fact of the latest `advance`, from there back.
    pub(super) fn chain(&self) -> impl Iterator<Item = Fact> {
        let mut next = self.done.checked_sub(1);
        core::iter::from_fn(move || {
            let node = self.nodes.get(usize::from(next?))?;
            next = node.fact.house.map(|_| node.parent);
            Some(node.fact)
        })
    }

    /// Hands `each` the facts that `goals` rest on and the goals themselves, from the last back.
    // Out of line, its set does not lie under other work's stack.
    #[inline(never)]
    pub(super) fn support(&self, goals: &[Fact], rules: Rules, each: &mut dyn FnMut(Fact)) {
        let mut wanted = FactSet::EMPTY;
        goals.iter().for_each(|&goal| wanted.insert(goal));
        for &Node { fact, parent } in self.nodes.iter().rev() {
            if !wanted.contains(fact) {
                continue;
            }
            each(fact);
            match (fact.house, self.nodes.get(usize::from(parent))) {
                (Some(house), _) if fact.is_true && rules.dynamic => {
                    let was_wanted = wanted.contains(fact.opposite());
                    house.add_to(wanted.false_ones(), fact.candidate());
                    if !was_wanted {
                        wanted.false_ones().remove(fact.candidate());
                    }
                }
                (Some(_), Some(parent)) => wanted.insert(parent.fact),
                _ => {}
            }
        }
    }
}
