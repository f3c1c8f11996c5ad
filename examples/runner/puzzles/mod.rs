//! Puzzle files, by the rules in `docs/runner.md`.
//!
//! Each format has one parser, which reads the file once. `text` is the library's reader, with each
//! `position` taken out before it. A `table`'s `record` holds puzzles or is a row of a `sheet`, whose
//! `layout` tells where the grids lie. `json` and `xml` give the values of a `tree`.

mod field;
mod find;
mod json;
mod layout;
mod likeness;
mod position;
mod record;
mod sheet;
mod table;
mod text;
mod tree;
mod xml;

use std::fmt::Display;
use std::io::{self, Read};
use std::path::Path;

use clap::ValueEnum;

use super::Stop;
use super::input::{Input, Line};
pub(crate) use find::Sudoku;
use find::{Find, Sink, give};
pub(crate) use text::is_part_of_a_file;
use tree::Tree;

/// The most MiB in a JSON or XML file, which is held whole.
const WHOLE_LIMIT: u64 = 256;

const TRY_TEXT: &str = "try --format text";

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    Text,
    Csv,
    Json,
    Xml,
}

impl Format {
    /// The format that the extension of `path` names.
    pub(crate) fn of(path: &Path) -> Self {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("csv" | "tsv") => Self::Csv,
            Some("json") => Self::Json,
            Some("opensudoku" | "xml") => Self::Xml,
            _ => Self::Text,
        }
    }
}

/// Gives every puzzle of a file, or what is wrong with it, to `sink`.
pub(crate) fn read(input: Input, format: Format, sink: Sink<'_>) -> Result<(), Stop> {
    let mut is_first = true;
    // A file that fails from its start may well have the wrong name.
    let with_tip = &mut |mut find: Find| {
        if let (true, Err(cause)) = (std::mem::take(&mut is_first), &mut find.sudoku)
            && !cause.ends_with(TRY_TEXT)
        {
            *cause += &format!("; if the file is plain text, {TRY_TEXT}");
        }
        sink(find)
    };
    match format {
        Format::Text => return text::read(input.lines(), sink),
        Format::Csv => table::read(input, with_tip)?,
        Format::Json => match whole(input)? {
            code if json::is_assignment(&code) => {
                return text::read(code.lines().map(|line| Ok(Line::Text(line.into()))), sink);
            }
            json => read_tree(&json, json::walk, "JSON", with_tip)?,
        },
        Format::Xml => read_tree(&whole(input)?, xml::walk, "XML", with_tip)?,
    }
    if is_first {
        let cause = format!("no puzzle in this file; {TRY_TEXT}");
        sink(Find::error(1, cause))?;
    }
    Ok(())
}

fn read_tree<E: Display>(
    text: &str,
    walk: fn(&str, &mut Tree) -> Result<(), E>,
    format: &str,
    sink: Sink<'_>,
) -> Result<(), Stop> {
    let mut tree = Tree::default();
    let outcome = walk(text, &mut tree);
    tree.close();
    give(tree.finds, sink)?;
    let Err(error) = outcome else { return Ok(()) };
    let cause = format!("the rest is not {format}: {error}; {TRY_TEXT}");
    sink(Find::error(tree.line, cause))
}

fn whole(input: Input) -> Result<String, Stop> {
    let (mut text, limit) = (String::new(), WHOLE_LIMIT << 20);
    if input.file_size().is_none_or(|size| size <= limit) {
        let read = input.take(limit + 1).read_to_string(&mut text);
        if read.map_err(Stop::Read)? as u64 <= limit {
            return Ok(text);
        }
    }
    Err(too_long("a JSON or XML file", WHOLE_LIMIT))
}

fn too_long(what: &str, mebibytes: u64) -> Stop {
    let cause = format!("{what} is too long: the limit is {mebibytes} MiB");
    Stop::Read(io::Error::other(cause))
}
