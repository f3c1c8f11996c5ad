//! Many lines in, one reply for each job out.

use core::{fmt, iter};

use super::scanner::split_before;
use super::{Answer, Error, Job};

/// Answers the jobs in `text`, each when it is asked for. Lines end with LF, CR LF or CR.
///
/// ```
/// let text = "# Two jobs\npizza A../AAA/... 3\n\npizza A 11\n";
/// let lines: Vec<_> = pocketgrid::batch::replies(text).map(|reply| reply.to_string()).collect();
/// assert_eq!(lines, ["pizza 3", "error line 4: 11 pieces: the limit is 10"]);
/// ```
pub fn replies(mut text: &str) -> impl Iterator<Item = Reply> + Clone {
    let mut batch = Batch::new();
    iter::from_fn(move || {
        while !text.is_empty() {
            let (line, rest) = split_before(text, |symbol| matches!(symbol, '\n' | '\r'));
            let ending = if rest.as_bytes().starts_with(b"\r\n") {
                2
            } else {
                1
            };
            text = rest.get(ending..).unwrap_or_default();
            if let reply @ Some(_) = batch.answer(line) {
                return reply;
            }
        }
        None
    })
}

/// Numbers and answers lines that arrive one at a time, as from a UART.
///
/// ```
/// use pocketgrid::batch::Batch;
///
/// let mut batch = Batch::new();
/// assert!(batch.answer("# a comment").is_none());
/// assert_eq!(batch.answer("knight 3 2 0 0").unwrap().to_string(), "knight 0.0625");
/// assert_eq!(
///     batch.refuse_long_line(80).to_string(),
///     "error line 3: the line is too long: the limit is 80 bytes"
/// );
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Batch {
    lines: u32,
}

impl Batch {
    /// A batch whose next line is line 1.
    #[must_use]
    pub const fn new() -> Self {
        Self { lines: 0 }
    }

    /// Runs the next line, as [`Job::run`] does. An empty line or a comment has no reply.
    #[must_use]
    pub fn answer(&mut self, line: &str) -> Option<Reply> {
        let number = self.count_line();
        let result = match &line.parse::<Job>() {
            Ok(job) => job.run(),
            Err(Error::NoJob) => return None,
            Err(error) => Err(*error),
        };
        Some(Reply::new(number, result))
    }

    /// Counts and refuses a line that did not fit the caller's buffer of `limit` bytes.
    #[must_use]
    pub fn refuse_long_line(&mut self, limit: usize) -> Reply {
        Reply::new(self.count_line(), Err(Error::long_line(limit)))
    }

    fn count_line(&mut self) -> u32 {
        self.lines = self.lines.saturating_add(1);
        self.lines
    }
}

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
