//! CSV and TSV. A record holds whole puzzles, or it is a row of a [`Sheet`].

use std::borrow::Cow;
use std::io::{self, Read};

use csv::{ByteRecord, Reader, ReaderBuilder};

use super::field::{self, FEWEST_GIVENS, Field, MOST_OF_THE_CELLS, NO_CELL};
use super::part::Row;
use super::sheet::Sheet;
use super::source::{Fault, Finds, Found, Place, Sink, Stop};
use super::text::{MOST_OF_THE_ROWS, puzzles_in, quoted};
use crate::runner::input::Input;

/// The bytes at the start of a file that tell its delimiter.
const SAMPLE: u64 = 64 * 1024;
/// A word that is this often in a row, and no other with it, stands for its blanks.
const REPEATS: usize = 4;

/// Tab or semicolon, if it parts a row or most records. The comma comes after them, as it also
/// stands in numbers and titles. NumPy's space must part most records into just nine fields.
pub(super) fn delimiter(input: Input) -> io::Result<u8> {
    let mut sample = Vec::new();
    input.take(SAMPLE).read_to_end(&mut sample)?;
    let fits = |&delimiter: &u8| {
        let records = parser(delimiter, &sample[..]).into_byte_records().flatten();
        let widths: Vec<_> = records.map(|record| record.len()).collect();
        let most = |is: fn(&&usize) -> bool| 2 * widths.iter().filter(is).count() > widths.len();
        match delimiter {
            b' ' => most(|&&width| width == 9) && !sample.contains(&b','),
            _ => most(|&&width| width > 1) || widths.iter().any(|&width| width >= 9),
        }
    };
    Ok(b"\t; ".iter().copied().find(fits).unwrap_or(b','))
}

fn parser<R: Read>(delimiter: u8, source: R) -> Reader<R> {
    ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(source)
}

pub(super) fn read(input: Input, delimiter: u8, sink: Sink<'_>) -> Result<(), Stop> {
    let place = Place::default();
    let mut parser = parser(delimiter, place.follow(input));
    let (mut record, mut sheet, mut header) = (ByteRecord::new(), Sheet::default(), Vec::new());
    let (mut next_line, mut since_empty_line) = (1, 0);
    while (parser.read_byte_record(&mut record)).map_err(|error| Stop::Read(error.into()))? {
        // A line of white space is as empty as those that the parser passes over.
        if record.len() == 1 && !record[0].is_empty() && record[0].trim_ascii().is_empty() {
            continue;
        }
        let texts: Vec<_> = record.iter().map(String::from_utf8_lossy).collect();
        let breaks = record.as_slice().iter().filter(|&&byte| byte == b'\n');
        let line = place
            .line()
            .saturating_sub(breaks.count() as u32)
            .max(next_line);
        // Before most of the rows, an empty line only parts bands.
        if line > next_line {
            if since_empty_line >= MOST_OF_THE_ROWS {
                sheet.add(Row::empty_line(next_line), sink)?;
            }
            since_empty_line = 0;
        }
        (next_line, since_empty_line) = (place.line().saturating_add(1), since_empty_line + 1);

        let fields = fields(&texts);
        if is_wide_header(&fields) {
            header = fields;
            continue;
        }
        let puzzles = [wide(&fields, &header), listed(&texts, &fields)].concat();
        if !puzzles.is_empty() {
            sheet.finish(sink)?;
            let mut finds = Finds::new(&place, sink);
            finds.add(line, puzzles)?;
            finds.finish()?;
        } else if sheet.add(Row { line, fields }, sink)? {
            place.release();
        }
    }
    sheet.finish(sink)
}

