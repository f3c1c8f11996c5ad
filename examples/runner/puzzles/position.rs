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

fn is_drawn(symbol: char) -> bool {
    matches!(symbol, '─'..='╿')
}

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|symbol: char| symbol.is_whitespace() || symbol == '|' || is_drawn(symbol))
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

fn is_frame(line: &str) -> bool {
    let has_rule = line.contains("---") || line.contains(['─', '━', '═']);
    has_rule && !line.contains(char::is_alphanumeric)
}

/// Whether `line` may go on a pencil-mark grid that has the lines `above` so far.
pub(super) fn is_in_grid(above: &[String], line: &str) -> bool {
    let rows = above.iter().filter(|line| is_row(line)).count();
    let is_header = rows == 1 && words(&above[0]).eq("1 2 3 4 5 6 7 8 9".split(' '));
    let is_double_spaced = || match above {
        [first] => words(first).all(is_group),
        _ => above[1].trim().is_empty(),
    };
    let is_gap = || line.trim().is_empty() && (rows % 3 == 0 || is_double_spaced());
    is_row(line) || ((1..9).contains(&rows) && !is_header && (is_frame(line) || is_gap()))
}

/// The rows of a pencil-mark grid, without box drawing, which the library does not read.
pub(super) fn rows_of(lines: &[String]) -> String {
    let rows = lines.iter().filter(|line| !is_frame(line));
    rows.map(|row| row.replace(is_drawn, "|") + "\n").collect()
}

/// Where `line` has a position in a one-line form, outside its comment, and where the fields end
/// that follow it in a library line.
pub(super) fn find(line: &str) -> Option<(Range<usize>, usize)> {
    let start_of = |part: &str| part.as_ptr().addr() - line.as_ptr().addr();
    let comment = words(line).find(|word| starts_comment(word));
    let line = line[..comment.map_or(line.len(), start_of)].trim_end();

    // A name may come first, as in the answer of `sudoku-candidates`.
    let mut groups = words(line).skip_while(|word| word.contains(char::is_lowercase));
    if groups.clone().count() >= MOST_OF_THE_CELLS && groups.clone().all(is_group) {
        let start = start_of(groups.next()?);
        return has_marks(&line[start..]).then_some((start..line.len(), line.len()));
    }
    let mut runs = line.split(|symbol| !is_in_run(symbol));
    let found = runs.find_map(|run| around(line, start_of(run)..start_of(run) + run.len()));
    // With blanks that a position cannot have, it gets an error and does not lose its marks.
    found.or_else(|| {
        line.match_indices(':').find_map(|(at, _)| {
            let start = cells_at_end(&line[..at]).filter(|_| has_triples(&line[at..]))?;
            Some((start..line.len(), line.len()))
        })
    })
}

/// As [`find`], for the position whose cells may be the `run` of `line`.
fn around(line: &str, run: Range<usize>) -> Option<(Range<usize>, usize)> {
    let Range { start, end } = run;
    let (before, cells, after) = (&line[..start], &line[run], &line[end..]);
    if cells.len() < MOST_OF_THE_CELLS || !cells.contains(|symbol: char| symbol.is_ascii_digit()) {
        return None;
    } else if cells.len() >= MOST_OF_A_SUKAKU || cells.starts_with("S9B") {
        return Some((start..end, end));
    }
    // The fields before the cells, from the last: digits, technique and what leads the line.
    let head: Vec<_> = before.strip_suffix(':').unwrap_or("").rsplit(':').collect();
    let is_library = matches!(head[..], [_, _, lead, ..] if !lead.ends_with(char::is_alphanumeric))
        || (before.trim_start().starts_with(':') && before.ends_with(':'));
    if !is_library && !is_short_line(cells, after) {
        return None;
    }
    Some(match after.splitn(4, ':').collect::<Vec<_>>()[..] {
        ["", deleted, _, last] if head.len() > 1 && !has_stray_colons(last) => {
            (start..end + 1 + deleted.len(), line.len() - last.len())
        }
        _ if is_library => (before.find(':')?..line.len(), line.len()),
        _ => {
            let end = end + unwrapped(before, after);
            (start..end, end)
        }
    })
}

/// Whether the end of a library line has more than its one colon, and is not the start of the next.
fn has_stray_colons(end: &str) -> bool {
    end.matches(':').count() > 1 && end.len() < MOST_OF_THE_CELLS
}

fn is_in_run(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || ".+*_".contains(symbol)
}

/// Where the cells of a puzzle start, with blanks of any kind, if `text` ends in them.
fn cells_at_end(text: &str) -> Option<usize> {
    let text = text.trim_end();
    let start = text
        .trim_end_matches(|cell: char| cell.is_ascii_digit() || ".+*_xX-?·".contains(cell))
        .len();
    let cells = &text[start..];
    (cells.len() >= MOST_OF_THE_CELLS && cells.contains(char::is_numeric)).then_some(start)
}

/// How much of `after` is left without the quote or the tag that closes a short line.
fn unwrapped(before: &str, after: &str) -> usize {
    let closes = |&(at, sign): &(usize, &str)| {
        (before.ends_with(sign) && "\"'`".contains(sign))
            || !after[at..].contains(|symbol: char| symbol.is_ascii_digit())
    };
    let mut signs = after.match_indices(|sign| "\"'`”’»[]<)".contains(sign));
    signs.find(closes).map_or(after.len(), |(at, _)| at)
}

/// A `#` may also be the sign of a group, or stand before a puzzle's number.
fn starts_comment(word: &str) -> bool {
    let is_number = |rest: &str| rest.trim_end_matches([':', '.']).parse::<u32>().is_ok();
    let rest = word.strip_prefix('#');
    word.starts_with("//") || rest.is_some_and(|rest| !is_group(word) && !is_number(rest))
}

/// A short library line has a `+` that does more than part the rows, or triples after a colon.
fn is_short_line(cells: &str, after: &str) -> bool {
    let has_entries = cells.contains('+') && cells.split('+').any(|row| row.len() != 9);
    has_entries || (after.trim_start().strip_prefix(':')).is_some_and(has_triples)
}

/// Whether the numbers that start `text` are meant as deleted candidates, and not as a note: one has
/// 3, 6, 9… characters, with at most one slip. A word, a rating or a grid ends the numbers.
fn has_triples(text: &str) -> bool {
    let words = text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '.');
    let mut numbers = words.filter(|word| !word.is_empty()).map_while(|word| {
        let number = word.split('.').next()?;
        let slips = number.matches(char::is_alphabetic).count();
        let is_rating = number.len() < 3 && number != word;
        (slips <= 1 && !is_rating && word.len() < MOST_OF_THE_CELLS).then_some(number)
    });
    numbers.any(|number| number.chars().count() % 3 == 0)
}

/// Whether `field` ends in a short line whose deleted candidates may go on in the `next` field.
pub(super) fn spills(field: &str, next: &str) -> bool {
    let (cells, _) = field.rsplit_once(':').unwrap_or_default();
    cells_at_end(cells).is_some() && has_triples(next)
}
