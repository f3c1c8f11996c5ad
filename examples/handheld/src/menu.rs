//! Choosing from a small table in the panel, with the arrow buttons.

use crate::scene::Scene;
use crate::{Board, Button, Panel, Stop, draw, words};

/// Two rows, each a label and its choices.
pub type Menu<const N: usize> = [(&'static str, [&'static str; N]); 2];

/// A row and a column.
pub type Place = (usize, usize);

/// Where `button` leads from `place`, in a table of `size` that wraps round.
pub fn go((row, column): Place, button: Button, (rows, columns): Place) -> Place {
    match button {
        Button::Up => ((row + rows - 1) % rows, column),
        Button::Down => ((row + 1) % rows, column),
        Button::Left => (row, (column + columns - 1) % columns),
        Button::Right => (row, (column + 1) % columns),
        Button::A | Button::B => (row, column),
    }
}

/// Shows `menu` under `scene` until A chooses, or B gives `None`.
pub fn choose<const N: usize>(
    board: &mut impl Board,
    scene: &mut Scene,
    menu: &Menu<N>,
    mut place: Place,
) -> Result<Option<Place>, Stop> {
    loop {
        scene.panel = Panel::default();
        for (row, (label, choices)) in menu.iter().enumerate() {
            scene.panel.say(label, &[]);
            for (column, choice) in choices.iter().enumerate() {
                let template = if (row, column) == place {
                    "[{choice}]"
                } else {
                    " {choice} "
                };
                scene.panel.say(template, &[("choice", choice)]);
            }
            scene.panel.say("\n", &[]);
        }
        scene.panel.say(words::MENU_HELP, &[]);
        match ask(board, scene)? {
            Button::A => return Ok(Some(place)),
            Button::B => return Ok(None),
            arrow => place = go(place, arrow, (menu.len(), N)),
        }
    }
}

/// Shows `scene` until a button is pressed.
pub fn ask(board: &mut impl Board, scene: &Scene) -> Result<Button, Stop> {
    draw::show(board, scene)?;
    loop {
        if let Some(button) = board.wait()? {
            return Ok(button);
        }
    }
}
