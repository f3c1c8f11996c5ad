//! Candidates, hints, grades and the tutor, against plain oracles, a checker and drawn boards.

mod across_units;
mod board;
mod candidates;
mod chains;
mod checker;
mod course;
mod direct;
mod drawn;
mod explainer;
mod in_games;
mod in_units;
mod limited;
mod made_up;
mod names;
mod one_digit;
mod oracle;
mod positions;
mod slices;
mod tutor;
mod uniqueness;
mod walks;
mod wings;

/// The 27 units, as indices of cells.
fn units() -> impl Iterator<Item = [usize; 9]> {
    (0..27).map(|unit| {
        std::array::from_fn(|i| match unit % 9 {
            row if unit < 9 => row * 9 + i,
            column if unit < 18 => i * 9 + column,
            block => (block / 3 * 3 + i / 3) * 9 + block % 3 * 3 + i % 3,
        })
    })
}

/// Each cell's candidates, rising.
type Marks = Vec<Vec<u8>>;

fn marks(candidates: &pocketgrid::sudoku::Candidates) -> Marks {
    let of = |cell| {
        candidates
            .get(cell)
            .iter()
            .map(|digit| digit.get())
            .collect()
    };
    pocketgrid::sudoku::Cell::all().map(of).collect()
}
