//! Which rows of a sheet, or which of its columns, are the nine of a grid.
//!
//! A line is a row or a column. A grid runs from the first line with cells to the ninth from there.
//! If that has none, the grid may as well start earlier, unless something stands in the way.

use std::collections::BTreeSet;

use super::field::Field;

/// Where the nine lines of a grid lie: side by side, or with an empty line between the boxes.
const PLAIN: [usize; 9] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const SPACED: [usize; 9] = [0, 1, 2, 4, 5, 6, 8, 9, 10];

/// How many lines [`read`] looks at.
pub(super) const SIGHT: usize = 20;

#[derive(Default)]
pub(super) struct Line {
    pub(super) fields: Vec<Field>,
    pub(super) label: Field,
    pub(super) has_cells: bool,
    /// It is never part of a grid: a comment, a gap without delimiters, or the header `0` to `8`.
    pub(super) is_break: bool,
}

impl Line {
    /// A line whose label is its first field that is not empty.
    pub(super) fn new(fields: Vec<Field>) -> Self {
        let used: Vec<_> = fields.iter().filter(|field| !field.is_empty()).collect();
        // A corner may come before a header's nine names.
        let names = used.last_chunk::<9>().filter(|_| used.len() <= 10);
        let header = names.filter(|names| names.is_sorted_by(|a, b| a.precedes(b)));
        // One word many times, such as `#N/A`, stands for the blanks.
        let words: BTreeSet<_> = used.iter().filter(|field| field.is_word()).collect();
        let cells = used.iter().filter(|field| field.is_cell()).count();
        Self {
            label: used
                .first()
                .filter(|_| header.is_none())
                .map_or(Field::Empty, |&first| first.clone()),
            has_cells: header.is_none() && cells > words.len(),
            is_break: fields.is_empty() || matches!(header, Some([Field::Cell('0'), ..])),
            fields,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        !self.is_break && self.fields.iter().all(Field::is_empty)
    }

    /// Whether this cannot be a line of the same grid as `lines`.
    fn bounds(&self, lines: &[Self]) -> bool {
        let is_over_cell = |at| {
            lines
                .iter()
                .any(|line| line.fields.get(at).is_some_and(Field::is_cell))
        };
        let is_title = !self.fields.iter().any(Field::is_cell);
        self.is_break
            || (is_title
                && (0..self.fields.len()).any(|at| self.fields[at].is_word() && is_over_cell(at)))
    }
}

/// The nine of `lines`, from the first on, whose labels count up.
pub(super) fn labelled(lines: &[Line]) -> Option<[usize; 9]> {
    let counts = |&a: &usize, &b: &usize| lines[a].label.precedes(&lines[b].label);
    let has_gaps =
        |nine: &[usize; 9]| (0..nine[8]).all(|at| nine.contains(&at) || lines[at].is_empty());
    [PLAIN, SPACED]
        .into_iter()
        .find(|nine| nine[8] < lines.len() && nine.is_sorted_by(counts) && has_gaps(nine))
}

/// The grid that starts at the first of `lines`, or why there is none, and how many lines that
/// covers. `before` is the line before them, and `name` is "row" or "column".
pub(super) fn read(
    before: Option<&Line>,
    lines: &[Line],
    name: &str,
) -> Option<(usize, Result<[usize; 9], String>)> {
    let labelled = labelled(lines);
    let has_cells = |at: usize| {
        labelled.is_some_and(|nine| nine.contains(&at))
            || lines.get(at).is_some_and(|line| line.has_cells)
    };
    let is_empty = |at: usize| lines.get(at).is_some_and(Line::is_empty);
    if !has_cells(0) {
        return None;
    }
    let nine = labelled.unwrap_or(if is_empty(3) && is_empty(7) {
        SPACED
    } else {
        PLAIN
    });
    let is_open =
        |at: usize| has_cells(at) || lines.get(at).is_some_and(|line| !line.bounds(lines));
    let (last, room) = (nine[8], (0..SIGHT).take_while(|&at| is_open(at)).count());

    let may_start_earlier = || before.is_some_and(|line| !line.bounds(&lines[..last]));
    // Where the blanks are written out, an empty line is no part of the grid.
    let has_empty_blanks = || {
        lines[..last]
            .iter()
            .any(|line| line.fields.contains(&Field::Empty))
    };
    let may_end_empty = || has_cells(last - 1) && !may_start_earlier() && has_empty_blanks();
    // A spaced grid whose first lines are empty has its gaps four apart, too.
    let has_gaps_from = |at: usize| !has_cells(at) && !has_cells(at + 4);
    let may_be_spaced = || (1..3).any(has_gaps_from) && may_start_earlier();
    let has_end = last < room && (has_cells(last) || may_end_empty());
    if has_end && !has_cells(last + 1) && !may_be_spaced() {
        return Some((last + 1, Ok(nine)));
    }

    let end = (last..)
        .find(|&at| !has_cells(at))
        .filter(|_| has_cells(last - 1) || has_cells(last));
    let count = (0..end.unwrap_or(last).min(room)).rfind(|&at| has_cells(at))? + 1;
    let cause = match count {
        SIGHT.. => format!(
            "these {name}s are not read up to the next title; put an empty {name} between puzzles"
        ),
        _ if count > last + 1 => format!("{count} {name}s, but a sudoku has 9"),
        _ => format!(
            "it is unclear which {name}s are the puzzle's nine, as its cells span {count}; write 0 in the blanks"
        ),
    };
    Some((count, Err(cause)))
}
