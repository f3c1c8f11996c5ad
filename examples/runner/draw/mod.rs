//! The pictures of `--draw`. Colour only adds to what the characters already tell.

mod frame;
mod knight;
mod pizza;
mod sudoku;

use std::env;
use std::io::{self, IsTerminal};

use pocketgrid::batch::{Answer, Job};

/// The lines that follow a job's answer.
pub(crate) fn picture(job: &Job, answer: &Answer, style: Style) -> String {
    if let Some((pizza, pieces)) = job.pizza() {
        pizza::draw(pizza, pieces, style)
    } else if let Some((knight, moves)) = job.knight() {
        knight::draw(knight, moves, style)
    } else if let Some(givens) = job.grid().or(answer.grid()) {
        sudoku::draw(&givens, &answer.grid().unwrap_or(givens), style)
    } else {
        String::new()
    }
}

/// The terminal's codes.
#[derive(Clone, Copy)]
enum Ink {
    Bold = 1,
    Faint = 2,
    Red = 31,
    Green = 32,
    Cyan = 36,
}

#[derive(Clone, Copy)]
pub(crate) struct Style {
    colour: bool,
}

impl Style {
    pub(crate) fn of_stdout() -> Self {
        let declined = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
        let colour = io::stdout().is_terminal() && !declined && !dumb;
        Self { colour }
    }

    fn paint(self, ink: Ink, text: &str) -> String {
        if self.colour {
            format!("\x1b[{}m{text}\x1b[0m", ink as u8)
        } else {
            text.to_owned()
        }
    }
}
