//! A stronger check than the board's own: can nine needs still each have an option of their own?
//!
//! Six digits that share five cells of a unit are a contradiction, and so are three rows that
//! confine a digit to two columns. Guesses alone refute either only by trying every order.

use super::board::Board;
use super::need::{FIRST_ROW, Need, Options, UNITS};
use crate::sudoku::values::Digit;

/// Takes the 36 *groups* in turn: the digits of each unit, which compete for its cells, and then
/// the rows of each digit, which compete for the columns.
#[derive(Clone)]
pub(super) struct GroupCheck {
    group: u32,
}

impl GroupCheck {
    pub(super) const fn new() -> Self {
        Self { group: 0 }
    }

    /// Checks one group on a settled board, and gives a need that is crowded out, if any.
    /// It then stays at that group, so the search climbs out in one node for each option.
    pub(super) fn crowded_out(&mut self, board: &Board) -> Option<Need> {
        let mut matching = Matching::default();
        for need in Digit::ALL.iter().map(|&member| self.need(member)) {
            let options = board.options(need);
            if !options.is_empty() && !matching.add(options) {
                return Some(need);
            }
        }
        self.group += 1;
        if self.group == u32::from(UNITS) + 9 {
            self.group = 0;
        }
        None
    }

    fn need(&self, member: Digit) -> Need {
        let group = self.group as u8;
        match group.checked_sub(UNITS - 1).and_then(Digit::new) {
            None => Need::Place(member, group),
            Some(digit) => Need::Place(digit, FIRST_ROW + member.index() as u8),
        }
    }
}

/// Needs that each hold a different one of their options.
#[derive(Default)]
struct Matching {
    held: Options,
    /// For each held option, all the options of the need that holds it.
    holder: [Options; 9],
}

impl Matching {
    /// Finds an option for one more need, moving others aside if it must. Tells whether it could.
    // Inlined, it is copied for each of the nine needs.
    #[inline(never)]
    fn add(&mut self, options: Options) -> bool {
        // For each option reached, the option whose holder could move to it.
        let mut reached_from: [Option<Digit>; 9] = [None; 9];
        let (mut reached, mut explored) = (options, Options::EMPTY);
        let mut free = loop {
            let vacant = reached - self.held;
            let next = if vacant.is_empty() {
                reached - explored
            } else {
                vacant
            };
            let Some(option) = next.iter().next() else {
                return false;
            };
            if !vacant.is_empty() {
                break option;
            }
            explored.insert(option);
            for next in self.holder[option.index()] - reached {
                reached.insert(next);
                reached_from[next.index()] = Some(option);
            }
        };

        self.held.insert(free);
        while let Some(vacated) = reached_from[free.index()] {
            self.holder[free.index()] = self.holder[vacated.index()];
            free = vacated;
        }
        self.holder[free.index()] = options;
        true
    }
}
