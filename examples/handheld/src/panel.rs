//! The lines of text under the grid.

use core::fmt::{self, Display, Write};

/// The value of each `{name}` in a template of `words`.
pub type Values<'a> = &'a [(&'a str, &'a dyn Display)];

/// Writes `template` with each `{name}` replaced by its value.
pub fn fill(out: &mut dyn Write, template: &str, values: Values) -> fmt::Result {
    let mut pieces = template.split(['{', '}']);
    while let Some(text) = pieces.next() {
        out.write_str(text)?;
        if let Some(name) = pieces.next() {
            let (_, value) = values
                .iter()
                .find(|&&(key, _)| key == name)
                .ok_or(fmt::Error)?;
            write!(out, "{value}")?;
        }
    }
    Ok(())
}

#[derive(Clone, Default)]
pub struct Panel(heapless::String<192>);

impl Panel {
    pub const COLUMNS: usize = 40;
    pub const LINES: usize = 3;

    pub(crate) fn say(&mut self, template: &str, values: Values) {
        let outcome = fill(&mut self.0, template, values);
        // On a device the text is merely cut short. The tests find it, in any translation.
        debug_assert!(outcome.is_ok(), "too long, or an unknown name: {template}");
        debug_assert!(self.lines().count() <= Self::LINES, "too long: {}", self.0);
    }

    /// The text, wrapped at spaces.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.0.lines().flat_map(|paragraph| {
            core::iter::successors(Some(wrap(paragraph)), |(_, rest)| rest.map(wrap))
                .map(|(line, _)| line)
        })
    }
}

/// The first line of `text`, and the rest if there is more.
fn wrap(text: &str) -> (&str, Option<&str>) {
    let Some((end, _)) = text.char_indices().nth(Panel::COLUMNS) else {
        return (text, None);
    };
    let space = text.bytes().take(end + 1).rposition(|byte| byte == b' ');
    let (line, rest) = text.split_at(space.unwrap_or(end));
    (line, Some(rest.trim_ascii_start()))
}
