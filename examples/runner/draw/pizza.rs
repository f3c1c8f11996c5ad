use pocketgrid::pizza::{Pizza, Plan};

use super::frame::Frame;
use super::ink::Ink;

/// The pizza with the cuts of `plan`, or whole.
pub(crate) fn draw(pizza: &Pizza, plan: Option<&Plan>) -> String {
    let pieces: Vec<_> = plan.iter().flat_map(|plan| plan.pieces()).collect();
    let frame = Frame {
        rows: pizza.rows(),
        columns: pizza.columns(),
        cell_width: 2,
        margin: 1,
    };
    frame.draw(
        |row, column| {
            pieces
                .iter()
                .take_while(|piece| !piece.contains(row, column))
                .count()
        },
        |row, column| match pizza.has_apple(row, column) {
            true => Ink::Red.paint(" A"),
            false => Ink::Faint.paint(" ."),
        },
    )
}
