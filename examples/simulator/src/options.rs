//! The command line.

use std::path::PathBuf;

use clap::Parser;
use embedded_graphics::geometry::Size;
use pocketgrid::sudoku::Grid;
use pocketgrid::ui::Key;

/// Plays pocketgrid's sudoku in a window, or draws it as a picture.
///
/// In the window, the arrows move, Enter or A is the key A, and Space, Escape or B is the key B.
#[derive(Parser)]
pub struct Options {
    /// The screen's width and height in pixels
    #[arg(default_value = "240x240", value_parser = size)]
    pub size: Size,
    /// A colour screen, in place of a one-bit one
    #[arg(long, alias = "color")]
    pub colour: bool,
    /// Plain hints, in place of the tutor
    #[arg(long)]
    pub plain: bool,
    /// Keys to press first: u, d, l and r for the arrows, a and b, and . to wait a second
    #[arg(long, value_parser = script, default_value = "", hide_default_value = true)]
    pub keys: Script,
    /// Writes the screen to this file, and opens no window
    #[arg(long, value_name = "FILE")]
    pub png: Option<PathBuf>,
    /// Shows each pixel this many times as large [default: 3 in a window, 1 in a picture]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=16))]
    pub scale: Option<u32>,
    /// Chooses the puzzles [default: the time in a window, 0 in a picture]
    #[arg(long)]
    pub seed: Option<u64>,
    /// Plays this puzzle: 81 digits, with . or 0 for a blank
    #[arg(long, value_name = "CELLS")]
    pub puzzle: Option<Grid>,
    /// Resumes the game from this file if it exists, and saves to it
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
}

#[derive(Clone)]
pub struct Script(pub Vec<Action>);

#[derive(Clone, Copy)]
pub enum Action {
    Press(Key),
    Wait,
}

fn size(text: &str) -> Result<Size, &'static str> {
    let sides = text.split_once(['x', 'X', '×']);
    let size = sides
        .and_then(|(width, height)| Some(Size::new(width.parse().ok()?, height.parse().ok()?)));
    size.ok_or("a size is a width and a height, such as 128x64")
}

/// Keys may be parted by spaces or commas, and then also be spelled out, as in `up,up,a`.
fn script(text: &str) -> Result<Script, String> {
    let mut actions = Vec::new();
    for word in text.to_lowercase().split([' ', ',', '\n']) {
        let is_name = matches!(word, "up" | "down" | "left" | "right");
        for letter in word.chars().take(if is_name { 1 } else { usize::MAX }) {
            actions.push(match letter {
                'u' => Action::Press(Key::Up),
                'd' => Action::Press(Key::Down),
                'l' => Action::Press(Key::Left),
                'r' => Action::Press(Key::Right),
                'a' => Action::Press(Key::A),
                'b' => Action::Press(Key::B),
                '.' => Action::Wait,
                _ => {
                    return Err(format!(
                        "{letter:?} is no key: the keys are u, d, l, r, a, b and ."
                    ));
                }
            });
        }
    }
    Ok(Script(actions))
}
