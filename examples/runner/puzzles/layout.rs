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
        let label = used.first().copied().filter(|_| header.is_none());
        Self {
            label: label.cloned().unwrap_or_default(),
            has_cells: header.is_none() && cells > words.len(),
            is_break: fields.is_empty() || matches!(header, Some([Field::Cell('0'), ..])),
            fields,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        !self.is_break && self.fields.iter().all(Field::is_empty)
    }

    /// Whether this cannot be a line of the same grid as `lines`. Words in the margin could.
    fn bounds(&self, lines: &[Self]) -> bool {
        let has_cell = |line: &Self, at: usize| line.fields.get(at).is_some_and(Field::is_cell);
        let mut words = (0..self.fields.len()).filter(|&at| self.fields[at].is_word());
        let is_in_the_way = words.any(|at| lines.iter().any(|line| has_cell(line, at)));
        self.is_break || (is_in_the_way && !self.fields.iter().any(Field::is_cell))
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
    let is_labelled = |at: usize| labelled.is_some_and(|nine| nine.contains(&at));
    let has_cells = |at: usize| is_labelled(at) || lines.get(at).is_some_and(|line| line.has_cells);
    if !has_cells(0) {
        return None;
    }
    let is_empty = |at: usize| lines.get(at).is_some_and(Line::is_empty);
    let is_spaced = is_empty(3) && is_empty(7);
    let nine = labelled.unwrap_or(if is_spaced { SPACED } else { PLAIN });
    let last = nine[8];
    // The grid has room up to a whole grid, a title or the end.
    let is_wall = |at: usize| match has_cells(at) {
        true => !has_cells(at - 1) && (at..at + 9).all(has_cells),
        false => lines.get(at).is_none_or(|line| line.bounds(lines)),
    };
    let room = (1..SIGHT).find(|&at| is_wall(at)).unwrap_or(SIGHT);

    let may_start_earlier = || before.is_some_and(|line| !line.bounds(&lines[..last]));
    // Where the blanks are written out, an empty line is no part of the grid.
    let has_empty_blanks = || (0..last).any(|at| lines[at].fields.contains(&Field::Empty));
    let may_end_empty = || has_cells(last - 1) && !may_start_earlier() && has_empty_blanks();
    // A spaced grid whose first lines are empty has its gaps four apart, too.
    let may_be_spaced = (1..3).any(|at| !has_cells(at) && !has_cells(at + 4));
    let has_end = last < room && (has_cells(last) || may_end_empty()) && !has_cells(last + 1);
    if has_end && !(may_be_spaced && may_start_earlier()) {
        return Some((last + 1, Ok(nine)));
    }

    let end = (last..room).find(|&at| !has_cells(at)).unwrap_or(room);
    let count = (0..end).rfind(|&at| has_cells(at))? + 1;
    // A few cells are a count or a rating. After an empty line, they may be a grid's last line.
    let fields = lines[..count].iter().flat_map(|line| &line.fields);
    if fields.filter(|field| field.is_cell()).count() < 9 && !before.is_some_and(Line::is_empty) {
        return None;
    }
    let cause = match count {
        SIGHT => format!(
            "too many {name}s: put an empty one between puzzles; none is read up to a title"
        ),
        _ if count > last + 1 => format!("{count} {name}s, but a sudoku has 9"),
        _ => format!(
            "it is unclear which {name}s are the puzzle's nine, as its cells span {count}; \
             write 0 in the blanks"
        ),
    };
    Some((count, Err(cause)))
}
