//! Cuts away what surrounds the cells of a line.

use super::symbol::Symbols;

/// `text` in two at `index`, which may lie past its end.
pub(super) fn split(text: &[u8], index: usize) -> (&[u8], &[u8]) {
    text.split_at_checked(index).unwrap_or((text, &[]))
}

/// `line` without line breaks at either end.
pub(super) fn without_breaks(mut line: &[u8]) -> &[u8] {
    while let [b'\r' | b'\n', rest @ ..] | [rest @ .., b'\r' | b'\n'] = line {
        line = rest;
    }
    line
}

/// `line` up to a `#` or `//`. Neither starts a comment in double quotes, markup or a web address.
pub(super) fn without_comment(line: &[u8]) -> &[u8] {
    let mut visible = Symbols::new(line).visible();
    if let Some(('<', _)) = visible.find(|&(character, _)| character != '\t') {
        return line;
    }
    let (mut is_quoted, mut previous) = (false, b' ');
    for (index, &byte) in line.iter().enumerate() {
        let (before, rest) = split(line, index);
        match rest {
            [b'"', ..] => is_quoted = !is_quoted,
            // A spreadsheet's `#N/A` or `#REF!` in the last column must not pass for a blank.
            [b'#', b'A'..=b'Z', b'A'..=b'Z' | b'/', b'A'..=b'Z', ..]
                if matches!(previous, b',' | b';' | b'\t') => {}
            [b'#', ..] if !is_quoted => return before,
            [b'/', b'/', ..] if !is_quoted && previous != b':' => return before,
            _ => {}
        }
        previous = byte;
    }
    line
}

/// `text` without a comma that leads up to a list, as in `,["6",".",…]`.
pub(super) fn without_leading_comma(text: &[u8]) -> &[u8] {
    match text.trim_ascii_start() {
        [b',', rest @ ..] if matches!(rest.trim_ascii_start(), [b'[' | b'{', ..]) => rest,
        _ => text,
    }
}

/// `text` from the list that follows a name: `grid[9][9] = {`, `"board": [` or `array([`.
pub(super) fn without_name(text: &[u8]) -> &[u8] {
    let mut previous = b' ';
    for (index, &byte) in text.iter().enumerate() {
        match (previous, byte) {
            (b'=' | b':' | b'(', b'[' | b'{') => return split(text, index).1,
            (_, b' ' | b'\t') => {}
            _ => previous = byte,
        }
    }
    text
}

/// `text` up to the first closing bracket that words follow: `]], dtype=int)`.
pub(super) fn without_remark(text: &[u8]) -> &[u8] {
    let mut end = None;
    for (index, byte) in text.iter().enumerate() {
        match (byte.to_ascii_lowercase(), end) {
            (b']' | b'}', _) => end = Some(index + 1),
            (b'[' | b'{' | b'0'..=b'9' | b'.' | b'_' | b'x', _) => end = None,
            (b'a'..=b'z', Some(end)) => return split(text, end).0,
            _ => {}
        }
    }
    text
}

/// What stands in the square brackets, if they are all that `text` holds.
pub(super) fn bracketed(text: &[u8]) -> Option<&[u8]> {
    let mut parts = text.splitn(3, |byte| matches!(byte, b'[' | b']'));
    let (before, inside, after) = (parts.next()?, parts.next()?, parts.next()?);
    let has_word = |part| Symbols::new(part).holds(|symbol| symbol.is_in_word());
    (!has_word(before) && !has_word(after)).then_some(inside)
}

/// How many lists are open after `text`, if `depth` were before it.
pub(super) fn depth_after(text: &[u8], depth: u8) -> u8 {
    text.iter().fold(depth, |depth, byte| match byte {
        b'[' | b'{' => depth.saturating_add(1),
        b']' | b'}' => depth.saturating_sub(1),
        _ => depth,
    })
}
