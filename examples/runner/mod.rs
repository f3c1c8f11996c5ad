//! The host runner: lines in, answers out.

mod draw;
mod input;
mod options;
mod puzzles;
mod steps;

use std::fmt::{Arguments, Display};
use std::io::{self, Cursor, IsTerminal, Write};
use std::path::Path;

use anstream::AutoStream;
use indicatif::ProgressBar;
use pocketgrid::batch::{Answer, Error, Job, Usage, Value};
use pocketgrid::sudoku::Lesson;

use input::{Input, LINE_LIMIT, Line};
pub(crate) use options::Options;
use options::PuzzleJob;
use puzzles::Format;

const BUILT_IN: &str = include_str!("../jobs.txt");

/// The exit status: the worst that has happened.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Answered = 0,
    BadLine = 1,
    Trouble = 2,
}

/// Why a file is not read to its end.
pub(crate) enum Stop {
    Read(io::Error),
    Write(io::Error),
}

/// Writes to standard error, which may be closed: then there is nobody left to tell.
pub(crate) fn warn(message: Arguments<'_>) {
    writeln!(io::stderr(), "batch: {message}").ok();
}

pub(crate) struct Runner<'a> {
    options: &'a Options,
    /// It takes the colour out, unless that is for a terminal and wanted.
    output: AutoStream<io::Stdout>,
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
            output: anstream::stdout(),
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
        if self.options.ignores_steps() {
            warn(format_args!(
                "--steps shows nothing without --job sudoku-rate, sudoku-hint or sudoku-find"
            ));
        }
        if files.is_empty() {
            let text = if jobs.is_empty() {
                warn(format_args!(
                    "no file given, so running the built-in examples/jobs.txt; see --help"
                ));
                BUILT_IN.to_owned()
            } else {
                jobs.join("\n")
            };
            let outcome = self.answer_jobs(Input::new(Cursor::new(text)));
            return self.conclude("the jobs", outcome);
        }
        for path in files {
            let name = match path == Path::new("-") {
                true => "standard input".to_owned(),
                false => printable(&path.to_string_lossy()),
            };
            if files.len() > 1 {
                self.origin = format!(" (in {name})");
            }
            let outcome = self.answer_file(path);
            self.bar_in_the_way = None;
            self.conclude(&name, outcome)?;
        }
        Ok(())
    }

    /// Failing to read costs one file; failing to write ends the run.
    fn conclude(&mut self, name: &str, outcome: Result<(), Stop>) -> io::Result<()> {
        match outcome {
            Ok(()) => Ok(()),
            Err(Stop::Write(error)) => Err(error),
            Err(Stop::Read(error)) => {
                let tip = match name.split(' ').next().and_then(Usage::named) {
                    Some(_) => "; give a job as -e 'JOB'",
                    None => "",
                };
                warn(format_args!("cannot read {name}: {error}{tip}"));
                self.status = Status::Trouble;
                Ok(())
            }
        }
    }

    fn answer_file(&mut self, path: &Path) -> Result<(), Stop> {
        let bar = input::progress_bar(path);
        self.bar_in_the_way = io::stdout().is_terminal().then(|| bar.clone());
        let input = Input::open(path, &bar).map_err(Stop::Read)?;
        let format = self.options.format.unwrap_or_else(|| Format::of(path));
        match &self.options.puzzle_job {
            Some(job) => self.answer_puzzles(input, format, job),
            None => self.answer_jobs(input),
        }
    }

    fn answer_jobs(&mut self, input: Input) -> Result<(), Stop> {
        for (line, number) in input.lines().zip(1..) {
            match line.map_err(Stop::Read)? {
                Line::TooLong => self.refuse(number, Error::long_line(LINE_LIMIT)),
                Line::Text(text) => match text.parse() {
                    Err(Error::NoJob) => Ok(()),
                    Err(Error::UnknownJob { .. } | Error::Unclosed { .. })
                        if is_from_a_puzzle_file(&text) =>
                    {
                        self.refuse(
                            number,
                            "this is no job, but looks like a sudoku file: read it with --sudoku",
                        )
                    }
                    job => self.answer(number, job),
                },
            }
            .map_err(Stop::Write)?;
        }
        Ok(())
    }

    fn answer_puzzles(
        &mut self,
        input: Input,
        format: Format,
        job: &PuzzleJob,
    ) -> Result<(), Stop> {
        puzzles::read(input, format, &mut |find| {
            match find.sudoku {
                Ok(sudoku) => self.answer(find.line, job.on(&sudoku)),
                Err(cause) => self.refuse(find.line, printable(&cause)),
            }
            .map_err(Stop::Write)
        })
    }

    fn answer(&mut self, line: u32, job: Result<Job, Error>) -> io::Result<()> {
        match job.and_then(|job| Ok((job.run()?, job))) {
            Ok((answer, job)) => self.show(&job, &answer),
            Err(error) => self.refuse(line, error),
        }
    }

    fn show(&mut self, job: &Job, answer: &Answer) -> io::Result<()> {
        self.print(&format!("{answer}\n"))?;
        // The answer of `sudoku-find` is its step, which one picture serves.
        let is_drawn_below = self.options.steps && matches!(answer.value(), Value::Step(_));
        if self.options.draw && !is_drawn_below {
            self.print(&draw::picture(job, answer))?;
        }
        if self.options.steps {
            steps::for_each(job, answer, |lesson| self.show_step(lesson))?;
        }
        Ok(())
    }

    fn show_step(&mut self, lesson: &Lesson<'_>) -> io::Result<()> {
        self.print(&steps::line(lesson, self.options.eureka))?;
        if self.options.draw {
            self.print(&draw::lesson(lesson))?;
        }
        Ok(())
    }

    fn refuse(&mut self, line: u32, cause: impl Display) -> io::Result<()> {
        self.status = self.status.max(Status::BadLine);
        self.print(&format!("error line {line}: {cause}{}\n", self.origin))
    }

    /// Standard output is line-buffered, so a typed job is answered at once.
    fn print(&mut self, lines: &str) -> io::Result<()> {
        let mut write = || self.output.write_all(lines.as_bytes());
        match &self.bar_in_the_way {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }
}

/// Whether a line that names no job is rather part of a puzzle file than a mistyped job before its
/// cells. Up to three letters may be blanks, as in `xxx 1x2 xxx`.
fn is_from_a_puzzle_file(line: &str) -> bool {
    let (word, rest) = line.trim().split_once([' ', '\t']).unwrap_or_default();
    let is_in_name = |symbol: char| symbol.is_ascii_alphabetic() || symbol == '-';
    let is_name = word.len() > 3 && word.chars().all(is_in_name) && !rest.starts_with('=');
    !is_name && puzzles::is_part_of_a_file(line)
}

/// `text` with its control characters escaped.
fn printable(text: &str) -> String {
    let escape = |symbol: char| match symbol.is_control() {
        true => symbol.escape_default().to_string(),
        false => symbol.to_string(),
    };
    text.chars().map(escape).collect()
}
