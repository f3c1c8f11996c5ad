//! The rows that hold grids in a part of a spreadsheet, among margins and empty rows.

use std::cell::Cell;
use std::mem;
use std::ops::Range;

use super::band;
use super::field::Field;
use super::source::{Fault, Found, is_proper};
use super::spans::{Mark, Span, spans};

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
    /// A grid further up in the sheet has empty rows between its bands.
    pub(super) has_spacers: &'a Cell<bool>,
}

impl Part<'_> {
    pub(super) fn puzzles(&self) -> Vec<(u32, Found)> {
        let spans = spans(self.marks);
        let is_broken = |span: &Span| matches!(span, Span::Broken(_));
        let is_too_long = |span: &Span| matches!(span, Span::Broken(rows) if rows.len() > 9);
        if spans.iter().any(is_broken)
            && let Some(puzzles) = self.stacked(spans.iter().any(is_too_long))
        {
            return puzzles;
        }
        let (mut puzzles, mut end, mut usual_gap) = (Vec::new(), None, 1);
        for span in spans {
            match span {
                Span::Nine(rows) => {
                    let gap = end
                        .replace(rows[8] + 1)
                        .map_or(usual_gap, |end| rows[0] - end);
                    let is_in_step = mem::replace(&mut usual_gap, gap) == gap;
                    puzzles.extend(band::puzzles(self, rows, is_in_step));
                }
                Span::Broken(ref rows) | Span::Unclear(ref rows) => {
                    end = None;
                    puzzles.extend(self.fault(&span, rows.clone()));
                }
            }
        }
        puzzles
    }

    /// Puzzles with no row between them. Nothing but the rules of sudoku can show that their rows
    /// are not spliced, so those must hold. Unless the stack `is_plain` to see, and has no empty
    /// edge, each puzzle must also have just one solution.
    pub(super) fn stacked(&self, is_plain: bool) -> Option<Vec<(u32, Found)>> {
        let has_cells = |&mark: &Mark| mark == Mark::Cells;
        let first = self.marks.iter().position(has_cells)?;
        let end = self.marks.iter().rposition(has_cells)? + 1;
        let length = Some((end - first).next_multiple_of(9)).filter(|&length| length > 9)?;
        // The empty rows at the two ends must leave just one start.
        let latest = first.min(self.rows.len().checked_sub(length)?);
        let start = Some(end.saturating_sub(length)).filter(|&earliest| earliest == latest)?;
        let tops = (start..end).step_by(9);
        let bands = tops.map(|top| std::array::from_fn(|row| top + row));
        let puzzles: Vec<_> = bands
            .flat_map(|rows| band::puzzles(self, rows, true))
            .collect();
        let is_sound = |(_, found): &(_, Found)| match is_plain && start == first {
            true => found.as_ref().is_ok_and(|grid| grid.check().is_ok()),
            false => is_proper(found),
        };
        (!puzzles.is_empty() && puzzles.iter().all(is_sound)).then_some(puzzles)
    }

    fn fault(&self, span: &Span, rows: Range<usize>) -> Option<(u32, Found)> {
        let is_short_at_end = rows.len() < 9 && rows.end == self.rows.len();
        let rows = &self.rows[rows];
        let mut fields = rows.iter().flat_map(|row| &row.fields);
        let fault = match span.fault("row", fields.clone())? {
            Fault::Broken(cause) if is_short_at_end && fields.any(|field| !field.is_used()) => {
                Fault::Unclear(cause + "; if its last row is empty, write 0 in each blank there")
            }
            fault => fault,
        };
        Some((rows[0].line, Err(fault)))
    }
}
