//! CSV and TSV. A record holds whole puzzles, or it is a row of a [`Sheet`].

use std::io::{self, Read};
use std::mem;

use csv::{Reader, ReaderBuilder, StringRecord};

use super::field::{self, FEWEST_GIVENS, Field, MOST_OF_THE_CELLS, MOST_OF_THE_ROWS};
use super::find::{Find, Sink, give};
use super::layout::Line;
use super::sheet::Sheet;
use super::text::puzzles_in;
use super::too_long;
use crate::runner::Stop;
use crate::runner::input::Input;

/// The bytes at the start of a file that tell its delimiter.
const SAMPLE: u64 = 64 * 1024;
/// The most MiB in a record. An unclosed quote would else take in the whole file.
const RECORD_LIMIT: u64 = 2;

pub(super) fn read(mut input: Input, sink: Sink<'_>) -> Result<(), Stop> {
    let mut sample = Vec::new();
    (input.by_ref().take(SAMPLE).read_to_end(&mut sample)).map_err(Stop::Read)?;
    // With a line break after every record, the parser's position tells the record's line.
    let source = sample.chain(input).chain(io::repeat(b'\n').take(1));
    let mut parser = parser(delimiter(&sample), source.take(RECORD_LIMIT << 20));
    let (mut record, mut sheet, mut header) = (StringRecord::new(), Sheet::default(), Vec::new());
    let mut next_line = 1;
    while (parser.read_record(&mut record)).map_err(|error| Stop::Read(error.into()))? {
        let (end, breaks) = (
            parser.position().line() as u32,
            record.as_slice().matches('\n').count() as u32,
        );
        let line = end.saturating_sub(breaks + 1).max(next_line);
        if parser.get_ref().limit() == 0 {
            sheet.finish(sink)?;
            return Err(too_long(
                &format!("the record on line {line}"),
                RECORD_LIMIT,
            ));
        }
        parser.get_mut().set_limit(RECORD_LIMIT << 20);
        // A line of white space is as empty as those that the parser passes over.
        if record.len() == 1 && record[0].trim().is_empty() {
            continue;
        }
        let gap = line - mem::replace(&mut next_line, end);

        let mut row = Line::new(fields(&record));
        let names = row
            .fields
            .iter()
            .filter(|field| field.is_word() && is_numbered(field));
        if names.count() >= MOST_OF_THE_CELLS {
            header = row.fields;
            continue;
        }
        let mut finds = spread(&row.fields, &header, line);
        if !row.fields.is_empty() {
            finds.extend(listed(&record, line));
        }
        // The digits beside a puzzle are its id or its rating.
        if !finds.is_empty() {
            (row.has_cells, row.label) = (false, Field::Empty);
            sheet.finish(sink)?;
        }
        sheet.add(row, line, gap, sink)?;
        give(finds, sink)?;
    }
    sheet.finish(sink)
}

fn parser<R: Read>(delimiter: u8, source: R) -> Reader<R> {
    let mut builder = ReaderBuilder::new();
    builder
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(source)
}

/// Tab or semicolon, if it parts a row or most records. The comma comes after them, as it also
/// stands in numbers and titles.
fn delimiter(sample: &[u8]) -> u8 {
    let fits = |&delimiter: &u8| {
        let records = parser(delimiter, sample).into_byte_records().flatten();
        let widths: Vec<_> = records.map(|record| record.len()).collect();
        let parted = widths.iter().filter(|&&width| width > 1).count();
        2 * parted > widths.len() || widths.iter().any(|&width| width >= 9)
    };
    [b'\t', b';'].into_iter().find(fits).unwrap_or(b',')
}

/// A record's fields, or none of a comment. A row may stand in one field, as NumPy's does.
fn fields(record: &StringRecord) -> Vec<Field> {
    let row = |text| (record.len() <= 2).then(|| field::row(text)).flatten();
    let split = |text| row(text).unwrap_or_else(|| vec![Field::new(text)]);
    match is_comment(record) {
        true => Vec::new(),
        false => record.iter().flat_map(split).collect(),
    }
}

/// Whether the record starts with a `#` that is no column's name, failed formula or puzzle's number.
fn is_comment(record: &StringRecord) -> bool {
    let Some(rest) = record[0].trim().strip_prefix('#') else {
        return false;
    };
    let is_formula = rest == "N/A" || (rest.ends_with(['!', '?']) && !rest.contains(' '));
    let is_long = record.len() > 81 || record.as_slice().len() >= MOST_OF_THE_CELLS;
    // A comment's stray quote must not take the lines below with it.
    let has_lines = record.as_slice().contains('\n');
    !(rest.is_empty() || is_formula || has_lines || (rest.parse::<u32>().is_ok() && is_long))
}

/// Whether `name` may head the column of a cell: `7`, `cell7` or `r1c7`, but not `id`.
fn is_numbered(name: &Field) -> bool {
    match name {
        Field::Word(word) => word.ends_with(|last: char| last.is_ascii_digit()),
        _ => name.is_cell(),
    }
}

/// The grids in a record with a field for each cell.
fn spread(fields: &[Field], header: &[Field], line: u32) -> Vec<Find> {
    let written = fields.iter().filter(|field| field.is_cell()).count();
    if fields.len() < MOST_OF_THE_CELLS || written < FEWEST_GIVENS {
        return Vec::new();
    }
    if !header.is_empty() && header.len() != fields.len() {
        let cause = format!(
            "{} fields, but the header has {}",
            fields.len(),
            header.len()
        );
        return vec![Find::error(line, cause)];
    }
    let named = fields
        .iter()
        .zip(header)
        .filter(|(_, name)| is_numbered(name));
    let mut cells: Vec<_> = named.map(|(field, _)| field).collect();
    if header.is_empty() {
        cells.extend(fields.iter().skip_while(|field| field.is_word()));
        while cells.pop_if(|field| field.is_word()).is_some() {}
    }
    let size = if cells.len() % 81 == 0 {
        81
    } else {
        cells.len()
    };
    cells
        .chunks(size)
        .map(|cells| Find::new(line, field::grid(cells.iter().copied())))
        .collect()
}

/// The grids in single fields, or with a field for each row.
fn listed(record: &StringRecord, line: u32) -> Vec<Find> {
    let mut finds: Vec<_> = record
        .iter()
        .flat_map(|text| puzzles_in(text, line))
        .collect();
    let rows: Vec<_> = record.iter().filter_map(field::row).collect();
    if rows.len() >= MOST_OF_THE_ROWS {
        finds.push(Find::new(line, field::grid(rows.iter().flatten())));
    }
    // Beside a puzzle, such a number is its solution.
    if finds.is_empty() {
        finds.extend(
            record
                .iter()
                .find_map(|text| field::rounded_puzzle(text, line)),
        );
    }
    finds
}
