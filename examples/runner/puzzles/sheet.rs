//! The grids in the rows of a spreadsheet, read as the rows arrive.

use super::field::{self, Field, MOST_OF_THE_ROWS};
use super::find::{Find, Sink, give};
use super::layout::{self, Line, SIGHT};
use crate::runner::Stop;

#[derive(Default)]
pub(super) struct Sheet {
    above: Option<Line>,
    /// The rows that have not been read, and the line of each in the file.
    rows: Vec<Line>,
    lines: Vec<u32>,
    /// The rows since the file last had an empty line.
    paragraph: usize,
    /// An error has named all rows up to the next title.
    is_skipping: bool,
}

impl Sheet {
    /// Adds the record on `line`, which follows `gap` empty lines.
    pub(super) fn add(
        &mut self,
        row: Line,
        line: u32,
        gap: u32,
        sink: Sink<'_>,
    ) -> Result<(), Stop> {
        // One empty line after a few rows parts bands, or comes of a doubled line ending.
        if gap > 1 || (gap == 1 && self.paragraph >= MOST_OF_THE_ROWS) {
            self.add(Line::new(Vec::new()), line, 0, sink)?;
        }
        self.paragraph = if gap > 0 { 1 } else { self.paragraph + 1 };
        self.is_skipping &= row.has_cells || row.is_empty();
        if !self.is_skipping {
            self.rows.push(row);
            self.lines.push(line);
        }
        self.read_while(SIGHT, sink)
    }

    pub(super) fn finish(&mut self, sink: Sink<'_>) -> Result<(), Stop> {
        self.read_while(1, sink)
    }

    /// Reads on while at least `least` rows are unread.
    fn read_while(&mut self, least: usize, sink: Sink<'_>) -> Result<(), Stop> {
        while self.rows.len() >= least {
            let (count, reading) = layout::read(self.above.as_ref(), &self.rows, "row").unzip();
            match reading {
                Some(Ok(rows)) => give(self.grids(rows), sink)?,
                Some(Err(cause)) => sink(Find::error(self.lines[0], cause))?,
                None => {}
            }
            let count = count.unwrap_or(1);
            self.is_skipping = count == SIGHT;
            self.above = self.rows.drain(..count).next_back();
            self.lines.drain(..count);
        }
        Ok(())
    }

    /// The grids that stand side by side in `rows`.
    fn grids(&self, rows: [usize; 9]) -> Vec<Find> {
        let band = rows.map(|row| &self.rows[row].fields[..]);
        if let Some(row) = uneven_row(band) {
            let (own, above) = (band[row].len(), band[row - 1].len());
            let cause = format!("{own} fields, but the row above has {above}");
            return vec![Find::error(self.lines[rows[row]], cause)];
        }
        let columns = columns(band, self.above.as_ref());
        let (mut finds, mut start) = (Vec::new(), 0);
        while start < columns.len() {
            let (left, columns) = columns.split_at(start);
            let (count, reading) = layout::read(left.last(), columns, "column").unzip();
            let grid = |nine: [usize; 9]| {
                field::grid((0..81).map(|at| &columns[nine[at % 9]].fields[at / 9]))
            };
            finds.extend(reading.map(|nine| Find::new(self.lines[0], nine.and_then(grid))));
            start += count.unwrap_or(1);
        }
        finds
    }
}

/// The columns of `band`, labelled by the row above it.
fn columns(band: [&[Field]; 9], above: Option<&Line>) -> Vec<Line> {
    let width = band.iter().map(|fields| fields.len()).fold(0, usize::max);
    // A header without a field for the corner would name the wrong columns.
    let header = above.filter(|header| header.fields.len() == width);
    let column = |at: usize| Line {
        label: header.map_or(Field::Empty, |header| header.fields[at].clone()),
        ..Line::new(
            band.map(|fields| fields.get(at).cloned().unwrap_or_default())
                .into(),
        )
    };
    let mut columns: Vec<_> = (0..width).map(column).collect();
    // Beside the nine, a column with a name of its own holds ids or levels.
    if (0..width).any(|at| layout::labelled(&columns[at..]).is_some()) {
        (columns.iter_mut()).for_each(|column| column.has_cells &= !column.label.is_word());
    }
    columns
}

/// A row with another number of fields than the one above, which may have lost a cell.
fn uneven_row(band: [&[Field]; 9]) -> Option<usize> {
    // Some programs leave out the empty fields at the end of every row.
    let is_trimmed = band.iter().any(|fields| fields.contains(&Field::Empty))
        && !band
            .iter()
            .any(|fields| matches!(fields, [_, .., Field::Empty]));
    (1..9).find(|&row| !is_trimmed && band[row].len() != band[row - 1].len())
}
