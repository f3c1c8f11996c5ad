//! Flags, files and exit statuses.

use pocketgrid::batch::{self, Usage};

use crate::{PUZZLE, SOLVED, file, quietly, run};

#[test]
fn no_file_runs_the_built_in_batch_and_says_so() {
    let replies = batch::replies(include_str!("../../examples/jobs.txt"));
    let (status, output, errors) = run(&[], "");
    assert_eq!(
        output,
        replies
            .map(|reply| format!("{reply}\n"))
            .collect::<String>()
    );
    assert!(output.starts_with("pizza 3\nknight 0.0625\n"));
    assert!(errors.contains("examples/jobs.txt"));
    assert_eq!(status, 0);
}

#[test]
fn jobs_on_the_command_line() {
    assert_eq!(
        run(&["-e", "knight 3 2 0 0"], ""),
        quietly(0, "knight 0.0625\n")
    );
    assert_eq!(
        run(&["-e", "pizza A 11", "-e", "pizza A 1"], ""),
        quietly(1, "error line 1: 11 pieces: the limit is 10\npizza 1\n")
    );
}

#[test]
fn job_is_the_long_form_of_e() {
    assert_eq!(
        run(&["--job", "knight 3 2 0 0", "--job=pizza A 1"], ""),
        quietly(0, "knight 0.0625\npizza 1\n")
    );
}

#[test]
fn each_puzzle_of_a_file_gets_the_named_job() {
    let clash = "error line 2: 5 is twice in row 1 (r1c1 and r1c2)";
    for (job, answer) in [
        ("sudoku-grade", "sudoku-grade easy"),
        ("SUDOKU-RATE", "sudoku-rate 1.2 hidden-single"),
        ("sudoku-count 2", "sudoku-count 1"),
    ] {
        let puzzles = format!("{PUZZLE}\n55{}", &PUZZLE[2..]);
        assert_eq!(
            run(&["--sudoku", "--job", job, "-"], puzzles),
            quietly(1, &format!("{answer}\n{clash}\n"))
        );
    }
}

#[test]
fn help_and_version() {
    let (status, help, _) = run(&["--help"], "");
    assert_eq!(status, 0);
    for usage in Usage::ALL {
        assert!(help.contains(&format!("{usage}: {}", usage.summary())));
        assert!(help.contains(&format!("{} {}\n", usage.name(), usage.example())));
    }
    let version = concat!("batch ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!(run(&["--version"], ""), quietly(0, version));
}

#[test]
fn wrong_usage_is_status_2() {
    for arguments in [
        &["--nope"][..],
        &["-e"],
        &["--sudoku"],
        &["--format", "csv", "-"],
        &["--sudoku", "--format", "yaml", "-"],
        &["--eureka", "-"],
        &["-e", "pizza A 1", "-"],
        &["--job", "sudoku-rate", "-"],
        &["--sudoku", "--job", "pizza", "-"],
        &["--sudoku", "--job", "sudoku-new", "-"],
        &["--sudoku", "--job", "sudoku-count", "-"],
        &["--sudoku", "--job", "sudoku", "--job", "sudoku-rate", "-"],
    ] {
        let (status, output, errors) = run(arguments, "");
        assert_eq!((status, &*output), (2, ""), "{arguments:?}");
        assert!(errors.contains("--help"));
    }
}

#[test]
fn a_job_for_puzzles_is_told_what_it_lacks() {
    for (job, cause) in [
        (
            "sudoku-find",
            "write sudoku-find TECHNIQUE CELLS, but without CELLS",
        ),
        ("sudoku-find wing", "technique is 'wing'"),
        (
            "sudoku-count",
            "write sudoku-count CELLS LIMIT, but without CELLS",
        ),
    ] {
        let (status, _, errors) = run(&["--sudoku", "--job", job, "-"], "");
        assert!(status == 2 && errors.contains(cause), "{errors}");
    }
}

#[test]
fn an_error_names_its_file_when_there_are_several() {
    let name = file("several.txt", "pizza A 1\npizza A 11\n");
    let error = "11 pieces: the limit is 10";
    assert_eq!(
        run(&[name], ""),
        quietly(1, &format!("pizza 1\nerror line 2: {error}\n"))
    );
    let both = format!(
        "pizza 1\nerror line 2: {error} (in several.txt)\nerror line 1: {error} (in standard input)\n"
    );
    assert_eq!(run(&[name, "-"], "pizza A 11"), quietly(1, &both));
}

#[test]
fn an_unreadable_file_is_status_2_and_the_next_is_read() {
    let (status, output, errors) = run(&["absent\x1b.txt", ".", "-"], "pizza A 1\npizza\n");
    assert_eq!(status, 2);
    assert!(output.starts_with("pizza 1\nerror line 2: "));
    assert!(errors.starts_with(r"batch: cannot read absent\u{1b}.txt: "));
    assert!(errors.contains("\nbatch: cannot read .: "));
}

#[test]
fn puzzle_files_need_their_flag() {
    let numbered = format!("No.2 {PUZZLE}");
    for line in [
        PUZZLE,
        &numbered,
        "53..7....",
        "xxx 1x2 xxx",
        "5,3,,,7,,,,",
        "grid = [[5,3,0,0,7,0,0,0,0],",
        "[Puzzle]",
        "| 5 3 124 | 26 7 2468 | 1489 1249 248 |",
    ] {
        let (status, output, _) = run(&["-"], line);
        assert!(
            status == 1 && output.ends_with("read it with --sudoku\n"),
            "{line}"
        );
    }
    for line in [&format!("sudko {PUZZLE}"), "piza A 1", "8 3 0 0"] {
        assert!(run(&["-"], line).1.contains("unknown job"), "{line}");
    }
    assert_eq!(run(&["--sudoku", "-"], PUZZLE), quietly(0, SOLVED));
}

#[test]
fn a_bad_puzzle_is_reported_at_its_line_and_the_next_is_read() {
    let (clash, unsolvable) = (
        format!("55{}", &PUZZLE[2..]),
        format!("531{}", &PUZZLE[3..]),
    );
    let input = format!(
        "# puzzles\n{clash}\n{}\n{unsolvable}\n{PUZZLE}\n",
        &PUZZLE[1..]
    );
    let (status, output, _) = run(&["--sudoku", "-"], input);
    let lines: Vec<&str> = output.split_inclusive('\n').collect();
    assert_eq!(
        lines[0],
        "error line 2: 5 is twice in row 1 (r1c1 and r1c2)\n"
    );
    assert!(lines[1].starts_with("error line 3: ") && lines[1].contains("80"));
    assert_eq!((status, &lines[2..]), (1, &["sudoku none\n", SOLVED][..]));
}

#[test]
fn a_job_given_as_a_file_is_pointed_to_its_flag() {
    let tip = "; give a job as -e 'JOB'\n";
    assert!(run(&["knight 3 2 0 0"], "").2.ends_with(tip));
    assert!(run(&["knight", "3"], "").2.contains(tip));
    assert!(!run(&["knights.txt"], "").2.contains(tip));
}
