//! The running sums of the sweep, and what one rest does to them.

use super::MAX_CUTS;
use super::count::Count;

/// No rest has more than 15,943,816 ways to make this many cuts or fewer, which is below 2²⁴. Such
/// counts need no high word and no carry.
const FEW_CUTS: usize = 4;

/// For each number of cuts from 0, the ways to make them, summed over some rests.
#[derive(Clone, Default)]
pub(super) struct Sums {
    few: [u32; FEW_CUTS],
    many: [Count; MAX_CUTS - FEW_CUTS],
}

impl Sums {
    /// The sum for `cuts`, which is below [`MAX_CUTS`].
    pub(super) fn get(&self, cuts: usize) -> Count {
        match cuts.checked_sub(FEW_CUTS) {
            None => Count::small(self.few[cuts]),
            Some(more) => self.many[more.min(self.many.len() - 1)],
        }
    }
}

/// Works out the ways of one rest that has an apple, from the sums over what its first cut can
/// leave. Then adds them to each sum the given number of times.
// Out of line, it has the registers to itself.
#[inline(never)]
pub(super) fn visit(below: &mut Sums, right: &mut Sums, join_below: u32, join_right: u32) {
    let mut ways = 1;
    for (below, right) in below.few.iter_mut().zip(&mut right.few) {
        let with_one_more_cut = *below + *right;
        *below += ways * join_below;
        *right += ways * join_right;
        ways = with_one_more_cut;
    }
    let mut ways = Count::small(ways);
    for (below, right) in below.many.iter_mut().zip(&mut right.many) {
        let with_one_more_cut = below.plus(*right);
        below.accumulate(ways, join_below);
        right.accumulate(ways, join_right);
        ways = with_one_more_cut;
    }
}
