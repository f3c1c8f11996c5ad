//! The command line.

use std::path::PathBuf;

use clap::Parser;
use pocketgrid::batch::Usage;

/// Answers pizza, knight and sudoku jobs: one job a line in, one answer a line out.
#[derive(Parser)]
#[command(name = "batch", version, after_help = jobs_help())]
pub(crate) struct Options {
    /// Files of jobs, `-` being standard input; with none, a built-in batch runs
    #[arg(value_name = "FILE")]
    pub(crate) files: Vec<PathBuf>,

    /// Answer this job; may be given several times
    #[arg(short = 'e', long = "job", value_name = "JOB", conflicts_with_all = ["files", "sudoku"])]
    pub(crate) jobs: Vec<String>,

    /// Read the files as sudoku puzzles, in any common layout, and solve each
    #[arg(long, requires = "files")]
    pub(crate) sudoku: bool,

    /// Follow each answer with a drawing
    #[arg(long)]
    pub(crate) draw: bool,
}

fn jobs_help() -> String {
    let mut help = String::from("Jobs:\n");
    for usage in Usage::ALL {
        let (name, summary, example) = (usage.name(), usage.summary(), usage.example());
        help += &format!("  {usage}: {summary}\n      {name} {example}\n");
    }
    help + "\nExit status: 0; 1 if any line was an error; 2 for wrong usage or an unreadable file."
}
