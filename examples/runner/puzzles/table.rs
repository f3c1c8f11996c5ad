//! CSV and TSV. A record holds whole puzzles, or it is a row of a [`Sheet`].

use std::io::{self, Read};
use std::mem;

use csv::{Reader, ReaderBuilder, StringRecord};

use super::field::Field;
use super::find::{Sink, give};
use super::layout::Line;
use super::likeness::SplitRows;
use super::sheet::Sheet;
use super::{record, too_long};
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
    let (mut next_line, mut split_rows) = (1, SplitRows::default());
    while (parser.read_record(&mut record)).map_err(|error| Stop::Read(error.into()))? {
        let end = parser.position().line() as u32;
        let height = record.as_slice().split('\n').count() as u32;
        let line = end.saturating_sub(height).max(next_line);
        if parser.get_ref().limit() == 0 {
            sheet.finish(sink)?;
            let what = format!("the record on line {line}");
            return Err(too_long(&what, RECORD_LIMIT));
        }
        parser.get_mut().set_limit(RECORD_LIMIT << 20);
        // A line of white space is as empty as those that the parser passes over.
        if record.len() == 1 && record[0].trim().is_empty() {
            continue;
        }
        let gap = line - mem::replace(&mut next_line, end);
        if record::is_comment(&record) {
            record.clear();
        }
        let mut row = Line::new(record::fields(&record));
        if record::is_header(&row.fields) {
            header = row.fields;
            continue;
        }
        let mut finds = record::spread(&row.fields, &header, line);
        finds.extend(record::listed(&record, line));
        finds.extend(split_rows.add(&record, line));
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
    ReaderBuilder::new()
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
