use core::fmt;

use super::answer::Answer;
use crate::batch::parse::Error;

/// One line of output. `Display` and defmt give the answer, or `error line 7: ` and the cause.
#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    line: u32,
    result: Result<Answer, Error>,
}

impl Reply {
    /// The reply to the job on `line`, counted from 1.
    #[must_use]
    pub const fn new(line: u32, result: Result<Answer, Error>) -> Self {
        Self { line, result }
    }

    /// The number of the job's line, from 1.
    #[must_use]
    pub const fn line(&self) -> u32 {
        self.line
    }

    /// The answer.
    ///
    /// # Errors
    /// Why the line has none.
    pub const fn result(&self) -> Result<&Answer, &Error> {
        self.result.as_ref()
    }

    /// Whether the line was refused.
    #[must_use]
    pub const fn is_error(&self) -> bool {
        self.result.is_err()
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.result {
            Ok(answer) => answer.fmt(f),
            Err(error) => write!(f, "error line {}: {error}", self.line),
        }
    }
}

crate::format::log_as_display!(Reply);
