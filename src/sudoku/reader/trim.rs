//! Cuts away what surrounds the cells of a line.

use super::{cells::MOST_OF_A_PUZZLE, symbol::Symbols};

/// The digits of the longest number that counts or numbers the puzzles of a file.
pub(super) const LONGEST_COUNT: usize = 7;

/// `text` in two at `index`, which may lie past its end.
fn split(text: &[u8], index: usize) -> (&[u8], &[u8]) {
    text.split_at_checked(index).unwrap_or((text, &[]))
}

/// `line` in two at a `#` or `//`. Neither starts a comment in double quotes, markup or `://`.
pub(super) fn at_comment(line: &[u8]) -> (&[u8], &[u8]) {
    let first = Symbols::new(line).find(|(_, symbol)| symbol.is_visible());
    let is_markup = matches!(first, Some(('<', _)));
    let (mut is_quoted, is_gap) = (false, |byte: &u8| b" \t,;".contains(byte));
    let is_long = |text: &[u8]| text.len() >= MOST_OF_A_PUZZLE;
    let numbers = |rest: &[u8]| split(rest, 128).0.split(is_gap).skip(1).any(is_long);
    for (before, rest) in (0..line.len()).map(|index| split(line, index)) {
        match rest {
            [b'"', ..] => is_quoted = !is_quoted,
            // A spreadsheet's `#N/A` or `#REF!` in the last column must not pass for a blank.
            [b'#', b'A'..=b'Z', b'A'..=b'Z' | b'/', b'A'..=b'Z', ..]
                if matches!(before, [.., b',' | b';' | b'\t']) => {}
            // `#2` numbers a second puzzle. Looking far ahead for it would take quadratic time.
            [b'#', b'0'..=b'9', ..] if is_long(before) && numbers(rest) => {}
            [b'/', b'/', ..] if before.ends_with(b":") => {}
            [b'#', ..] | [b'/', b'/', ..] if !is_quoted && !is_markup => return (before, rest),
            _ => {}
        }
    }
    (line, &[])
}

/// What follows the `#` of a link or the `#2` of a numbered puzzle, if `comment` may be either.
pub(super) fn after_number_sign<'a>(before: &[u8], comment: &'a [u8]) -> Option<&'a [u8]> {
    let rest = comment.strip_prefix(b"#")?;
    if (before.rsplit(u8::is_ascii_whitespace).next()?).contains(&b'/') {
        return Some(rest);
    }
    let is_first = before.trim_ascii().is_empty();
    let rest = if is_first { rest } else { rest.trim_ascii() };
    let (number, rest) = split(rest, rest.iter().position(|b| !b.is_ascii_alphanumeric())?);
    let (end, after) = rest.split_first()?;
    // At the start of a line, `#A1` is a header, and `#2,` a record that is commented out.
    let is_comment = is_first && (!number.first()?.is_ascii_digit() || b",;".contains(end));
    let is_number = number.len() <= LONGEST_COUNT && number.iter().any(u8::is_ascii_digit);
    (is_number && !is_comment).then_some(after)
}

/// `text` in two at the list that follows a name: `grid[9][9] = {`, `"board": [` or `array([`.
/// A comma that leads up to a list is no part of either.
pub(super) fn at_list(text: &[u8]) -> (&[u8], &[u8]) {
    let mut previous = None;
    for (index, &byte) in text.iter().enumerate() {
        match (previous, byte) {
            (Some(b'=' | b':' | b'('), b'[' | b'{') => return split(text, index),
            (_, b' ' | b'\t') => {}
            _ => previous = Some(byte),
        }
    }
    match text.trim_ascii_start() {
        [b',', list @ ..] if matches!(list.trim_ascii_start(), [b'[' | b'{', ..]) => (&[], list),
        _ => (&[], text),
    }
}

/// `text` in two after the first closing bracket that words follow: `]], dtype=int)`.
pub(super) fn at_remark(text: &[u8]) -> (&[u8], &[u8]) {
    let mut end = None;
    for (index, byte) in text.iter().enumerate() {
        match (byte.to_ascii_lowercase(), end) {
            (b']' | b'}', _) => end = Some(index + 1),
            (b'[' | b'{' | b'0'..=b'9' | b'.' | b'_' | b'x', _) => end = None,
            (b'a'..=b'z', Some(end)) => return split(text, end),
            _ => {}
        }
    }
    (text, &[])
}

/// The last character of a row's label (`A`, `1.`, `r1:` or `Row 1`), and what follows it.
pub(super) fn at_label(text: &[u8]) -> Option<(u8, &[u8])> {
    let skip = |all, any: &[u8]| split(all, all.iter().take_while(|b| any.contains(b)).count()).1;
    let (&label, rest) = skip(text, b" \t|\"*[(rowROW").split_first()?;
    let rest = rest.strip_prefix(b".").unwrap_or(rest);
    let stands_alone = !Symbols::new(rest).next()?.1.is_in_word();
    let cells = match skip(rest, b" \":") {
        [b',' | b';' | b'\t', fields @ ..] => fields,
        _ => rest,
    };
    // A letter may stand on the right too.
    let twice = cells.trim_ascii_end().strip_suffix(&[label]);
    let cells = twice.filter(|_| !label.is_ascii_digit()).unwrap_or(cells);
    let is_label = matches!(label, b'0'..=b'9' | b'a'..=b'j' | b'A'..=b'J');
    (is_label && stands_alone).then_some((label, cells))
}

/// How many lists are open after `text`, if `depth` were before it.
pub(super) fn depth_after(text: &[u8], depth: u8) -> u8 {
    text.iter().fold(depth, |depth, byte| match byte {
        b'[' | b'{' => depth.saturating_add(1),
        b']' | b'}' => depth.saturating_sub(1),
        _ => depth,
    })
}
