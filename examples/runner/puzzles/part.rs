//! The 9×9 blocks in a part of a spreadsheet, among labels, margins and empty rows.

use super::field::{self, Field, NO_CELL};
use super::source::Found;
use super::spans::{Mark, Span, mark, spans};

/// Fewer cells that stand apart are a count, a rating or a note.
const FEW_CELLS: usize = 9;

pub(super) struct Row {
    pub(super) line: u32,
    /// None for an empty line or a comment, which are no part of a grid.
    pub(super) fields: Vec<Field>,
}

impl Row {
    pub(super) fn empty_line(line: u32) -> Self {
        let fields = Vec::new();
        Self { line, fields }
    }

    /// Whether this row's label counts on from that of `above`.
    pub(super) fn follows(&self, above: &Self) -> bool {
        let first = |row: &Self| row.fields.iter().copied().find(|field| field.is_used());
        let labels = first(above).zip(first(self));
        labels.is_some_and(|(above, own)| own.cell().is_none() && own.follows(above))
    }
}

/// The rows between two headings.
pub(super) struct Part<'a> {
    pub(super) rows: &'a [Row],
    pub(super) marks: &'a [Mark],
    pub(super) heading: Option<&'a Row>,
}

impl Part<'_> {
    pub(super) fn puzzles(&self) -> Vec<(u32, Found)> {
        let read = |span| match span {
            Span::Nine(rows) => self.band(rows),
            Span::Broken(ref rows) | Span::Unclear(ref rows) => {
                let rows = &self.rows[rows.clone()];
                let fault = fault(&span, "row", rows.iter().flat_map(|row| &row.fields));
                Vec::from_iter(fault.map(|fault| (rows[0].line, fault)))
            }
        };
        let spans = spans(self.marks);
        let is_too_long = |span: &Span| matches!(span, Span::Broken(rows) if rows.len() > 9);
        let stacked = spans.iter().any(is_too_long).then(|| self.stacked());
        stacked
            .flatten()
            .unwrap_or_else(|| spans.into_iter().flat_map(read).collect())
    }

    /// Puzzles with no row between them. Nothing but the rules of sudoku can show that their rows
    /// are not spliced, so those must hold.
    fn stacked(&self) -> Option<Vec<(u32, Found)>> {
        let has_cells = |&mark: &Mark| mark == Mark::Cells;
        let first = self.marks.iter().position(has_cells)?;
        let end = self.marks.iter().rposition(has_cells)? + 1;
        let length = (end - first).next_multiple_of(9);
        // The empty rows at the two ends must leave just one start.
        let latest = first.min(self.rows.len().checked_sub(length)?);
        let start = Some(end.saturating_sub(length)).filter(|&earliest| earliest == latest)?;
        let tops = (start..end).step_by(9);
        let bands = tops.map(|top| std::array::from_fn(|row| top + row));
        let puzzles: Vec<_> = bands.flat_map(|rows| self.band(rows)).collect();
        let is_sound =
            |(_, found): &(_, Found)| found.as_ref().is_ok_and(|grid| grid.check().is_ok());
        puzzles.iter().all(is_sound).then_some(puzzles)
    }

    /// The puzzles that stand side by side in nine rows.
    fn band(&self, indices: [usize; 9]) -> Vec<(u32, Found)> {
        let rows = indices.map(|index| &self.rows[index]);
        if let Some(fault) = uneven_row(rows) {
            return vec![fault];
        }
        let line = rows[0].line;
        let width = rows.iter().map(|row| row.fields.len()).fold(0, usize::max);
        let field = |row: &Row, column| row.fields.get(column).copied().unwrap_or(Field::Empty);
        let columns: Vec<_> = (0..width)
            .map(|column| rows.map(|row| field(row, column)))
            .collect();
        let mut marks: Vec<_> = columns.iter().map(|column| mark(column)).collect();
        // Names above the columns tell where the grid is, even if it has an empty edge.
        let above = indices[0].checked_sub(1).map(|index| &self.rows[index]);
        if let Some(names) = above.or(self.heading).map(|row| &row.fields)
            && let Some(first) = names
                .windows(9)
                .rposition(|names| names.is_sorted_by(|a, b| b.follows(*a)))
            && let Some(named) = marks.get_mut(first..first + 9)
        {
            named.fill(Mark::Cells);
        }

        // A title in the margin may stand beside an empty first row, and a gap follow the last.
        let ends_empty = indices[0] == 0 && self.marks[indices[8]] == Mark::Empty;
        let title = self.heading.filter(|_| ends_empty);
        let may_start_at_title = |at: &[usize; 9]| {
            let over_grid = title.and_then(|row| row.fields.get(at[0]..=at[8]));
            over_grid.is_some_and(|fields| !fields.iter().any(|field| field.is_used()))
        };

        let read = |span| match span {
            Span::Nine(at) if may_start_at_title(&at) => Some(Err(unclear("row"))),
            Span::Nine(at) => {
                let fields = (0..81).map(|cell| columns[at[cell % 9]][cell / 9]);
                let cells = fields.map(|field| field.cell().unwrap_or(NO_CELL));
                Some(field::grid(&cells.collect::<String>()))
            }
            Span::Broken(ref at) | Span::Unclear(ref at) => {
                fault(&span, "column", columns[at.clone()].iter().flatten())
            }
        };
        spans(&marks)
            .into_iter()
            .filter_map(read)
            .map(|found| (line, found))
            .collect()
    }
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
        (own != above && !is_trimmed).then(|| (pair[1].line, Err(cause())))
    })
}

/// What is wrong with rows or columns that are no grid, unless their `fields` hardly hold a cell.
fn fault<'a>(span: &Span, line: &str, fields: impl Iterator<Item = &'a Field>) -> Option<Found> {
    let cause = match span {
        Span::Broken(lines) if lines.len() == 1 => format!("1 {line}, but a sudoku has 9"),
        Span::Broken(lines) => format!("{} {line}s, but a sudoku has 9", lines.len()),
        _ => unclear(line),
    };
    (fields.filter(|field| field.is_written_cell()).count() >= FEW_CELLS).then_some(Err(cause))
}

fn unclear(line: &str) -> String {
    format!(
        "it is unclear which of the {line}s here are the puzzle's nine; \
         write 0 in each blank of its first and last {line}"
    )
}
