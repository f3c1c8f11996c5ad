//! The needs that have lately led to dead ends, weighted by how often.
//!
//! Guessing there first takes the search straight to whatever makes a grid hard or hopeless,
//! instead of meeting it again below every guess made elsewhere.

use core::mem;

use heapless::Vec;

use super::board::Board;
use super::need::{Need, Options, PackedNeed};

/// More choose no better, and cost more to go through.
const ROOM: usize = 16;
/// What a need weighs before its first dead end.
const BASE_WEIGHT: u16 = 1;
/// When one weight gets here all are halved, so that old dead ends fade.
const HEAVIEST: u16 = 33;

#[derive(Clone, Copy)]
struct Weighted {
    need: PackedNeed,
    weight: u16,
}

/// The heaviest first, and among equals the latest.
#[derive(Clone)]
pub(super) struct Weights(Vec<Weighted, ROOM>);

impl Weights {
    pub(super) const fn new() -> Self {
        Self(Vec::new())
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    // Inlined, it is copied for each caller.
    #[inline(never)]
    pub(super) fn add(&mut self, need: Need, amount: u16) {
        let need = need.pack();
        let known = self.0.iter().find(|entry| entry.need == need);
        let weight = known.map_or(BASE_WEIGHT, |entry| entry.weight) + amount;
        if known.is_none() && self.0.is_full() {
            self.0.pop();
        }
        self.promote(Weighted { need, weight });
        if weight >= HEAVIEST {
            for entry in &mut self.0 {
                entry.weight = entry.weight.div_ceil(2);
            }
        }
    }

    /// Puts `entry` in its rank. The lighter ones move down, into its old place or a new one.
    fn promote(&mut self, entry: Weighted) {
        let mut moving = entry;
        for place in &mut self.0 {
            if place.weight <= entry.weight {
                mem::swap(place, &mut moving);
                if moving.need == entry.need {
                    return;
                }
            }
        }
        // `add` has made room.
        let _ = self.0.push(moving);
    }

    /// The need with the most weight for the square of its options, unless all are met.
    pub(super) fn best_to_guess(&self, board: &Board) -> Option<(Need, Options)> {
        let (mut best, mut best_score) = (None, 0);
        for &Weighted { need, weight } in &self.0 {
            let score = |options| u32::from(weight) * inverse_square(options);
            if score(2) <= best_score {
                break;
            }
            let need = need.unpack();
            let options = board.options(need);
            if !options.is_empty() && score(options.len()) > best_score {
                (best, best_score) = (Some((need, options)), score(options.len()));
            }
        }
        best
    }
}

/// In thousandths. A table, since some chips cannot divide.
fn inverse_square(count: usize) -> u32 {
    const TABLE: [u8; 10] = [0, 0, 250, 111, 62, 40, 28, 20, 16, 12];
    TABLE.get(count).map_or(0, |&entry| entry.into())
}
