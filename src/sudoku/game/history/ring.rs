use super::change::Change;

/// The newest whole moves that fit in `N` changes, counted from the oldest change.
///
/// heapless has no ring that may be of size 0.
#[derive(Clone)]
pub(super) struct Ring<const N: usize> {
    slots: [Change; N],
    oldest: usize,
    len: usize,
}

impl<const N: usize> Ring<N> {
    pub(super) const fn new() -> Self {
        Self {
            slots: [Change([0; Change::SIZE]); N],
            oldest: 0,
            len: 0,
        }
    }

    pub(super) const fn len(&self) -> usize {
        self.len
    }

    pub(super) fn get(&self, index: usize) -> Option<Change> {
        self.slots.get(self.slot(index)?).copied()
    }

    pub(super) fn get_mut(&mut self, index: usize) -> Option<&mut Change> {
        let slot = self.slot(index)?;
        self.slots.get_mut(slot)
    }

    pub(super) const fn truncate(&mut self, len: usize) {
        if len < self.len {
            self.len = len;
        }
    }

    /// Adds `change`, and drops the oldest move if there is no room. A move that outgrows the ring
    /// drops its own start, and then the rest of it is left out.
    pub(super) fn push(&mut self, change: Change) {
        if self.len == N {
            self.drop_oldest_move();
        }
        if self.len < N && (self.len > 0 || change.starts_move()) {
            self.len += 1;
            if let Some(newest) = self.get_mut(self.len - 1) {
                *newest = change;
            }
        }
    }

    fn drop_oldest_move(&mut self) {
        let next_move =
            (1..self.len).find(|&index| self.get(index).is_some_and(Change::starts_move));
        let dropped = next_move.unwrap_or(self.len);
        self.oldest = self.slot(dropped).unwrap_or(0);
        self.len -= dropped;
    }

    fn slot(&self, index: usize) -> Option<usize> {
        let unwrapped = self.oldest + index;
        (index < self.len).then_some(unwrapped.checked_sub(N).unwrap_or(unwrapped))
    }
}
