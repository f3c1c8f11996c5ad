//! What one record of a table holds.

use csv::StringRecord;

use super::field::{self, FEWEST_GIVENS, Field, MOST_OF_THE_CELLS, MOST_OF_THE_ROWS};
use super::find::Find;
use super::position;
use super::text::puzzles_in;

/// Whether the record starts with a `#` that is no column's name, failed formula or puzzle's number.
pub(super) fn is_comment(record: &StringRecord) -> bool {
    let Some(rest) = record[0].trim().strip_prefix('#') else {
        return false;
    };
    let is_formula = rest == "N/A" || (rest.ends_with(['!', '?']) && !rest.contains(' '));
    let is_long = record.len() > 81 || record.as_slice().len() >= MOST_OF_THE_CELLS;
    // A comment's stray quote must not take the lines below with it.
    let has_lines = record.as_slice().contains('\n');
    !(rest.is_empty() || is_formula || has_lines || (rest.parse::<u32>().is_ok() && is_long))
}

/// A row may stand in one field, as NumPy's does.
pub(super) fn fields(record: &StringRecord) -> Vec<Field> {
    let row = |text| (record.len() <= 2).then(|| field::row(text)).flatten();
    let split = |text| row(text).unwrap_or_else(|| vec![Field::new(text)]);
    record.iter().flat_map(split).collect()
}

/// Whether `fields` name a column for each cell.
pub(super) fn is_header(fields: &[Field]) -> bool {
    fields.iter().filter(|name| is_numbered(name)).count() >= 81 && !has_puzzle(fields)
}

/// Whether `name` may head the column of a cell: `7`, `cell7` or `r1c7`, but not `id`.
fn is_numbered(name: &Field) -> bool {
    match name {
        Field::Word(word) => word.ends_with(|last: char| last.is_ascii_digit()),
        _ => name.is_cell(),
    }
}

fn has_puzzle(fields: &[Field]) -> bool {
    let written = fields.iter().filter(|field| field.is_cell());
    fields.len() >= MOST_OF_THE_CELLS && written.count() >= FEWEST_GIVENS
}

/// The grids with a field for each cell: under the `header`'s names, or else between words.
pub(super) fn spread(fields: &[Field], header: &[Field], line: u32) -> Vec<Find> {
    let (width, named) = (fields.len(), header.len());
    if !has_puzzle(fields) {
        return Vec::new();
    } else if named > 0 && named != width {
        let cause = format!("{width} fields, but the header has {named}");
        return vec![Find::error(line, cause)];
    }
    let columns = (0..named).filter(|&at| is_numbered(&header[at]));
    let mut cells: Vec<_> = columns.map(|at| &fields[at]).collect();
    if header.is_empty() {
        cells.extend(fields.iter().skip_while(|field| field.is_word()));
        while cells.pop_if(|field| field.is_word()).is_some() {}
    }
    let is_whole = cells.len().is_multiple_of(81);
    let grids = cells.chunks(if is_whole { 81 } else { width });
    let find = |cells: &[&Field]| Find::new(line, field::grid(cells.iter().copied()));
    grids.map(find).collect()
}

/// The grids in single fields, or with a field for each row.
pub(super) fn listed(record: &StringRecord, line: u32) -> Vec<Find> {
    let mut finds = Vec::new();
    for (at, text) in record.iter().enumerate() {
        if position::spills(text, record.get(at + 1).unwrap_or_default()) {
            let cause = "the field after this position may be more deleted candidates; part them \
                         by spaces, or put a number of your own before the position";
            finds.push(Find::error(line, cause));
        } else {
            finds.extend(puzzles_in(text, line));
        }
    }
    let rows: Vec<_> = record.iter().filter_map(field::row).collect();
    if rows.len() >= MOST_OF_THE_ROWS {
        finds.push(Find::new(line, field::grid(rows.iter().flatten())));
    }
    // Beside a puzzle, such a number is its solution.
    if finds.is_empty() {
        let rounded = |text| field::rounded_puzzle(text, line);
        finds.extend(record.iter().find_map(rounded));
    }
    finds
}
