use pocketgrid::knight::{Knight, Landing, Step};

use super::frame::Frame;
use super::ink::Ink;

/// Each stands for a quarter of the way from 0 to the likeliest square's chance.
const SHADES: [char; 4] = ['░', '▒', '▓', '█'];

/// The board, shaded by the chance that the knight ends on each square, and a legend.
pub(crate) fn draw(knight: Knight, moves: u16) -> String {
    let mut landing = Landing::new();
    landing.load(&knight, moves);
    while landing.step(u32::MAX) == Step::Pending {}
    let size = knight.size();
    let chance = |row, column| landing.chance(row, column).unwrap_or(0.0);
    let squares = (0..size).flat_map(|row| (0..size).map(move |column| (row, column)));
    let most = squares
        .map(|(row, column)| chance(row, column))
        .fold(0.0, f64::max);
    let bands = [0.25, 0.5, 0.75, 1.0]
        .map(|share| share * most)
        .into_iter()
        .zip(SHADES);

    let square = |row, column| {
        let chance = chance(row, column);
        let band = bands
            .clone()
            .find(|&(top, _)| 0.0 < chance && chance <= top);
        let (ink, left, right) = match band {
            Some((_, shade)) => (Ink::Green, shade, shade),
            None => (Ink::Faint, ' ', '·'),
        };
        if (row, column) == (knight.row(), knight.column()) {
            Ink::Bold.paint("N") + &ink.paint(&right.to_string())
        } else {
            ink.paint(&format!("{left}{right}"))
        }
    };
    let frame = Frame {
        rows: size,
        columns: size,
        cell_width: 2,
        margin: 0,
    };
    let mut picture = frame.draw(|_, _| 0, square) + "N start  · 0";
    for (top, shade) in bands.filter(|&(top, _)| top > 0.0) {
        picture += &format!("  {} ≤ {top:.2e}", Ink::Green.paint(&shade.to_string()));
    }
    if most == 0.0 && knight.ln_survival(moves).is_finite() {
        picture += ", or too small for an f64";
    }
    picture + "\n"
}
