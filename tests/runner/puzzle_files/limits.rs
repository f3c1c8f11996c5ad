//! A table of any length is read a record at a time. JSON and XML are held whole, up to a limit.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use super::tables::GAP;
use super::{PUZZLE, answer, check, read, sheet};
use crate::{FOLDER, SOLVED, run, start};

const RECORD_LIMIT: usize = 2 << 20;

#[test]
fn a_table_is_answered_before_it_ends() {
    for puzzle in [sheet(PUZZLE) + GAP, format!("1,{PUZZLE}\n")] {
        let mut child = start(&["--sudoku", "--format", "csv", "-"]);
        let (sender, answers) = mpsc::channel();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        thread::spawn(move || lines.try_for_each(|line| sender.send(line.unwrap())));
        (child.stdin.as_ref().unwrap())
            .write_all(puzzle.repeat(1_000).as_bytes())
            .unwrap();
        for _ in 0..998 {
            let answer = answers.recv_timeout(Duration::from_secs(60)).unwrap();
            assert_eq!(answer, SOLVED.trim_end());
        }
        assert!(child.wait().unwrap().success());
        assert_eq!(answers.iter().count(), 2);
    }
}

#[test]
fn only_a_single_record_has_a_limit() {
    let padded = format!("{},{PUZZLE}\n", " ".repeat(RECORD_LIMIT / 2));
    check("long.csv", &padded.repeat(3), &[PUZZLE; 3]);

    let unclosed = format!("{PUZZLE}\n\"{}", "a".repeat(RECORD_LIMIT + (1 << 16)));
    let (status, lines, errors) = read("long.csv", &unclosed);
    assert_eq!((status, lines), (2, vec![answer(PUZZLE)]));
    assert!(
        errors.contains("the record on line 2 is too long: the limit is 2 MiB"),
        "{errors}"
    );
}

#[test]
fn a_tree_past_the_limit_is_refused() {
    for name in ["huge.json", "huge.xml"] {
        let path = Path::new(FOLDER).join(name);
        File::create(&path)
            .unwrap()
            .set_len((256 << 20) + 1)
            .unwrap();
        let (status, output, errors) = run(&["--sudoku", name], "");
        std::fs::remove_file(path).unwrap();
        assert_eq!((status, &*output), (2, ""));
        assert!(errors.ends_with("the limit is 256 MiB\n"), "{errors}");
    }
}
