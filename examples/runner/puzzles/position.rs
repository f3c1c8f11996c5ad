//! Tells a position with pencil marks from a plain grid, by its shape. The library reads it.

use std::ops::Range;

use super::field::MOST_OF_THE_CELLS;

/// Most of the 729 characters of a Sukaku string.
const MOST_OF_A_SUKAKU: usize = 600;

/// Whether `word` is a cell's candidates, perhaps with the signs of a step.
fn is_group(word: &str) -> bool {
    let digits = word.trim_start_matches(|sign| matches!(sign, '*' | '#' | '@' | 'A'..='Z'));
    digits.ends_with(|last| matches!(last, '1'..='9'))
        && digits.chars().all(|digit| matches!(digit, '1'..='9' | '-'))
}

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|symbol: char| symbol.is_whitespace() || symbol == '|')
        .filter(|word| !word.is_empty())
}

/// Whether a group of `text` has several candidates, which no cell of a plain grid has.
pub(super) fn has_marks(text: &str) -> bool {
    words(text).any(|word| is_group(word) && word.bytes().filter(u8::is_ascii_digit).count() > 1)
}

/// Whether `line` is nine groups but for one slip, and not a full grid in nine rows.
pub(super) fn is_row(line: &str) -> bool {
    let is_full_grid =
        words(line).all(|word| word.len() == 9) && words(line).any(|word| word != "123456789");
    (8..=10).contains(&words(line).count())
        && words(line).filter(|word| !is_group(word)).count() <= 1
        && !is_full_grid
}

/// Where `line` has a position in a one-line form, outside its comment.
pub(super) fn find(line: &str) -> Option<Range<usize>> {
    let is_comment =
        |word: &&str| word.starts_with("//") || (word.starts_with('#') && !is_group(word));
    let start_of = |part: &str| part.as_ptr().addr() - line.as_ptr().addr();
    let line = line[..words(line).find(is_comment).map_or(line.len(), start_of)].trim_end();

    // A name may come first, as in the answer of `sudoku-candidates`.
    let groups = words(line).skip_while(|word| word.contains(char::is_lowercase));
    if groups.clone().count() >= MOST_OF_THE_CELLS && groups.clone().all(is_group) {
        let start = start_of(groups.clone().next()?);
        return has_marks(&line[start..]).then_some(start..line.len());
    }
    let runs =
        line.split(|symbol: char| !symbol.is_ascii_alphanumeric() && !".+*_".contains(symbol));
    runs.filter(|run| run.len() >= MOST_OF_THE_CELLS)
        .find_map(|run| {
            let (start, end) = (start_of(run), start_of(run) + run.len());
            if run.len() >= MOST_OF_A_SUKAKU || run.starts_with("S9B") {
                return Some(start..end);
            }
            // A short library line shows by a `+` that parts no rows, or by triples after a colon.
            let has_entries = run.contains('+') && run.split('+').any(|part| part.len() != 9);
            let deleted = line[end..].strip_prefix(':').unwrap_or_default();
            let mut numbers = deleted
                .split(|symbol: char| !symbol.is_ascii_digit() && symbol != ' ')
                .next()?
                .split(' ');
            let is_short = has_entries || numbers.any(|number| number.len() == 3);
            let is_long = line.trim_start().starts_with(':') && line[..start].ends_with(':');
            (is_long || is_short).then_some(if is_long { 0 } else { start }..line.len())
        })
}
