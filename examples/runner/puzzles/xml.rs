//! XML, and OpenSudoku's exports among it: puzzles in any attribute or text.

use std::error::Error;

use pocketgrid::sudoku::Grid;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::field::{self, Field};
use super::find::Find;
use super::tree::Tree;

pub(super) fn walk(xml: &str, tree: &mut Tree) -> Result<(), Box<dyn Error>> {
    let mut parser = Reader::from_str(xml);
    parser.config_mut().expand_empty_elements = true;
    // The parser gives a text in parts, around each entity and comment.
    let (mut text, mut passed) = (String::new(), 0);
    loop {
        if text.trim_start().is_empty() {
            let start = parser.buffer_position() as usize;
            tree.pass(&xml.as_bytes()[std::mem::replace(&mut passed, start)..start]);
        }
        let event = parser.read_event()?;
        if matches!(event, Event::Start(_) | Event::End(_) | Event::Eof) {
            if !tree.is_nested() && !text.trim().is_empty() {
                return Err("there is text outside all elements".into());
            }
            add(tree, &std::mem::take(&mut text));
        }
        match event {
            Event::Text(part) => text += &part,
            Event::CData(part) => text += &part,
            // A named entity is never a cell.
            Event::GeneralRef(name) => text.push(name.resolve_char_ref()?.unwrap_or(' ')),
            Event::Start(tag) => open(tree, &tag)?,
            Event::End(_) => tree.close(),
            Event::Eof if tree.is_nested() => return Err("the file is cut short".into()),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

fn open(tree: &mut Tree, tag: &BytesStart<'_>) -> Result<(), Box<dyn Error>> {
    tree.open();
    let is_game = tag.name().as_ref() == "game";
    for attribute in tag.attributes() {
        let attribute = attribute?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0)?;
        let (is_data, earlier_finds) = (attribute.key.as_ref() == "data", tree.finds.len());
        // A game's other attributes, such as its moves, may be long lists of numbers between bars.
        if !is_game || is_data || !value.contains('|') {
            add(tree, &value);
        }
        if is_game && is_data && tree.finds.len() == earlier_finds {
            let cause = "this game's data is neither 81 cells nor a played game";
            tree.finds.push(Find::error(tree.line, cause));
        }
    }
    Ok(())
}

fn add(tree: &mut Tree, text: &str) {
    let played = text.trim().strip_prefix("version:");
    match played.and_then(|game| game.trim_start().split_once(char::is_whitespace)) {
        Some((_version, cells)) if cells.contains('|') => {
            tree.finds.push(Find::new(tree.line, givens(cells)))
        }
        _ => tree.note(text),
    }
}

/// The cells that the player cannot edit, of a game that is `digit|marks|editable|` for each.
fn givens(game: &str) -> Result<Grid, String> {
    let fields: Vec<_> = game.trim().split_terminator('|').map(str::trim).collect();
    if fields.len() != 3 * 81 {
        let found = fields.len();
        return Err(format!(
            "{found} fields, but a played game has 3 for each of its 81 cells"
        ));
    }
    let cell = |fields: &[&str]| match fields {
        [_, _, "1"] => Field::Empty,
        [digit, _, "0"] => Field::new(digit),
        _ => Field::Word(fields.concat()),
    };
    field::grid(&fields.chunks(3).map(cell).collect::<Vec<_>>())
}
