//! JSON, or JSON values one after another.

use json_event_parser::{JsonEvent, LowLevelJsonParser};

use super::field::Field;
use super::text::puzzles_in;
use super::tree::Tree;

/// Whether this starts like `board = [`, which is source code and so plain text.
pub(super) fn is_assignment(json: &str) -> bool {
    let start = json.split_once('[').map_or("", |(start, _)| start);
    start.trim_end().ends_with('=') && !start.contains(['"', '{'])
}

pub(super) fn walk(json: &str, tree: &mut Tree) -> Result<(), String> {
    // Python writes `NaN`, which JSON does not allow.
    let json = json.replace("NaN", "0.0");
    let (mut rest, mut parser) = (json.trim_end().as_bytes(), LowLevelJsonParser::new());
    while !rest.is_empty() || tree.is_nested() {
        let next = parser.parse_next(rest, true);
        tree.pass(&rest[..next.consumed_bytes]);
        rest = &rest[next.consumed_bytes..];
        let event = next.event.ok_or("the file is cut short")?;
        match event.map_err(|error| error.message().to_owned())? {
            JsonEvent::StartArray | JsonEvent::StartObject => tree.open(),
            JsonEvent::EndArray => tree.close_list(),
            JsonEvent::EndObject => tree.close(),
            JsonEvent::ObjectKey(key) => tree.finds.extend(puzzles_in(&key, tree.line)),
            JsonEvent::String(text) => tree.text(&text),
            JsonEvent::Number(number) => tree.number(&number),
            JsonEvent::Null => tree.member(Field::Empty),
            _ => tree.member(Field::Word(String::new())),
        }
        if !tree.is_nested() {
            parser = LowLevelJsonParser::new();
        }
    }
    Ok(())
}
