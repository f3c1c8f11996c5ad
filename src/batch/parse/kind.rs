/// Which question a [`Job`](crate::batch::Job) asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Kind {
    /// `pizza`: the ways to cut, modulo 1,000,000,007.
    Pizza,
    /// `pizza-exact`: the ways to cut, not reduced.
    PizzaExact,
    /// `pizza-cut`: one way to cut.
    PizzaCut,
    /// `knight`: the chance of staying on the board.
    Knight,
    /// `knight-ln`: the natural logarithm of that chance.
    KnightLn,
    /// `knight-at`: the chance of ending on one square.
    KnightAt,
    /// `sudoku`: a solution.
    Sudoku,
    /// `sudoku-count`: the solutions, up to a limit.
    SudokuCount,
    /// `sudoku-candidates`: each cell's candidates.
    SudokuCandidates,
    /// `sudoku-propagate`: the same after arc consistency.
    SudokuPropagate,
    /// `sudoku-hint`: the next digit by logic, and why.
    SudokuHint,
    /// `sudoku-grade`: how hard a puzzle is.
    SudokuGrade,
    /// `sudoku-new`: a new puzzle.
    SudokuNew,
    /// `sudoku-rate`: a puzzle's rating, and the technique that set it.
    SudokuRate,
    /// `sudoku-find`: a step of one technique.
    SudokuFind,
}

/// Which arguments a job takes.
#[derive(Clone, Copy)]
pub(super) enum Form {
    Pizza,
    Knight,
    KnightAt,
    Sudoku,
    SudokuCount,
    SudokuNew,
    SudokuFind,
}

impl Kind {
    /// The word that starts the job's line and its answer.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Pizza => "pizza",
            Self::PizzaExact => "pizza-exact",
            Self::PizzaCut => "pizza-cut",
            Self::Knight => "knight",
            Self::KnightLn => "knight-ln",
            Self::KnightAt => "knight-at",
            Self::Sudoku => "sudoku",
            Self::SudokuCount => "sudoku-count",
            Self::SudokuCandidates => "sudoku-candidates",
            Self::SudokuPropagate => "sudoku-propagate",
            Self::SudokuHint => "sudoku-hint",
            Self::SudokuGrade => "sudoku-grade",
            Self::SudokuNew => "sudoku-new",
            Self::SudokuRate => "sudoku-rate",
            Self::SudokuFind => "sudoku-find",
        }
    }

    pub(super) const fn form(self) -> Form {
        match self {
            Self::Pizza | Self::PizzaExact | Self::PizzaCut => Form::Pizza,
            Self::Knight | Self::KnightLn => Form::Knight,
            Self::KnightAt => Form::KnightAt,
            Self::Sudoku
            | Self::SudokuCandidates
            | Self::SudokuPropagate
            | Self::SudokuHint
            | Self::SudokuGrade
            | Self::SudokuRate => Form::Sudoku,
            Self::SudokuCount => Form::SudokuCount,
            Self::SudokuNew => Form::SudokuNew,
            Self::SudokuFind => Form::SudokuFind,
        }
    }
}
