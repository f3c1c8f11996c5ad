//! A tutor's step as data, and in words.

use core::fmt::{self, Display, Formatter};

use heapless::Vec;

use crate::sudoku::logic::board::Candidates;
use crate::sudoku::logic::hint::{Form, Hint};
use crate::sudoku::logic::techniques::nets::{Fact, House, reverse};
use crate::sudoku::values::{Cell, Digit, Unit};

/// One step of a [`Tutor`](super::Tutor): a [`Hint`], the candidates that it was found among and,
/// for a chain, its statements.
///
/// `Display` writes the hint's sentence and then the statements, on one line and without a full
/// stop. A long chain takes some thousands of characters. A W-wing, a remote pair or an XY-chain is
/// just its sentence.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Lesson<'a> {
    pub(super) hint: &'a Hint,
    pub(super) proof: &'a [Fact],
    pub(super) candidates: &'a Candidates,
}

/// How a [`Statement`] follows from its premises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Link {
    /// It does not: it is assumed, and starts a case.
    Assumed,
    /// The cell has no other digit left or, for a false statement, has another.
    Cell,
    /// The digit has no other place left in this unit or, for a false statement, stands elsewhere.
    Unit(Unit),
}

/// That a cell is a digit, or is not, given the latest assumption. `Display` writes `r1c2 is 5` or
/// `r1c2 is not 5`.
#[derive(Clone, PartialEq, Eq)]
pub struct Statement {
    fact: Fact,
    premises: Vec<u8, 8, u8>,
}

impl<'a> Lesson<'a> {
    /// The technique, the rating, what is placed or removed, and the pattern with its roles.
    #[must_use]
    pub const fn hint(&self) -> &'a Hint {
        self.hint
    }

    /// The candidates before this step.
    #[must_use]
    pub const fn candidates(&self) -> &'a Candidates {
        self.candidates
    }

    /// A chain's statements in order, at most 128. Other techniques have none.
    ///
    /// Forcing chains have an assumption for each case, and each case ends in the conclusion. A
    /// contradiction ends in the opposite of an earlier statement, and a closed chain in its start.
    pub fn statements(&self) -> impl ExactSizeIterator<Item = Statement> + Clone + use<'a> {
        let proof = self.proof;
        proof.iter().enumerate().map(|(index, &fact)| {
            let mut premises = Vec::new();
            let mut seen = heapless::Vec::<Fact, 8, u8>::new();
            for (number, &earlier) in proof.iter().enumerate().take(index).rev() {
                let is_new = seen
                    .iter()
                    .all(|seen| seen.candidate() != earlier.candidate());
                // One true rival is reason enough for a false statement.
                let is_needed = fact.is_true || seen.is_empty();
                if is_needed && is_new && earlier.supports(fact) && seen.push(earlier).is_ok() {
                    premises.push(number as u8).ok();
                }
                if earlier.house.is_none() {
                    break;
                }
            }
            reverse(&mut premises);
            Statement { fact, premises }
        })
    }

    /// Each statement's cell, digit, truth and link, without the work of finding its premises.
    pub(crate) fn facts(
        &self,
    ) -> impl ExactSizeIterator<Item = (Cell, Digit, bool, Link)> + Clone + use<'a> {
        (self.proof.iter()).map(|&fact| (fact.cell, fact.digit, fact.is_true, link(fact)))
    }

    /// Writes the statements, each with its reason unless that is just the one before it. A chain
    /// with a name needs only its sentence.
    pub(super) fn write_statements(&self, f: &mut dyn fmt::Write) -> fmt::Result {
        if matches!(
            self.hint.form,
            Form::WWing | Form::RemotePair | Form::XyChain
        ) {
            return Ok(());
        }
        let proof = self.proof;
        for (index, statement) in self.statements().enumerate() {
            let Statement { fact, premises } = &statement;
            let opening = match (index, fact.house) {
                (0, _) => ": if",
                (_, None) => "; if",
                _ => ", then",
            };
            write!(f, "{opening} {statement}")?;
            let premise = premises.first().map(|&number| usize::from(number));
            match (statement.link(), fact.is_true) {
                (Link::Assumed, _) => {}
                (Link::Cell, true) => f.write_str(" (its last candidate)")?,
                (Link::Unit(unit), true) => write!(f, " (last place in {unit})")?,
                (_, false) => {
                    let distant = premise.filter(|premise| premise + 1 != index);
                    if let Some(rival) = distant.and_then(|premise| proof.get(premise)) {
                        write!(f, " (as {} is {})", rival.cell, rival.digit)?;
                    }
                }
            }
        }
        match self.hint.form {
            Form::Contradiction => f.write_str(", but it cannot be both"),
            _ => Ok(()),
        }
    }
}

impl Statement {
    /// The cell that it is about.
    #[must_use]
    pub const fn cell(&self) -> Cell {
        self.fact.cell
    }

    /// The digit that it is about.
    #[must_use]
    pub const fn digit(&self) -> Digit {
        self.fact.digit
    }

    /// Whether it says that the cell is the digit, rather than that it is not.
    #[must_use]
    pub const fn is_true(&self) -> bool {
        self.fact.is_true
    }

    /// How it follows.
    #[must_use]
    pub const fn link(&self) -> Link {
        link(self.fact)
    }

    /// The earlier statements that it follows from, as rising indices into the lesson's.
    #[must_use]
    pub fn premises(&self) -> &[u8] {
        &self.premises
    }
}

const fn link(fact: Fact) -> Link {
    match fact.house {
        None => Link::Assumed,
        Some(House::Cell) => Link::Cell,
        Some(House::Unit(kind)) => Link::Unit(fact.cell.unit(kind)),
    }
}

impl Display for Lesson<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.hint().fmt(f)?;
        self.write_statements(f)
    }
}

impl fmt::Debug for Lesson<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Lesson({}: {self})", self.hint().technique())
    }
}

impl Display for Statement {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let verb = if self.is_true() { "is" } else { "is not" };
        write!(f, "{} {verb} {}", self.cell(), self.digit())
    }
}

impl fmt::Debug for Statement {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Statement({self})")
    }
}

crate::format::log_as_display!(Lesson<'_>);
crate::format::log_as_display!(Statement);
