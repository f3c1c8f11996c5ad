//! The grids that stand side by side in nine rows of a spreadsheet.

use super::field::{self, Field, NO_CELL};
use super::part::{Part, Row};
use super::source::{Fault, Found, is_proper, solves};
use super::spans::{Mark, Span, mark, spans, unclear};

/// The rows of a grid, or its columns.
type Lines = [usize; 9];

/// The puzzles in `rows`. Those are in step if they keep the gap that the puzzles above have.
pub(super) fn puzzles(part: &Part<'_>, rows: Lines, is_in_step: bool) -> Vec<(u32, Found)> {
    if let Some(fault) = uneven_row(rows.map(|row| &part.rows[row])) {
        return vec![fault];
    }
    part.has_spacers
        .set(part.has_spacers.get() || is_spaced(rows));
    let band = Band::new(part, rows);
    let read = |span| match span {
        Span::Nine(columns) => Some(band.grid(columns, is_in_step)),
        Span::Broken(ref at) | Span::Unclear(ref at) => {
            let fields: Vec<_> = at.clone().flat_map(|at| column(part, rows, at)).collect();
            span.fault("column", fields.iter()).map(Err)
        }
    };
    let all: Vec<_> = spans(&band.marks).into_iter().filter_map(read).collect();
    let is_solution = |grid| all.iter().flatten().any(|puzzle| solves(grid, puzzle));
    let puzzles = all
        .iter()
        .filter(|found| !found.as_ref().is_ok_and(is_solution));
    let line = part.rows[rows[0]].line;
    puzzles.map(|found| (line, found.clone())).collect()
}

struct Band<'a> {
    part: &'a Part<'a>,
    rows: Lines,
    /// Of the columns.
    marks: Vec<Mark>,
}

impl<'a> Band<'a> {
    fn new(part: &'a Part<'a>, rows: Lines) -> Self {
        let width = rows
            .iter()
            .map(|&row| part.rows[row].fields.len())
            .fold(0, usize::max);
        let mut marks: Vec<_> = (0..width).map(|at| mark(&column(part, rows, at))).collect();
        // Names above the columns tell where the grid is, even if it has an empty edge.
        let above = rows[0]
            .checked_sub(1)
            .filter(|&row| part.marks[row] != Mark::Cells);
        if let Some(Row { fields: names, .. }) = above.map(|row| &part.rows[row]).or(part.heading)
            && let Some(first) = names
                .windows(9)
                .rposition(|names| names.is_sorted_by(|a, b| b.follows(*a)))
            && let Some(named) = marks.get_mut(first..first + 9)
        {
            named.fill(Mark::Cells);
            // Next to them, a column with a name of its own holds ids or levels.
            for next in [first.wrapping_sub(1), first + 9] {
                if names.get(next) == Some(&Field::Word) && next < width {
                    marks[next] = Mark::Heading;
                }
            }
        }
        Self { part, rows, marks }
    }

    fn grid(&self, columns: Lines, is_in_step: bool) -> Found {
        if let Some(line) = self.doubt(columns) {
            return Err(unclear(line));
        }
        let own = self.read(self.rows, columns);
        let (tops, lefts) = (
            places(self.part.marks, self.rows),
            places(&self.marks, columns),
        );
        let is_likely = is_in_step || tops.len() == 1;
        if tops.len() * lefts.len() == 1 || own.is_err() || (is_likely && is_proper(&own)) {
            return own;
        }
        // Where the layout may mislead, the place is the only one that gives just one solution.
        let all = tops
            .iter()
            .flat_map(|&top| lefts.iter().map(move |&left| self.read(top, left)));
        let mut proper = all.filter(is_proper);
        match (proper.next(), proper.next()) {
            (Some(only), None) => only,
            (None, _) if is_likely => own,
            _ => Err(unclear(if tops.len() > 1 { "row" } else { "column" })),
        }
    }

