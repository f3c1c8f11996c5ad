//! The one idea under subsets, fish and arc consistency: when `n` things have only `n` options
//! between them, they use those options up.
//!
//! | | things | options |
//! |---|---|---|
//! | naked subset | a unit's cells | digits |
//! | hidden subset, arc consistency | digits | a unit's cells |
//! | wing, with one option to spare | a unit's cells | digits |
//! | fish | rows | the columns where they can have a digit |

use crate::sudoku::values::bits;

/// Some of the nine things, and all their options, both as nine bits.
#[derive(Clone, Copy)]
pub(crate) struct Group {
    pub(crate) things: u16,
    pub(crate) options: u16,
}

impl Group {
    const EMPTY: Self = Self {
        things: 0,
        options: 0,
    };
}

/// The groups of `fewest` to `most` things that have no more options, but for some to `spare`.
pub(crate) struct TightGroups<'a> {
    options: &'a [u16; 9],
    fewest: u8,
    most: u8,
    spare: u8,
    /// The things that can be in any such group.
    eligible: u16,
    /// The group to look at next, counting up through the subsets of `eligible`. 0 at the end.
    things: u16,
    /// The latest group that was grown, whose options need not be gathered again.
    grown: Group,
}

impl<'a> TightGroups<'a> {
    /// The groups of so many things, none of which has fewer options than `narrowest`.
    pub(crate) fn new(
        options: &'a [u16; 9],
        narrowest: u8,
        [fewest, most]: [u8; 2],
        spare: u8,
    ) -> Self {
        let fits = |set| (narrowest..=most + spare).contains(&count(set));
        let eligible =
            (options.iter().rev()).fold(0, |bits, &set| bits << 1 | u16::from(fits(set)));
        Self {
            options,
            fewest,
            most,
            spare,
            eligible,
            things: lowest(eligible),
            grown: Group::EMPTY,
        }
    }

    /// The groups of exactly `size` things, none of which is a single.
    pub(crate) fn of_size(options: &'a [u16; 9], size: u8) -> Self {
        Self::new(options, 2, [size; 2], 0)
    }

    /// Goes on from the group of these `things`, unless they are none.
    pub(crate) fn resume(&mut self, things: u16) {
        self.things = self.things.max(things);
    }
}

impl Iterator for TightGroups<'_> {
    type Item = Group;

    fn next(&mut self) -> Option<Group> {
        while self.things != 0 {
            // The groups that come next add lower things to this one. Adding its lowest bit skips
            // them all, and carries pass over the ineligible.
            let (things, passing) = (self.things, self.things | !self.eligible);
            self.things = passing.wrapping_add(lowest(things)) & self.eligible;
            let largest = count((things | (things - 1)) & self.eligible).min(self.most);
            if largest < self.fewest {
                continue;
            }
            if self.grown.things & !things != 0 {
                self.grown = Group::EMPTY;
            }
            let (mut options, mut rest) = (self.grown.options, things ^ self.grown.things);
            while let Some(set) = self.options.get(bits::lowest(rest.into())) {
                options |= set;
                rest &= rest - 1;
            }
            let (size, width) = (count(things), count(options));
            if size < largest && width <= largest + self.spare {
                self.things = passing.wrapping_add(1) & self.eligible;
                self.grown = Group { things, options };
            }
            if size >= self.fewest && width <= size + self.spare {
                return Some(Group { things, options });
            }
        }
        None
    }
}

const fn lowest(bits: u16) -> u16 {
    bits & bits.wrapping_neg()
}

/// How many of nine bits are set. None of our chips has an instruction for it, and the smallest
/// have room only for a short table.
#[cfg_attr(target_has_atomic = "32", inline(always))]
#[cfg_attr(not(target_has_atomic = "32"), inline(never))]
pub(crate) fn count(bits: u16) -> u8 {
    const WIDTH: usize = if cfg!(target_has_atomic = "32") { 9 } else { 5 };
    static COUNTS: [u8; 1 << WIDTH] = {
        let mut counts = [0; 1 << WIDTH];
        let mut bits = 0;
        while bits < counts.len() {
            counts[bits] = bits.count_ones() as u8;
            bits += 1;
        }
        counts
    };
    let bits = usize::from(bits) % (1 << 9);
    COUNTS[bits % COUNTS.len()] + COUNTS[bits >> WIDTH]
}
