//! A stack of boards to go back to, which drops its oldest when it is full.

use heapless::Vec;

use super::board::{Board, Snapshot};

/// Any number is correct; fewer only means more replays.
const ROOM: u8 = 7;

/// A ring that is written in place. `heapless::Deque` copies each entry twice, and can panic.
#[derive(Clone)]
pub(super) struct Snapshots {
    slots: Vec<Snapshot, { ROOM as usize }>,
    /// The slot after the latest snapshot.
    next: u8,
    len: u8,
}

impl Snapshots {
    // Inlined, it is built on the stack and then copied.
    #[inline(never)]
    pub(super) const fn new() -> Self {
        Self {
            slots: empty(),
            next: 0,
            len: 0,
        }
    }

    pub(super) const fn clear(&mut self) {
        self.len = 0;
    }

    pub(super) fn push(&mut self, board: &Board) {
        if usize::from(self.next) == self.slots.len() {
            // A slot's first use; `next` is below `ROOM`.
            let _ = self.slots.push(Snapshot::default());
        }
        if let Some(slot) = self.slots.get_mut(usize::from(self.next)) {
            board.save(slot);
        }
        self.next = if self.next < ROOM - 1 {
            self.next + 1
        } else {
            0
        };
        self.len = ROOM.min(self.len + 1);
    }

    pub(super) fn latest(&self) -> Option<&Snapshot> {
        let slot = self.slots.get(usize::from(self.previous()));
        slot.filter(|_| self.len > 0)
    }

    pub(super) fn pop(&mut self) {
        self.next = self.previous();
        self.len = self.len.saturating_sub(1);
    }

    fn previous(&self) -> u8 {
        self.next.checked_sub(1).unwrap_or(ROOM - 1)
    }
}

/// `Vec::new`. Inlined, the compiler takes the unused capacity for zeros, and clears all of it.
#[inline(never)]
const fn empty<T, const N: usize>() -> Vec<T, N> {
    Vec::new()
}
