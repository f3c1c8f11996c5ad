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

/// The groups that have no more options than things, and at most `limit` options.
/// Things with fewer than `fewest` options are left out.
pub(crate) struct TightGroups<'a> {
    options: &'a [u16; 9],
    limit: u8,
    /// How many more options than things a group may have.
    spare: u8,
    /// The things that have few enough options to be in any such group.
    eligible: u16,
    /// The group to look at next, counting up through the subsets of `eligible`. 0 at the end.
    things: u16,
}

impl<'a> TightGroups<'a> {
    pub(crate) fn new(options: &'a [u16; 9], fewest: u8, limit: u8) -> Self {
        let append = |bits, &set| bits << 1 | u16::from((fewest..=limit).contains(&count(set)));
        let eligible = options.iter().rev().fold(0, append);
        Self {
            options,
            limit,
            spare: 0,
            eligible,
            things: lowest(eligible),
        }
    }

    /// The groups that may have one option to spare, from the group of `things` on. 0 is the first.
    pub(crate) fn almost(options: &'a [u16; 9], limit: u8, things: u16) -> Self {
        let first = Self::new(options, 2, limit);
        Self {
            spare: 1,
            things: things.max(first.things),
            ..first
        }
    }

    /// Only the groups of exactly `size` things, none of which is a single.
    pub(crate) fn of_size(options: &'a [u16; 9], size: u8) -> impl Iterator<Item = Group> {
        Self::new(options, 2, size).filter(move |group| count(group.things) == size)
    }
}

impl Iterator for TightGroups<'_> {
    type Item = Group;

    fn next(&mut self) -> Option<Group> {
        while self.things != 0 {
            let things = self.things;
            let (mut options, mut rest) = (0, things);
            while let Some(set) = self.options.get(bits::lowest(rest.into())) {
                options |= set;
                rest &= rest - 1;
            }

            // The groups that come next add lower things to this one, so they have no fewer
            // options. Adding the lowest bit skips them all. Carries pass over the ineligible.
            let within_limit = count(options) <= self.limit;
            let stride = if within_limit { 1 } else { lowest(things) };
            self.things = (things | !self.eligible).wrapping_add(stride) & self.eligible;

            if within_limit && count(options) <= count(things) + self.spare {
                return Some(Group { things, options });
            }
        }
        None
    }
}

const fn lowest(bits: u16) -> u16 {
    bits & bits.wrapping_neg()
}

/// How many of nine bits are set. None of our chips has an instruction for it.
#[inline(always)]
pub(crate) fn count(bits: u16) -> u8 {
    static COUNTS: [u8; 512] = {
        let mut counts = [0; 512];
        let mut bits = 0;
        while bits < counts.len() {
            counts[bits] = bits.count_ones() as u8;
            bits += 1;
        }
        counts
    };
    COUNTS[usize::from(bits) % COUNTS.len()]
}