    /// Which lines, if any, the layout leaves open in a way that no solution can settle.
    fn doubt(&self, columns: Lines) -> Option<&'static str> {
        let Self { part, rows, marks } = self;
        // A title in the margin may stand beside an empty first row, and a gap follow the last.
        let ends_empty = rows[0] == 0 && part.marks[rows[8]] == Mark::Empty;
        let title = part.heading.filter(|_| ends_empty);
        let over_grid = title.and_then(|row| row.fields.get(columns[0]..=columns[8]));
        if over_grid.is_some_and(|fields| !fields.iter().any(|field| field.is_used())) {
            return Some("row");
        }
        // Empty lines may part the boxes if they do in the other direction or further up, or if the
        // empty rows around a grid are neither a margin nor the gaps to other grids.
        let (above, below) = (&part.marks[..rows[0]], &part.marks[rows[8] + 1..]);
        let is_lone = !above.contains(&Mark::Cells) && !below.contains(&Mark::Cells);
        let has_margin = marks[..columns[0]].last() == Some(&Mark::Empty);
        let may_be_trimmed = below.is_empty() && part.heading.is_none();
        let is_padded =
            is_lone && !has_margin && (may_be_trimmed || below.first() == Some(&Mark::Empty));
        if (is_spaced(columns) || part.has_spacers.get() || is_padded)
            && may_hide_spacers(part.marks, *rows)
        {
            return Some("row");
        }
        (is_spaced(*rows) && may_hide_spacers(marks, columns)).then_some("column")
    }

    fn read(&self, rows: Lines, columns: Lines) -> Found {
        let fields = rows
            .iter()
            .flat_map(|&row| columns.map(|at| field_at(self.part, row, at)));
        let cells: String = fields
            .map(|field| field.cell().unwrap_or(NO_CELL))
            .collect();
        field::grid(&cells).map_err(|fault| Fault::Lost(fault.cause()))
    }
}

fn field_at(part: &Part<'_>, row: usize, column: usize) -> Field {
    let field = part.rows.get(row).and_then(|row| row.fields.get(column));
    field.copied().unwrap_or(Field::Empty)
}

fn column(part: &Part<'_>, rows: Lines, column: usize) -> [Field; 9] {
    rows.map(|row| field_at(part, row, column))
}

/// `lines`, and where else their grid may lie if an edge of theirs is really a gap or a heading.
/// Spreadsheets do not write the empty lines at their end.
fn places(marks: &[Mark], lines: Lines) -> Vec<Lines> {
    let is_empty = |line: usize| marks.get(line).is_none_or(|&mark| mark == Mark::Empty);
    let [first, .., last] = lines;
    let mut places = vec![lines];
    if !is_spaced(lines) && marks[first] != Mark::Cells && is_empty(last + 1) {
        places.push(lines.map(|line| line + 1));
    }
    if !is_spaced(lines) && first > 0 && is_empty(first - 1) && is_empty(last) {
        places.push(lines.map(|line| line - 1));
    }
    places
}

fn is_spaced(lines: Lines) -> bool {
    lines[8] - lines[0] > 8
}

/// Whether the third and seventh of `lines` may part the boxes of a grid with empty edges.
fn may_hide_spacers(marks: &[Mark], lines: Lines) -> bool {
    let is_empty = |line| marks.get(line) == Some(&Mark::Empty);
    !is_spaced(lines)
        && [lines[0].wrapping_sub(1), lines[2], lines[6]]
            .into_iter()
            .all(is_empty)
}

/// A row with another number of fields than the one above, which may have lost a cell.
fn uneven_row(rows: [&Row; 9]) -> Option<(u32, Found)> {
    let has_empty_field = |row: &&Row| row.fields.contains(&Field::Empty);
    let ends_empty = |row: &&Row| matches!(row.fields[..], [_, .., Field::Empty]);
    // Some programs leave out the empty fields at the end of every row.
    let is_trimmed = rows.iter().any(has_empty_field) && !rows.iter().any(ends_empty);
    rows.windows(2).find_map(|pair| {
        let (above, own) = (pair[0].fields.len(), pair[1].fields.len());
        let cause = || format!("{own} fields, but the row above has {above}");
        (own != above && !is_trimmed).then(|| (pair[1].line, Err(Fault::Broken(cause()))))
    })
}
