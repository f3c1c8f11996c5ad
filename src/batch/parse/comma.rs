//! Tells the comma in `1,000` from those in `3,2,0,0`.

use super::excerpt::Excerpt;
use super::scanner::{Gap, Scanner};
use crate::text::split_before;

/// `word` with the digits and commas that follow it, if they may be meant as one number.
///
/// `after` stands behind `word`, and `all` at the line's first argument. The other gaps decide: a
/// bare comma between digits is suspect if one of them has no comma, and a bare comma before three
/// digits also if one of them has a space and `max` allows thousands.
pub(super) fn splits_number(
    word: &str,
    max: u64,
    after: &Scanner<'_>,
    all: &Scanner<'_>,
) -> Option<Excerpt> {
    let has_comma = |gap: Gap| gap.separator == Some(',');
    let (digits, _) = split_before(after.rest(), |byte| !byte.is_ascii_digit());
    let ends_in_digit = word.as_bytes().last().is_some_and(u8::is_ascii_digit);
    if !ends_in_digit || !has_comma(after.gap()) || after.gap().has_space || digits.is_empty() {
        return None;
    }
    let marks_thousands = digits.len() == 3 && max >= 1000;
    let mut scanner = all.clone();
    while scanner.argument().is_ok() && !scanner.is_done() {
        if !has_comma(scanner.gap()) || (scanner.gap().has_space && marks_thousands) {
            let (rest, _) = split_before(after.rest(), |byte| !matches!(byte, b'0'..=b'9' | b','));
            let rest = rest.strip_suffix(',').unwrap_or(rest);
            return Some(Excerpt::of_parts(&[word, ",", rest]));
        }
    }
    None
}