/// The fields of a record, or none of a comment.
fn fields(texts: &[Cow<'_, str>]) -> Vec<Field> {
    let first = texts[0].trim();
    let is_failed_formula = first == "#N/A" || (first.ends_with('!') && !first.contains(' '));
    if first.starts_with('#') && first != "#" && !is_failed_formula {
        return Vec::new();
    }
    let mut fields: Vec<_> = texts.iter().map(|text| Field::new(text)).collect();
    let words: Vec<_> = (0..fields.len())
        .filter(|&at| fields[at].cell().is_none())
        .collect();
    let is_row = fields.iter().filter(|field| field.is_used()).count() == 9;
    if is_row && words.len() >= REPEATS && words.iter().all(|&at| texts[at] == texts[words[0]]) {
        words.into_iter().for_each(|at| fields[at] = Field::Stray);
    }
    fields
}

/// Whether `field` may head the column of a cell: `7`, `cell7` or `r1c7`, but not `id`.
fn is_numbered(field: &Field) -> bool {
    matches!(field, Field::Number(_) | Field::Label(_))
}

fn is_wide_header(fields: &[Field]) -> bool {
    let names = fields
        .iter()
        .filter(|field| is_numbered(field) && field.cell().is_none());
    // The names 0 to 9 could be cells.
    names.count() + 10 >= 81
}

/// The puzzle in a record with a field for each cell, and perhaps for each of its solution too.
fn wide(fields: &[Field], header: &[Field]) -> Vec<Found> {
    let written = fields.iter().filter(|field| field.is_written_cell());
    if fields.len() < MOST_OF_THE_CELLS || written.count() < FEWEST_GIVENS {
        return Vec::new();
    }
    let is_cell = |&(column, _): &_| header.len() != fields.len() || is_numbered(&header[column]);
    let fields = fields.iter().enumerate().filter(is_cell);
    let all: String = fields
        .map(|(_, field)| field.cell().unwrap_or(NO_CELL))
        .collect();
    let cells = if all.len() > 81 {
        all.trim_matches(NO_CELL)
    } else {
        &all
    };
    if !cells.len().is_multiple_of(81) {
        return vec![field::grid(cells)];
    }
    let grid = |start| field::grid(&cells[start..][..81]);
    (0..cells.len()).step_by(81).map(grid).collect()
}

/// `#2`, which numbers its record.
fn is_id(text: &str) -> bool {
    let number = text.trim().strip_prefix('#');
    number.is_some_and(|number| number.parse::<u32>().is_ok())
}

/// The puzzles in a record's words, by the rules for a line of a list. A comment has no `fields`.
fn listed(texts: &[Cow<'_, str>], fields: &[Field]) -> Vec<Found> {
    let (mut line, mut has_puzzle) = (String::new(), false);
    // Without a puzzle after it, `#5` is the start of a row that is commented out.
    let is_numbered_puzzle = texts.iter().any(|text| text.len() >= MOST_OF_THE_CELLS);
    let is_word = |&(column, _): &_| {
        fields
            .get(column)
            .is_none_or(|f: &Field| f.cell().is_none())
    };
    for (_, text) in texts.iter().enumerate().filter(is_word) {
        // A field may hold a grid in any layout, which its neighbours must not disturb.
        match &puzzles_in(if text.len() > 81 { text } else { "" })[..] {
            [Ok(grid)] => line += &grid.to_string(),
            _ if is_numbered_puzzle && is_id(text) && !has_puzzle => line += &quoted(text),
            // A `#` starts a comment only at the start of a record, or after its puzzle.
            own if fields.is_empty() || (has_puzzle && own.is_empty()) => line += text,
            _ => line += &quoted(text),
        }
        line.push(',');
        has_puzzle |= text.len() >= 81;
    }
    let mut puzzles = puzzles_in(&line);
    if puzzles.is_empty() && !fields.is_empty() {
        let mut numbers = texts.iter().flat_map(|text| text.replace(',', ".").parse());
        let rounded = numbers.find_map(field::rounded_puzzle).map(Fault::Lost);
        let spaced = || texts.iter().find_map(|text| field::spaces_for_blanks(text));
        puzzles.extend(rounded.or_else(spaced).map(Err));
    }
    puzzles
}
