//! The reader's calls: line numbers, skipped lines, untaken results and the next file.

use pocketgrid::sudoku::{Entries, ReadErrorKind, Reader};

use super::{OTHER, PUZZLE, read, results, rows, sheet, text};

fn texts(entries: Entries<'_>) -> Vec<String> {
    entries.map(text).collect()
}

fn feed(reader: &mut Reader, lines: &str) -> Vec<String> {
    lines
        .lines()
        .flat_map(|line| texts(reader.feed(line.as_bytes())))
        .collect()
}

#[test]
fn results_know_their_lines() {
    let file = format!("Title\n-----\n{}{OTHER}\n\n{}", rows(PUZZLE), &OTHER[1..]);
    let [Ok(first), Ok(second), Err(error)] = results(file)[..] else {
        panic!("two puzzles and an error");
    };
    assert_eq!([first.line(), second.line(), error.line()], [3, 12, 14]);
    assert!(matches!(
        error.kind(),
        ReadErrorKind::CellCount { found: 80, .. }
    ));
}

#[test]
fn nine_rows_are_answered_only_when_they_end() {
    let mut reader = Reader::default();
    assert!(feed(&mut reader, &rows(PUZZLE)).is_empty());
    assert_eq!(feed(&mut reader, OTHER), [PUZZLE, OTHER]);
    assert!(texts(reader.finish()).is_empty());
}

#[test]
fn a_file_without_a_puzzle_is_an_error() {
    let cause = "no puzzle in this file: no line of 81 cells, and no row of 9";
    assert_eq!(read(""), [format!("line 1: {cause}")]);
    assert_eq!(read("Shopping list\neggs\n"), [format!("line 2: {cause}")]);
}

#[test]
fn nothing_carries_over_to_the_next_file() {
    let mut reader = Reader::new();
    for first in ["53..7....\n6..195...", "[State]", "grid = [", PUZZLE] {
        let count = feed(&mut reader, first).len() + reader.finish().count();
        assert_eq!(count, 1);
        let spaced = sheet(PUZZLE, ",").replacen("6,\n", "6,\n\n", 1);
        assert!(feed(&mut reader, &spaced).is_empty());
        assert_eq!(texts(reader.finish()), [PUZZLE]);
        assert!(texts(reader.finish())[0].starts_with("line 1: no puzzle"));
    }
}

#[test]
fn a_skipped_line_is_counted_and_parts_the_rows() {
    let mut reader = Reader::new();
    feed(&mut reader, &rows(&PUZZLE[..27]));
    assert_eq!(
        texts(reader.skip_line()),
        ["line 1: 3 rows, but a sudoku has 9; an empty line or a title ends a puzzle"]
    );
    feed(&mut reader, &rows(&PUZZLE[27..]));
    assert_eq!(
        texts(reader.finish()),
        ["line 5: 6 rows, but a sudoku has 9; an empty line or a title ends a puzzle"]
    );

    assert!(texts(reader.skip_line()).is_empty());
    assert!(texts(reader.finish()).is_empty());
}

#[test]
fn a_skipped_line_may_have_been_a_row() {
    let spaced = format!("{}\n{}", rows(&OTHER[..27]), rows(&OTHER[27..]));
    for (count, next) in [(7, "line 9: these rows may belong"), (8, OTHER), (9, OTHER)] {
        let mut reader = Reader::new();
        feed(&mut reader, &rows(&PUZZLE[..9 * count]));
        assert_eq!(reader.skip_line().count(), 1);
        feed(&mut reader, &spaced);
        assert!(texts(reader.finish())[0].starts_with(next));
    }
}

#[test]
fn untaken_results_wait_for_the_next_call() {
    let mut reader = Reader::new();
    let file = format!("{}['{OTHER}', '{PUZZLE}']\n{OTHER}\n", rows(PUZZLE));
    let first = |line: &str| reader.feed(line.as_bytes()).next();
    let taken: Vec<_> = file.lines().filter_map(first).map(text).collect();
    assert_eq!(taken, [PUZZLE, OTHER]);
    assert_eq!(texts(reader.finish()), [PUZZLE, OTHER]);
}

#[test]
fn too_many_untaken_results_are_an_error() {
    let mut reader = Reader::new();
    for line in [PUZZLE, OTHER, PUZZLE, OTHER, PUZZLE] {
        drop(reader.feed(line.as_bytes()));
    }
    let lost = "line 3: results from here on were lost, as the program did not take them";
    assert_eq!(texts(reader.finish()), [PUZZLE, OTHER, lost]);
}
