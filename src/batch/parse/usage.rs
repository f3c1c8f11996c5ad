//! The list of jobs, and how each is written.

use core::fmt::{self, Write};

use super::kind::{Form, Kind};
use super::parameter::{self as p, Parameter};

/// How one job is written. `Display` gives its name and arguments.
///
/// ```
/// use pocketgrid::batch::Usage;
///
/// let usage = &Usage::ALL[0];
/// assert_eq!(usage.to_string(), "pizza ROWS PIECES");
/// assert_eq!((usage.name(), usage.example()), ("pizza", "A../AAA/... 3"));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Usage {
    kind: Kind,
}

impl Usage {
    /// Every job. New ones are added at the end.
    pub const ALL: &'static [Self] = &[
        Self::new(Kind::Pizza),
        Self::new(Kind::PizzaExact),
        Self::new(Kind::PizzaCut),
        Self::new(Kind::Knight),
        Self::new(Kind::KnightLn),
        Self::new(Kind::KnightAt),
        Self::new(Kind::Sudoku),
        Self::new(Kind::SudokuCount),
        Self::new(Kind::SudokuCandidates),
        Self::new(Kind::SudokuPropagate),
        Self::new(Kind::SudokuHint),
        Self::new(Kind::SudokuGrade),
        Self::new(Kind::SudokuNew),
        Self::new(Kind::SudokuRate),
        Self::new(Kind::SudokuFind),
    ];

    const fn new(kind: Kind) -> Self {
        Self { kind }
    }

    /// The job of that name, in any letter case.
    #[must_use]
    pub fn named(name: &str) -> Option<&'static Self> {
        let mut all = Self::ALL.iter();
        all.find(|usage| usage.name().eq_ignore_ascii_case(name))
    }

    /// The first job whose first argument is called `label`. A problem page names no job.
    pub(super) fn starting_with(label: &str) -> Option<&'static Self> {
        let mut all = Self::ALL.iter();
        all.find(|usage| matches!(usage.parameters(), [first, ..] if first.is_called(label)))
    }

    /// Which job this is.
    #[must_use]
    pub const fn kind(&self) -> Kind {
        self.kind
    }

    /// The word that starts the job's line and its answer.
    #[must_use]
    pub const fn name(&self) -> &'static str {
        self.kind.name()
    }

    /// What the job answers, in a few words.
    #[must_use]
    pub const fn summary(&self) -> &'static str {
        match self.kind {
            Kind::Pizza => "ways to cut, modulo 1000000007",
            Kind::PizzaExact => "ways to cut, not reduced",
            Kind::PizzaCut => "one way to cut",
            Kind::Knight => "chance of staying on the board",
            Kind::KnightLn => "natural logarithm of that chance",
            Kind::KnightAt => "chance of ending on one square",
            Kind::Sudoku => "a solution",
            Kind::SudokuCount => "solutions, up to a limit",
            Kind::SudokuCandidates => "each cell's candidates",
            Kind::SudokuPropagate => "the same after arc consistency",
            Kind::SudokuHint => "the next digit by logic, and why",
            Kind::SudokuGrade => "easy, medium, hard or diabolical",
            Kind::SudokuNew => "a new puzzle of that grade or technique",
            Kind::SudokuRate => "its rating, and the hardest technique",
            Kind::SudokuFind => "a step of that technique, and why",
        }
    }

    /// Arguments that make a valid job after the [`name`](Self::name).
    #[must_use]
    pub const fn example(&self) -> &'static str {
        match self.kind.form() {
            Form::Pizza => "A../AAA/... 3",
            Form::Knight => "3 2 0 0",
            Form::KnightAt => "3 2 0 0 0 2",
            Form::Sudoku => {
                "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
            }
            Form::SudokuCount => {
                "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5......... 9"
            }
            Form::SudokuNew => "7 medium",
            Form::SudokuFind => {
                "pointing 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
            }
        }
    }

    fn parameters(self) -> &'static [&'static Parameter] {
        const KNIGHT_AT: &[&Parameter] = &[
            &p::SIZE.parameter,
            &p::MOVES.parameter,
            &p::ROW.parameter,
            &p::COLUMN.parameter,
            &p::TO_ROW.parameter,
            &p::TO_COLUMN.parameter,
        ];
        match self.kind.form() {
            Form::Pizza => &[&p::ROWS, &p::PIECES.parameter],
            Form::Knight => const { KNIGHT_AT.split_at(4).0 },
            Form::KnightAt => KNIGHT_AT,
            Form::Sudoku => &[&p::CELLS],
            Form::SudokuCount => &[&p::CELLS, &p::LIMIT.parameter],
            Form::SudokuNew => &[&p::SEED.parameter, &p::GRADE],
            Form::SudokuFind => &[&p::TECHNIQUE, &p::CELLS],
        }
    }
}

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())?;
        for parameter in self.parameters() {
            f.write_char(' ')?;
            for letter in parameter.name.chars() {
                f.write_char(letter.to_ascii_uppercase())?;
            }
        }
        match self.kind.form() {
            Form::SudokuNew => f.write_str("|TECHNIQUE [half-turn]"),
            _ => Ok(()),
        }
    }
}

impl fmt::Debug for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Usage({self})")
    }
}

crate::format::log_as_display!(Usage);
