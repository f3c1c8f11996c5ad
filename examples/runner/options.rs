//! The command line.

use std::fmt::Display;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use pocketgrid::batch::{Error, Job, Kind, Usage};
use pocketgrid::sudoku::Grid;

use super::puzzles::{Format, Sudoku};
use super::steps;

/// Answers pizza, knight and sudoku jobs: one job a line in, one answer a line out.
#[derive(Parser)]
#[command(name = "batch", version, after_help = jobs_help())]
pub(crate) struct Options {
    /// Files of jobs, `-` being standard input; with none, a built-in batch runs
    #[arg(value_name = "FILE")]
    pub(crate) files: Vec<PathBuf>,

    /// Answer this job; may be given several times. With --sudoku, the job for each puzzle, without
    /// its cells: `sudoku-rate`, `'sudoku-count 2'`, `'sudoku-find w-wing'`
    #[arg(short = 'e', long = "job", value_name = "JOB")]
    pub(crate) jobs: Vec<String>,

    /// Read the files as sudoku puzzles or positions, in any common layout, and solve each
    #[arg(long, requires = "files")]
    sudoku: bool,

    /// Read every file, and standard input, in this format, whatever its extension
    #[arg(long, requires = "sudoku", ignore_case = true)]
    pub(crate) format: Option<Format>,

    /// Follow each answer of `sudoku-rate`, `sudoku-hint` and `sudoku-find` with its steps, one a line
    #[arg(long)]
    pub(crate) steps: bool,

    /// Write the steps that are chains in Eureka notation, in place of their sentences
    #[arg(long, requires = "steps")]
    pub(crate) eureka: bool,

    /// Follow each answer, and each step, with a drawing
    #[arg(long)]
    pub(crate) draw: bool,

    /// What to do with each puzzle, if the files hold puzzles.
    #[arg(skip)]
    pub(crate) puzzle_job: Option<PuzzleJob>,
}

impl Options {
    /// The error may also be the help or the version.
    pub(crate) fn read() -> Result<Self, clap::Error> {
        let mut options = Self::try_parse()?;
        let puzzle_job = match (options.sudoku, &options.jobs[..], &options.files[..]) {
            (false, [], _) | (false, _, []) => Ok(None),
            (false, ..) => {
                Err("--job goes with files only if they are puzzles: add --sudoku".into())
            }
            (true, [], _) => PuzzleJob::new("sudoku").map(Some),
            (true, [job], _) => PuzzleJob::new(job).map(Some),
            (true, ..) => Err("--sudoku takes one --job".into()),
        };
        options.puzzle_job =
            puzzle_job.map_err(|cause| Self::command().error(ErrorKind::InvalidValue, cause))?;
        Ok(options)
    }

    /// Whether steps are asked for, but the job for each puzzle has none.
    pub(crate) fn ignores_steps(&self) -> bool {
        let job = self.puzzle_job.as_ref();
        self.steps && job.is_some_and(|job| !steps::KINDS.contains(&job.kind))
    }
}

/// A sudoku job that lacks only its cells.
pub(crate) struct PuzzleJob {
    kind: Kind,
    /// Its other argument, if it has one.
    rest: String,
}

impl PuzzleJob {
    fn new(text: &str) -> Result<Self, String> {
        let (name, rest) = text.trim().split_once(' ').unwrap_or((text.trim(), ""));
        let takes_cells = |usage: &&Usage| usage.to_string().contains(" CELLS");
        let Some(usage) = Usage::named(name).filter(takes_cells) else {
            let names: Vec<_> = Usage::ALL
                .iter()
                .filter(takes_cells)
                .map(Usage::name)
                .collect();
            return Err(format!(
                "with --sudoku, --job is one of {}",
                names.join(", ")
            ));
        };
        let (kind, rest) = (usage.kind(), rest.to_owned());
        let job = Self { kind, rest };
        match job.parse_with(&Grid::EMPTY) {
            Ok(_) => Ok(job),
            Err(error @ (Error::Number { .. } | Error::Technique { .. }))
                if !job.rest.is_empty() =>
            {
                Err(format!("--job: {error}"))
            }
            Err(_) => Err(format!("--job: write {usage}, but without CELLS")),
        }
    }

    pub(crate) fn on(&self, sudoku: &Sudoku) -> Result<Job, Error> {
        let kind = self.kind;
        match sudoku {
            Sudoku::Grid(grid) => {
                Job::on_grid(kind, grid).map_or_else(|| self.parse_with(grid), Ok)
            }
            Sudoku::Position(position) => {
                Job::on_position(kind, position).map_or_else(|| self.parse_with(position), Ok)
            }
        }
    }

    fn parse_with(&self, cells: &impl Display) -> Result<Job, Error> {
        let (name, rest) = (self.kind.name(), &self.rest);
        match self.kind {
            Kind::SudokuFind => format!("{name} {rest} {cells}").parse(),
            _ => format!("{name} {cells} {rest}").parse(),
        }
    }
}

fn jobs_help() -> String {
    let mut help = String::from("Jobs:\n");
    for usage in Usage::ALL {
        let (name, summary, example) = (usage.name(), usage.summary(), usage.example());
        help += &format!("  {usage}: {summary}\n      {name} {example}\n");
    }
    help + "\nExit status: 0; 1 if any line was an error; 2 for wrong usage or an unreadable file."
}
