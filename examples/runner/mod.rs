//! The host runner: lines in, answers out.

mod draw;
mod input;
mod options;

use std::fmt::Arguments;
use std::io::{self, Cursor, IsTerminal, Write};
use std::path::Path;

use indicatif::ProgressBar;
use pocketgrid::batch::{Batch, Error, Job, Reply, Usage};
use pocketgrid::sudoku::{Entries, Reader};

use draw::Style;
use input::{Input, LINE_LIMIT, Line};
pub(crate) use options::Options;

const BUILT_IN: &str = include_str!("../jobs.txt");

/// The exit status: the worst that has happened.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Answered = 0,
    BadLine = 1,
    Trouble = 2,
}

/// Writes to standard error, which may be closed: then there is nobody left to tell.
pub(crate) fn warn(message: Arguments<'_>) {
    writeln!(io::stderr(), "batch: {message}").ok();
}

/// Failing to read costs one file; failing to write ends the run.
enum Failure {
    Read(io::Error),
    Write(io::Error),
}

pub(crate) struct Runner<'a> {
    options: &'a Options,
    style: Style,
    status: Status,
    /// What follows an error's cause: the file's name, when there are several.
    origin: String,
    /// A progress bar on the same screen as the answers, which must step aside for each.
    bar_in_the_way: Option<ProgressBar>,
}

impl<'a> Runner<'a> {
    pub(crate) fn new(options: &'a Options) -> Self {
        Self {
            options,
            style: Style::of_stdout(),
            status: Status::Answered,
            origin: String::new(),
            bar_in_the_way: None,
        }
    }

    pub(crate) fn status(&self) -> Status {
        self.status
    }

    /// Answers all that the options name. An error is one of writing.
    pub(crate) fn run(&mut self) -> io::Result<()> {
        let Options { files, jobs, .. } = self.options;
        if files.is_empty() {
            let text = if jobs.is_empty() {
                warn(format_args!(
                    "no file given, so running the built-in examples/jobs.txt; see --help"
                ));
                BUILT_IN.to_owned()
            } else {
                jobs.join("\n")
            };
            return self.answer(
                "the jobs",
                Ok(Input::new(Cursor::new(text), ProgressBar::hidden())),
            );
        }
        for path in files {
            let name = printable(path);
            if files.len() > 1 {
                self.origin = format!(" (in {name})");
            }
            self.answer(&name, Input::open(path))?;
        }
        Ok(())
    }

    fn answer(&mut self, name: &str, input: io::Result<Input>) -> io::Result<()> {
        let outcome = input.map_err(Failure::Read).and_then(|mut input| {
            self.bar_in_the_way = io::stdout().is_terminal().then(|| input.bar.clone());
            if self.options.sudoku {
                self.answer_puzzles(&mut input)
            } else {
                self.answer_jobs(&mut input)
            }
        });
        self.bar_in_the_way = None;
        match outcome {
            Ok(()) => {}
            Err(Failure::Write(error)) => return Err(error),
            Err(Failure::Read(error)) => {
                let first_word = name.split(' ').next();
                let is_job = Usage::ALL
                    .iter()
                    .any(|usage| Some(usage.name()) == first_word);
                let tip = if is_job {
                    "; give a job as -e 'JOB'"
                } else {
                    ""
                };
                warn(format_args!("cannot read {name}: {error}{tip}"));
                self.status = Status::Trouble;
            }
        }
        Ok(())
    }

    fn answer_jobs(&mut self, input: &mut Input) -> Result<(), Failure> {
        let mut batch = Batch::new();
        while let Some(line) = input.next_line().map_err(Failure::Read)? {
            match line {
                Line::TooLong => self.reply(&batch.refuse_long_line(LINE_LIMIT), || None)?,
                Line::Text(bytes) => {
                    let text = String::from_utf8_lossy(bytes);
                    if let Some(reply) = batch.answer(&text) {
                        self.reply(&reply, || text.parse().ok())?;
                    }
                }
            }
        }
        Ok(())
    }

    fn answer_puzzles(&mut self, input: &mut Input) -> Result<(), Failure> {
        let mut reader = Reader::new();
        let mut number: u32 = 0;
        while let Some(line) = input.next_line().map_err(Failure::Read)? {
            number = number.saturating_add(1);
            match line {
                Line::Text(bytes) => self.solve(reader.feed(bytes))?,
                Line::TooLong => {
                    self.solve(reader.skip_line())?;
                    self.refuse(&Reply::new(number, Err(Error::long_line(LINE_LIMIT))))?;
                }
            }
        }
        self.solve(reader.finish())
    }

    fn solve(&mut self, entries: Entries<'_>) -> Result<(), Failure> {
        for entry in entries {
            match entry {
                Ok(entry) => {
                    let job = Job::sudoku(&entry.grid());
                    self.reply(&Reply::new(entry.line(), job.run()), || Some(job))?;
                }
                Err(error) => self.refuse(&Reply::new(error.line(), Err(error.kind().into())))?,
            }
        }
        Ok(())
    }

    /// `job` is asked for only if there is a drawing to make.
    fn reply(&mut self, reply: &Reply, job: impl FnOnce() -> Option<Job>) -> Result<(), Failure> {
        let Ok(answer) = reply.result() else {
            return self.refuse(reply);
        };
        let drawing = match self.options.draw.then(job).flatten() {
            Some(job) => draw::picture(&job, answer, self.style),
            None => String::new(),
        };
        self.print(&format!("{reply}\n{drawing}"))
    }

    fn refuse(&mut self, error_line: &Reply) -> Result<(), Failure> {
        self.status = self.status.max(Status::BadLine);
        self.print(&format!("{error_line}{}\n", self.origin))
    }

    /// Standard output is line-buffered, so a typed job is answered at once.
    fn print(&self, lines: &str) -> Result<(), Failure> {
        let write = || io::stdout().write_all(lines.as_bytes());
        match &self.bar_in_the_way {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
        .map_err(Failure::Write)
    }
}

/// A file's name with its control characters escaped.
fn printable(path: &Path) -> String {
    if path == Path::new("-") {
        return "standard input".to_owned();
    }
    let escape = |symbol: char| match symbol.is_control() {
        true => symbol.escape_default().to_string(),
        false => symbol.to_string(),
    };
    path.to_string_lossy().chars().map(escape).collect()
}
