//! Many lines in, one reply for each job out.

use core::iter;

use super::answer::Answer;
use super::reply::Reply;
use super::stack::apart;
use crate::batch::parse::{Error, Job};
use crate::text::split_before;

/// Answers the jobs in `text`, each when it is asked for. Lines end with LF, CR LF or CR.
///
/// ```
/// let text = "# Two jobs\npizza A../AAA/... 3\n\npizza A 11\n";
/// let lines: Vec<_> = pocketgrid::batch::replies(text).map(|reply| reply.to_string()).collect();
/// assert_eq!(lines, ["pizza 3", "error line 4: 11 pieces: the limit is 10"]);
/// ```
pub fn replies(text: &str) -> impl Iterator<Item = Reply> + Clone {
    let mut batch = Batch::new();
    lines(text).filter_map(move |line| batch.answer(line))
}

/// The same as [`replies`], but `run` answers each job, as by stepping a [`Worker`](super::Worker).
pub fn replies_with(
    text: &str,
    mut run: impl FnMut(&Job) -> Result<Answer, Error>,
) -> impl Iterator<Item = Reply> {
    let mut batch = Batch::new();
    lines(text).filter_map(move |line| batch.answer_with(line, &mut run))
}

fn lines(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    iter::from_fn(move || {
        (!text.is_empty()).then(|| {
            let (line, rest) = split_before(text, |byte| matches!(byte, b'\n' | b'\r'));
            let ending = if rest.as_bytes().starts_with(b"\r\n") {
                2
            } else {
                1
            };
            text = rest.get(ending..).unwrap_or_default();
            line
        })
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
        self.answer_with(line, Job::run)
    }

    /// The same as [`answer`](Self::answer), but `run` answers the line's job, if it has one.
    #[must_use]
    // Inlined, the job would stay on the stack while the caller prints the reply.
    #[inline(never)]
    pub fn answer_with(
        &mut self,
        line: &str,
        run: impl FnOnce(&Job) -> Result<Answer, Error>,
    ) -> Option<Reply> {
        let number = self.count_line();
        match &line.parse::<Job>() {
            Ok(job) => apart(|| Some(Reply::new(number, run(job)))),
            Err(Error::NoJob) => None,
            Err(error) => Some(Reply::new(number, Err(*error))),
        }
    }

    /// Counts and refuses a line that did not fit the caller's buffer of `limit` bytes.
    #[must_use]
    pub fn refuse_long_line(&mut self, limit: usize) -> Reply {
        self.refuse(Error::long_line(limit))
    }

    /// Counts and refuses a line that did not arrive whole, as a
    /// [`LineBuffer`](crate::batch::LineBuffer) tells.
    #[must_use]
    pub fn refuse(&mut self, cause: Error) -> Reply {
        Reply::new(self.count_line(), Err(cause))
    }

    fn count_line(&mut self) -> u32 {
        self.lines = self.lines.saturating_add(1);
        self.lines
    }
}
