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

/// Whether `line` may go on a pencil-mark grid that has the lines `above` so far.
pub(super) fn is_in_grid(above: &[String], line: &str) -> bool {
    let rows = above.iter().filter(|line| is_row(line)).count();
    let is_frame = line.contains("---") && !line.contains(char::is_alphanumeric);
    let parts_bands = line.trim().is_empty() && matches!(rows, 3 | 6);
    is_row(line) || parts_bands || (is_frame && (1..9).contains(&rows))
}

/// Where `line` has a position in a one-line form, outside its comment.
pub(super) fn find(line: &str) -> Option<Range<usize>> {
    let start_of = |part: &str| part.as_ptr().addr() - line.as_ptr().addr();
    let comment = words(line).find(|word| starts_comment(word));
    let line = line[..comment.map_or(line.len(), start_of)].trim_end();

    // A name may come first, as in the answer of `sudoku-candidates`.
    let mut groups = words(line).skip_while(|word| word.contains(char::is_lowercase));
    if groups.clone().count() >= MOST_OF_THE_CELLS && groups.clone().all(is_group) {
        let start = start_of(groups.next()?);
        return has_marks(&line[start..]).then_some(start..line.len());
    }
    let is_in_run = |symbol: char| symbol.is_ascii_alphanumeric() || ".+*_".contains(symbol);
    let mut runs = line.split(|symbol| !is_in_run(symbol));
    runs.find_map(|run| {
        let (start, end) = (start_of(run), start_of(run) + run.len());
        if run.len() < MOST_OF_THE_CELLS || !run.contains(|symbol: char| symbol.is_ascii_digit()) {
            None
        } else if run.len() >= MOST_OF_A_SUKAKU || run.starts_with("S9B") {
            Some(start..end)
        } else if line.trim_start().starts_with(':') && line[..start].ends_with(':') {
            Some(0..line.len())
        } else {
            is_short_line(run, &line[end..]).then_some(start..line.len())
        }
    })
}

/// A `#` may also be the sign of a group, or stand before a puzzle's number.
fn starts_comment(word: &str) -> bool {
    let is_number = |rest: &str| rest.trim_end_matches([':', '.']).parse::<u32>().is_ok();
    let rest = word.strip_prefix('#');
    word.starts_with("//") || rest.is_some_and(|rest| !is_group(word) && !is_number(rest))
}

/// A short library line has a `+` that does more than part the rows, or triples after a colon.
fn is_short_line(cells: &str, after: &str) -> bool {
    let deleted = after.strip_prefix(':').unwrap_or_default();
    let rest = deleted.trim_start_matches(|symbol: char| symbol.is_ascii_digit() || symbol == ' ');
    let mut numbers = deleted[..deleted.len() - rest.len()].split(' ');
    let has_entries = cells.contains('+') && cells.split('+').any(|row| row.len() != 9);
    has_entries || numbers.any(|number| number.len() == 3)
}
