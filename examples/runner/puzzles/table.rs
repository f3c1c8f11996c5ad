//! CSV and TSV. A record holds whole puzzles, or it is a row of a [`Sheet`].

use std::io::{self, Read};

use csv::{ByteRecord, ReaderBuilder};

use super::field::{self, Field, NO_CELL, rounded_puzzle};
use super::sheet::{Row, Sheet};
use super::source::{Found, Place, Sink, Stop, is_full};
use super::text::{puzzles_in, quoted};
use crate::runner::input::Input;

/// The bytes at the start of a file that tell its delimiter.
const SAMPLE: u64 = 64 * 1024;
/// A record of this many fields may be a whole puzzle.
const WIDE: usize = 72;
/// The fewest givens of any puzzle.
const FEWEST_GIVENS: usize = 17;
/// An empty line parts puzzles after this many records. Sooner, it parts bands or spaces rows.
const MOST_OF_THE_ROWS: usize = 7;

/// The first of tab, semicolon and comma that parts some line into nine fields. The comma comes
/// last, as it also stands in numbers and titles. A list reads the same with any.
pub(super) fn delimiter(input: Input) -> io::Result<u8> {
    let mut sample = Vec::new();
    input.take(SAMPLE).read_to_end(&mut sample)?;
    let parts_a_row = |delimiter: &u8| {
        let mut lines = sample.split(|&byte| byte == b'\n');
        lines.any(|line| line.split(|byte| byte == delimiter).count() >= 9)
    };
    Ok(b"\t;".iter().copied().find(parts_a_row).unwrap_or(b','))
}

pub(super) fn read(input: Input, delimiter: u8, sink: Sink<'_>) -> Result<(), Stop> {
    let place = Place::default();
    let mut parser = ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(place.follow(input));
    let (mut record, mut sheet, mut header) = (ByteRecord::new(), Sheet::default(), Vec::new());
    let (mut next_line, mut since_empty_line) = (1, 0);
    while (parser.read_byte_record(&mut record)).map_err(|error| Stop::Read(error.into()))? {
        let texts: Vec<_> = record.iter().map(String::from_utf8_lossy).collect();
        let breaks = record.as_slice().iter().filter(|&&byte| byte == b'\n');
        let line = place
            .line()
            .saturating_sub(breaks.count() as u32)
            .max(next_line);
        // The parser passes over empty lines.
        if line > next_line {
            if since_empty_line >= MOST_OF_THE_ROWS {
                sheet.add(Row::empty_line(next_line), sink)?;
            }
            since_empty_line = 0;
        }
        (next_line, since_empty_line) = (place.line().saturating_add(1), since_empty_line + 1);

        let is_comment = texts[0].trim_start().starts_with('#') && texts[0].trim() != "#";
        let fields: Vec<_> = match is_comment {
            true => Vec::new(),
            false => texts.iter().map(|text| Field::new(text)).collect(),
        };
        if is_wide_header(&fields) {
            header = fields;
            continue;
        }
        let puzzles = wide(&fields, &header).unwrap_or_else(|| listed(&texts, &fields));
        let has_ended = match puzzles.is_empty() {
            true => sheet.add(Row { line, fields }, sink)?,
            false => sheet.finish(sink).map(|()| true)?,
        };
        puzzles
            .into_iter()
            .try_for_each(|found| sink(line, found))?;
        if has_ended {
            place.release();
        }
    }
    sheet.finish(sink)
}

/// Whether `field` may head the column of a cell: `7`, `cell7` or `r1c7`, but not `id`.
fn is_numbered(field: &Field) -> bool {
    matches!(field, Field::Number(_) | Field::Label(_))
}

fn is_wide_header(fields: &[Field]) -> bool {
    let names = fields
        .iter()
        .filter(|field| is_numbered(field) && field.cell().is_none());
    names.count() >= 81 - 10
}

/// The puzzle in a record with a field for each cell, and perhaps for each of its solution too.
fn wide(fields: &[Field], header: &[Field]) -> Option<Vec<Found>> {
    let written = fields.iter().filter(|field| field.is_written_cell());
    if fields.len() < WIDE || written.count() < FEWEST_GIVENS {
        return None;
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
        return Some(vec![field::grid(cells)]);
    }
    let grids = (0..cells.len())
        .step_by(81)
        .map(|start| field::grid(&cells[start..][..81]));
    let is_solution = |(index, found): &(_, Found)| *index > 0 && found.as_ref().is_ok_and(is_full);
    Some(
        grids
            .enumerate()
            .filter(|grid| !is_solution(grid))
            .map(|(_, grid)| grid)
            .collect(),
    )
}

/// The puzzles in a record's words, by the rules for a line of a list.
fn listed(texts: &[impl AsRef<str>], fields: &[Field]) -> Vec<Found> {
    let (mut line, mut has_puzzle) = (String::new(), false);
    for (column, text) in texts.iter().map(AsRef::as_ref).enumerate() {
        if fields
            .get(column)
            .is_some_and(|field| field.cell().is_some())
        {
            continue;
        }
        // A field may hold a grid in any layout, which its neighbours must not disturb.
        let own = if text.len() > 81 {
            puzzles_in(text)
        } else {
            Vec::new()
        };
        match &own[..] {
            [Ok(grid)] => line += &grid.to_string(),
            // A `#` starts a comment only at the start of a record, or after its puzzle.
            _ if fields.is_empty() || has_puzzle => line += text,
            _ => line += &quoted(text),
        }
        line.push(',');
        has_puzzle |= text.len() >= 81;
    }
    let mut puzzles = puzzles_in(&line);
    if puzzles.is_empty() {
        let mut numbers = texts
            .iter()
            .flat_map(|text| text.as_ref().replace(',', ".").parse());
        puzzles.extend(numbers.find_map(rounded_puzzle));
    }
    puzzles
}
