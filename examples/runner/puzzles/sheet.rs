//! The 9×9 blocks of a spreadsheet, among titles, labels, margins and empty rows.

use super::field::{self, Field, NO_CELL};
use super::source::{Found, Sink, Stop};
use super::spans::{Mark, Span, spans};

/// After this many blocks of nine rows with cells, the rows so far can be settled on their own.
const SURE_BLOCKS: usize = 32;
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
    fn follows(&self, above: &Self) -> bool {
        let first = |row: &Self| row.fields.iter().copied().find(|field| field.is_used());
        let labels = first(above).zip(first(self));
        labels.is_some_and(|(above, own)| own.cell().is_none() && own.follows(above))
    }
}

/// The rows whose reading may still depend on those to come.
#[derive(Default)]
pub(super) struct Sheet {
    rows: Vec<Row>,
    /// The rows with cells at the end.
    run: usize,
    /// The runs of nine since the last longer one.
    blocks: usize,
}

impl Sheet {
    /// Tells whether the rows above `row` have been settled.
    pub(super) fn add(&mut self, row: Row, sink: Sink<'_>) -> Result<bool, Stop> {
        let mark = match self.rows.last() {
            Some(above) if row.follows(above) => Mark::Cells,
            _ => mark(&row.fields),
        };
        match (mark, std::mem::take(&mut self.run)) {
            (Mark::Cells, run) => self.run = run + 1,
            (_, 9) => self.blocks += 1,
            (_, 10..) => self.blocks = 0,
            _ => {}
        }
        let is_settled = mark == Mark::Heading || self.blocks == SURE_BLOCKS;
        if is_settled {
            self.finish(sink)?;
        }
        self.rows.push(row);
        Ok(is_settled)
    }

    pub(super) fn finish(&mut self, sink: Sink<'_>) -> Result<(), Stop> {
        let Self { rows, .. } = std::mem::take(self);
        let mut marks: Vec<_> = rows.iter().map(|row| mark(&row.fields)).collect();
        for below in (1..rows.len()).filter(|&below| rows[below].follows(&rows[below - 1])) {
            marks[below - 1..=below].fill(Mark::Cells);
        }
        let mut start = 0;
        for marks in marks.split(|&mark| mark == Mark::Heading) {
            let heading = rows[..start].last();
            let part = Part {
                rows: &rows[start..][..marks.len()],
                marks,
                heading,
            };
            part.puzzles()
                .into_iter()
                .try_for_each(|(line, found)| sink(line, found))?;
            start += marks.len() + 1;
        }
        Ok(())
    }
}

/// What a row or a column holds.
fn mark(fields: &[Field]) -> Mark {
    let used: Vec<_> = fields
        .iter()
        .copied()
        .filter(|field| field.is_used())
        .collect();
    let cells = used.iter().filter(|field| field.is_written_cell()).count();
    // A corner may come before the nine numbers.
    let numbers = used.last_chunk::<9>().filter(|_| used.len() <= 10);
    match numbers.filter(|numbers| numbers.is_sorted_by(|a, b| b.follows(*a))) {
        Some([Field::Number(1), ..]) => Mark::Doubtful,
        Some(_) => Mark::Heading,
        None if fields.is_empty() => Mark::Heading,
        None if used.is_empty() => Mark::Empty,
        None if cells == 0 => Mark::Heading,
        None if 2 * cells <= used.len() => Mark::Doubtful,
        None => Mark::Cells,
    }
}

/// The rows between two headings.
struct Part<'a> {
    rows: &'a [Row],
    marks: &'a [Mark],
    heading: Option<&'a Row>,
}

impl Part<'_> {
    fn puzzles(&self) -> Vec<(u32, Found)> {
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
        let used = first..self.marks.iter().rposition(has_cells)? + 1;
        let length = used.len().next_multiple_of(9);
        let earliest = used.end.saturating_sub(length);
        let start = Some(earliest).filter(|&at| {
            Some(at)
                == self
                    .rows
                    .len()
                    .checked_sub(length)
                    .map(|last| last.min(first))
        })?;
        let bands = (start..used.end)
            .step_by(9)
            .map(|top| std::array::from_fn(|row| top + row));
        let puzzles: Vec<_> = bands.flat_map(|rows| self.band(rows)).collect();
        let is_sound =
            |(_, found): &(_, Found)| found.as_ref().is_ok_and(|grid| grid.check().is_ok());
        puzzles.iter().all(is_sound).then_some(puzzles)
    }

    /// The puzzles that stand side by side in nine rows.
    fn band(&self, indices: [usize; 9]) -> Vec<(u32, Found)> {
        let rows = indices.map(|index| &self.rows[index]);
        let (line, width) = (
            rows[0].line,
            rows.map(|row| row.fields.len())
                .into_iter()
                .fold(0, usize::max),
        );
        // Some programs leave out the empty fields at the end of a row. Else a cell may be lost.
        let is_trimmed = rows.iter().any(|row| row.fields.contains(&Field::Empty))
            && rows
                .iter()
                .all(|row| row.fields.len() == 1 || !row.fields.ends_with(&[Field::Empty]));
        if let Some(pair) = rows
            .windows(2)
            .find(|pair| pair[0].fields.len() != pair[1].fields.len())
            && !is_trimmed
        {
            let (above, own) = (pair[0].fields.len(), pair[1].fields.len());
            return vec![(
                pair[1].line,
                Err(format!("{own} fields, but the row above has {above}")),
            )];
        }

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

        let read = |span| match span {
            Span::Nine(at) => {
                let fields = (0..81).map(|cell| columns[at[cell % 9]][cell / 9]);
                Some(field::grid(
                    &fields
                        .map(|field| field.cell().unwrap_or(NO_CELL))
                        .collect::<String>(),
                ))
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

/// What is wrong with rows or columns that are no grid, unless their `fields` hardly hold a cell.
fn fault<'a>(span: &Span, line: &str, fields: impl Iterator<Item = &'a Field>) -> Option<Found> {
    let cause = match span {
        Span::Broken(lines) if lines.len() == 1 => format!("1 {line}, but a sudoku has 9"),
        Span::Broken(lines) => format!("{} {line}s, but a sudoku has 9", lines.len()),
        _ => format!(
            "it is unclear which of the {line}s here are the puzzle's nine; write 0 in each blank of its first and last {line}"
        ),
    };
    (fields.filter(|field| field.is_written_cell()).count() >= FEW_CELLS).then_some(Err(cause))
}
