use pocketgrid::pizza::Pizza;

use super::frame::Frame;
use super::{Ink, Style};

/// The pizza with the cuts of its first plan, or whole if it has none.
pub(crate) fn draw(pizza: &Pizza, pieces: u8, style: Style) -> String {
    let plan = pizza.cuttings(pieces).into_iter().flatten().next();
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
            true => style.paint(Ink::Red, " A"),
            false => style.paint(Ink::Faint, " ."),
        },
    )
}
