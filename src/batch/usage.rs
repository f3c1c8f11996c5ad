//! The one list of jobs. A new job is a function in `solvers` and a row here.

use core::fmt::{self, Write};
use core::hash::{Hash, Hasher};

use super::parameter as p;
use super::solvers::{self, KnightSolver, PizzaSolver, SudokuSolver};

/// How one job is written. `Display` gives its name and arguments.
///
/// ```
/// use pocketgrid::batch::Usage;
///
/// let usage = &Usage::ALL[0];
/// assert_eq!(usage.to_string(), "pizza ROWS PIECES");
/// assert_eq!((usage.name(), usage.example()), ("pizza", "A../AAA/... 3"));
/// ```
#[derive(Clone, Copy)]
pub struct Usage {
    name: &'static str,
    summary: &'static str,
    pub(super) form: Form,
}

/// Which arguments a job takes and, where jobs share them, the function that answers it.
#[derive(Clone, Copy)]
pub(super) enum Form {
    Pizza(PizzaSolver),
    Knight(KnightSolver),
    KnightAt,
    Sudoku(SudokuSolver),
    SudokuCount,
    SudokuNew,
}

pub(super) const SUDOKU: Usage = Usage::new("sudoku", "a solution", Form::Sudoku(solvers::sudoku));

impl Usage {
    /// Every job.
    #[rustfmt::skip]
    pub const ALL: &'static [Self] = &[
        Self::new("pizza", "ways to cut, modulo 1000000007", Form::Pizza(solvers::pizza)),
        Self::new("pizza-exact", "ways to cut, not reduced", Form::Pizza(solvers::pizza_exact)),
        Self::new("pizza-cut", "one way to cut", Form::Pizza(solvers::pizza_cut)),
        Self::new("knight", "chance of staying on the board", Form::Knight(solvers::knight)),
        Self::new("knight-ln", "natural logarithm of that chance", Form::Knight(solvers::knight_ln)),
        Self::new("knight-at", "chance of ending on one square", Form::KnightAt),
        SUDOKU,
        Self::new("sudoku-count", "solutions, up to a limit", Form::SudokuCount),
        Self::new("sudoku-candidates", "each cell's candidates", Form::Sudoku(solvers::sudoku_candidates)),
        Self::new("sudoku-propagate", "the same after arc consistency", Form::Sudoku(solvers::sudoku_propagate)),
        Self::new("sudoku-hint", "the next digit by logic, and why", Form::Sudoku(solvers::sudoku_hint)),
        Self::new("sudoku-grade", "easy, medium, hard or diabolical", Form::Sudoku(solvers::sudoku_grade)),
        Self::new("sudoku-new", "a new puzzle of that grade", Form::SudokuNew),
    ];

    const fn new(name: &'static str, summary: &'static str, form: Form) -> Self {
        Self {
            name,
            summary,
            form,
        }
    }

    pub(super) fn named(name: &str) -> Option<&'static Self> {
        let mut all = Self::ALL.iter();
        all.find(|usage| usage.name.eq_ignore_ascii_case(name))
    }

    /// The word that starts the job's line and its answer.
    #[must_use]
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// What the job answers, in a few words.
    #[must_use]
    pub const fn summary(&self) -> &'static str {
        self.summary
    }

    /// Arguments that make a valid job after the [`name`](Self::name).
    #[must_use]
    pub const fn example(&self) -> &'static str {
        match self.form {
            Form::Pizza(_) => "A../AAA/... 3",
            Form::Knight(_) => "3 2 0 0",
            Form::KnightAt => "3 2 0 0 0 2",
            Form::Sudoku(_) => {
                "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
            }
            Form::SudokuCount => {
                "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5......... 9"
            }
            Form::SudokuNew => "7 medium",
        }
    }

    fn arguments(&self) -> &'static [&'static str] {
        const KNIGHT_AT: &[&str] = &[
            p::SIZE.parameter.name,
            p::MOVES.parameter.name,
            p::ROW.parameter.name,
            p::COLUMN.parameter.name,
            p::TO_ROW.parameter.name,
            p::TO_COLUMN.parameter.name,
        ];
        match self.form {
            Form::Pizza(_) => &[p::ROWS.name, p::PIECES.parameter.name],
            Form::Knight(_) => const { KNIGHT_AT.split_at(4).0 },
            Form::KnightAt => KNIGHT_AT,
            Form::Sudoku(_) => &[p::CELLS.name],
            Form::SudokuCount => &[p::CELLS.name, p::LIMIT.parameter.name],
            Form::SudokuNew => &[p::SEED.parameter.name, p::GRADE.name],
        }
    }
}

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)?;
        for argument in self.arguments() {
            f.write_char(' ')?;
            for letter in argument.chars() {
                f.write_char(letter.to_ascii_uppercase())?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Usage({self})")
    }
}

/// By name, since function pointers do not compare reliably.
impl PartialEq for Usage {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Usage {}

impl Hash for Usage {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

crate::format::log_as_display!(Usage);
