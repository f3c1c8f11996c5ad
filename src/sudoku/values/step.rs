use super::Grid;

/// What a slice of work came to: a [`Search`](crate::sudoku::Search) finds grids, and a
/// [`Generator`](crate::sudoku::Generator) a [`Puzzle`](super::Puzzle).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use = "a solution is handed out only once"]
pub enum Step<T = Grid> {
    /// The budget ran out. Step again to go on.
    Pending,
    /// Found one. Step again for the next.
    Solution(T),
    /// There are no more, or nothing was loaded.
    Done,
}
