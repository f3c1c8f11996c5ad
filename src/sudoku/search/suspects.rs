//! The needs that have lately led to dead ends.
//!
//! Guessing there first takes the search straight to whatever makes a grid hard or hopeless,
//! instead of meeting it again below every guess made elsewhere.

use core::mem;

use heapless::Vec;

use super::board::Board;
use super::need::{Need, Options, PackedNeed};

/// More choose no better, and cost more to go through.
const ROOM: usize = 16;
/// What a need weighs before it is first blamed.
const BASE_WEIGHT: u16 = 1;
/// When one weight gets here all are halved, so that old blame fades.
const HEAVIEST: u16 = 33;

#[derive(Clone, Copy)]
struct Suspect {
    need: PackedNeed,
    weight: u16,
}

/// The heaviest first, and among equals the latest.
#[derive(Clone)]
pub(super) struct Suspects(Vec<Suspect, ROOM>);

impl Suspects {
    pub(super) const fn new() -> Self {
        Self(Vec::new())
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    // Inlined, it is copied for each caller.
    #[inline(never)]
    pub(super) fn blame(&mut self, need: Need, amount: u16) {
        let need = need.pack();
        let known = self.0.iter().find(|suspect| suspect.need == need);
        let weight = known.map_or(BASE_WEIGHT, |suspect| suspect.weight) + amount;
        if known.is_none() && self.0.is_full() {
            self.0.pop();
        }
        self.promote(Suspect { need, weight });
        if weight >= HEAVIEST {
            for suspect in &mut self.0 {
                suspect.weight = suspect.weight.div_ceil(2);
            }
        }
    }

    /// Puts `suspect` in its rank. The lighter ones move down, into its old place or a new one.
    fn promote(&mut self, suspect: Suspect) {
        let mut moving = suspect;
        for place in &mut self.0 {
            if place.weight <= suspect.weight {
                mem::swap(place, &mut moving);
                if moving.need == suspect.need {
                    return;
                }
            }
        }
        // `blame` has made room.
        let _ = self.0.push(moving);
    }

    /// The suspect with the most weight for the square of its options, unless all are met.
    pub(super) fn prime(&self, board: &Board) -> Option<(Need, Options)> {
        let (mut best, mut best_score) = (None, 0);
        for &Suspect { need, weight } in &self.0 {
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
