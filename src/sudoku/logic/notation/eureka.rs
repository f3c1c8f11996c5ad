//! Steps in the notation that players exchange.

use core::fmt::{self, Display, Formatter, Write};

use crate::sudoku::logic::hint::{Form, Hint};
use crate::sudoku::logic::scale::Technique;
use crate::sudoku::logic::tutor::Lesson;

/// What a [`Hint`] does. `Display` writes `r5c4=3`, or `r7c9<>7 r8c9<>7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conclusion<'a>(&'a Hint);

/// A linear chain in Eureka notation. `Display` writes
/// `(5=9)r1c1-(9)r1c3=(9)r4c3-(9=5)r4c2 => r5c1<>5`.
///
/// `=` is a strong link: if one side is false, the other is true. `-` is a weak link: if one side
/// is true, the other is false. A closed chain ends with its first node again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Eureka<'a>(Lesson<'a>);

impl Hint {
    /// The digit that it places or the candidates that it removes, to print.
    #[must_use]
    pub const fn conclusion(&self) -> Conclusion<'_> {
        Conclusion(self)
    }
}

impl<'a> Lesson<'a> {
    /// Its chain in Eureka notation. `None` for a pattern, which has no
    /// [`statements`](Self::statements), and for forcing chains and nets, which branch.
    #[must_use]
    pub fn eureka(&self) -> Option<Eureka<'a>> {
        let hint = self.hint();
        let may_branch = hint.form == Form::Cases
            || matches!(
                hint.technique(),
                Technique::Nishio | Technique::DynamicForcingChains
            );
        (hint.form.is_chain() && !may_branch).then_some(Eureka(*self))
    }
}

impl Display for Conclusion<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some((cell, digit)) = self.0.placement() {
            return write!(f, "{cell}={digit}");
        }
        let mut gap = "";
        for (cell, digit) in self.0.removals() {
            write!(f, "{gap}{cell}<>{digit}")?;
            gap = " ";
        }
        Ok(())
    }
}

impl Display for Eureka<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        // A node stays open for as long as the chain stays in its cell.
        let mut open = None;
        for (cell, digit, is_true, _) in self.0.facts() {
            let link = if is_true { '=' } else { '-' };
            match open.replace(cell) {
                None => f.write_char('('),
                Some(last) if last == cell => f.write_char(link),
                Some(last) => write!(f, "){last}{link}("),
            }?;
            write!(f, "{digit}")?;
        }
        open.map_or(Ok(()), |last| write!(f, "){last}"))?;
        write!(f, " => {}", self.0.hint().conclusion())
    }
}

crate::format::log_as_display!(Conclusion<'_>);
crate::format::log_as_display!(Eureka<'_>);
