//! Puzzles in random tables and JSON, among random other fields, come back exactly or with an error.

use std::fs;
use std::path::Path;

use fastrand::Rng;
use serde_json::{Value, json};

use super::{SOLUTION, answer, lists, rows};
use crate::{FOLDER, file, run};

const FILES: usize = 400;

/// What else a record may hold.
const OTHERS: [&str; 12] = [
    "",
    "7",
    "27",
    "4.5",
    "easy",
    "#hard",
    "a # b // c",
    "2021-03-12",
    "Très \"dur\", n'est-ce pas",
    "https://example.org/p?id=3#top",
    "two\nlines",
    "a long remark on this puzzle that runs on for well over the eighty-one bytes of a grid",
];

struct Sample {
    text: String,
    puzzles: Vec<String>,
    /// Its layout has one reading, so an error is wrong too.
    is_clear: bool,
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// One to three puzzles with their solutions. Some have empty rows or columns.
fn puzzles(rng: &mut Rng) -> Vec<[String; 2]> {
    let count = rng.usize(1..=3);
    let puzzle = |_| {
        let mut digits = *b"123456789";
        rng.shuffle(&mut digits);
        let solution = SOLUTION
            .bytes()
            .map(|digit| char::from(digits[usize::from(digit - b'1')]));
        let empty = [(); 3].map(|()| rng.usize(..40));
        let mut keeps =
            |at: usize| rng.u8(..5) < 2 && !empty[..2].contains(&(at / 9)) && at % 9 != empty[2];
        let givens = solution
            .clone()
            .enumerate()
            .map(|(at, digit)| if keeps(at) { digit } else { '.' });
        [givens.collect(), solution.collect()]
    };
    (0..count).map(puzzle).collect()
}

fn table(rng: &mut Rng, records: &[Vec<String>]) -> String {
    let mut builder = csv::WriterBuilder::new();
    builder.flexible(true).delimiter(pick(rng, b",;\t"));
    builder.quote_style(pick(
        rng,
        &[csv::QuoteStyle::Necessary, csv::QuoteStyle::Always],
    ));
    let mut writer = builder.from_writer(Vec::new());
    records
        .iter()
        .for_each(|record| writer.write_record(record).unwrap());
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

fn sheet(rng: &mut Rng) -> Sample {
    let puzzles: Vec<_> = puzzles(rng).into_iter().map(|[givens, _]| givens).collect();
    let (margin, blank) = (rng.usize(..3), pick(rng, &["", "", "", "0", "."]));
    let (label, header) = (
        pick(rng, &["", "", "ABCDEFGHI", "123456789"]),
        pick(rng, &["", "", "ABCDEFGHI", "012345678"]),
    );
    let (left, form, has_spacers) = (
        margin + usize::from(!label.is_empty()),
        pick(rng, &["@", "@.0"]),
        rng.u8(..6) == 0,
    );
    let width = left + 9 + rng.usize(..3);
    let record = |start: usize, fields: Vec<String>| {
        let mut record = [vec![String::new(); start], fields].concat();
        record.resize(width, String::new());
        record
    };
    let mut records = Vec::new();
    for (number, puzzle) in puzzles.iter().enumerate() {
        records.extend(vec![
            record(0, vec![]);
            rng.usize(usize::from(number > 0)..3)
        ]);
        if rng.bool() {
            records.push(record(rng.usize(..=left), vec![format!("Puzzle {number}")]));
            records.extend(vec![record(0, vec![]); rng.usize(..2)]);
        }
        records.extend(
            (!header.is_empty()).then(|| record(left, header.chars().map(String::from).collect())),
        );
        for (at, row) in rows(puzzle, form, blank, ",").iter().enumerate() {
            records.extend((has_spacers && matches!(at, 3 | 6)).then(|| record(0, vec![])));
            let fields = label.get(at..=at).into_iter().chain(row.split(','));
            records.push(record(margin, fields.map(String::from).collect()));
        }
    }
    // Spreadsheets save no empty rows or columns at their end.
    if rng.bool() {
        while records
            .pop_if(|record| record.concat().is_empty())
            .is_some()
        {}
        let used = records
            .iter()
            .filter_map(|record| record.iter().rposition(|field| !field.is_empty()));
        let width = used.max().unwrap() + 1;
        records.iter_mut().for_each(|record| record.truncate(width));
    }
    let has_no_empty_line = |puzzle: &String| {
        let is_given = |at: usize| puzzle.as_bytes()[at] != b'.';
        (0..9).all(|line| {
            (0..9).any(|at| is_given(9 * line + at)) && (0..9).any(|at| is_given(line + 9 * at))
        })
    };
    let is_clear = !blank.is_empty() || puzzles.iter().all(has_no_empty_line);
    Sample {
        text: table(rng, &records),
        puzzles,
        is_clear,
    }
}

fn list(rng: &mut Rng) -> Sample {
    let pairs = puzzles(rng);
    let mut records = vec![["id", "a", "b", "c", "d", "e"].map(String::from).to_vec()];
    for [givens, solution] in &pairs {
        let nested = lists(givens, "@", "0");
        let grid = pick(
            rng,
            &[
                givens,
                &givens.replace('.', "0"),
                &nested,
                &rows(givens, "@", ".", "").join("\n"),
            ],
        )
        .clone();
        let mut record = vec![grid, pick(rng, &[solution.as_str(), ""]).to_owned()];
        record.extend([(); 3].map(|()| pick(rng, &OTHERS).to_owned()));
        rng.shuffle(&mut record);
        records.push([vec![rng.u8(..20).to_string()], record].concat());
    }
    let puzzles = pairs.into_iter().map(|[givens, _]| givens).collect();
    Sample {
        text: table(rng, &records),
        puzzles,
        is_clear: true,
    }
}

fn tree(rng: &mut Rng) -> Sample {
    let grid = |rng: &mut Rng, cells: &str| -> Value {
        let (form, blank) = pick(
            rng,
            &[
                ("@", "0"),
                ("@.0", "null"),
                ("\"@\"", "\"\""),
                ("\"@\"", "\".\""),
            ],
        );
        match rng.u8(..4) {
            0 => json!(cells),
            1 => json!(rows(cells, "@", ".", "")),
            2 => format!("[{}]", rows(cells, form, blank, ",").join(","))
                .parse()
                .unwrap(),
            _ => lists(cells, form, blank).parse().unwrap(),
        }
    };
    let other = |rng: &mut Rng| match rng.u8(..6) {
        0 => json!([9, 9]),
        1 => json!({"stars": rng.u8(..6), "done": rng.bool(), "best": null}),
        2 => json!(rng.u64(..)),
        3 => json!(vec![[rng.u8(..9), 2, 3]; rng.usize(..30)]),
        _ => json!(pick(rng, &OTHERS)),
    };
    let (pairs, mut records) = (puzzles(rng), Vec::new());
    for [givens, solution] in &pairs {
        let mut values = vec![grid(rng, givens), grid(rng, solution)];
        values.truncate(rng.usize(1..=2));
        values.extend((0..rng.u8(..8)).map(|_| other(rng)));
        rng.shuffle(&mut values);
        records.push(if rng.bool() {
            ('a'..).zip(values).collect()
        } else {
            json!(values)
        });
    }
    let text = match rng.u8(..3) {
        0 => records.iter().map(|record| format!("{record}\n")).collect(),
        1 => json!({"reply": {"grids": records, "more": other(rng)}}).to_string(),
        _ => format!("{:#}", json!(records)),
    };
    let puzzles = pairs.into_iter().map(|[givens, _]| givens).collect();
    Sample {
        text,
        puzzles,
        is_clear: true,
    }
}

/// Reads all samples in one run. An empty file after each marks the end of its answers.
fn check_all(name: &str, write: fn(&mut Rng) -> Sample) {
    let rng = &mut Rng::with_seed(21);
    let samples: Vec<_> = (0..FILES).map(|_| write(rng)).collect();
    let names: Vec<_> = (0..FILES)
        .map(|number| format!("{number}-{name}"))
        .collect();
    let mut arguments = vec!["--sudoku", "--job", "sudoku-candidates"];
    let end = file("end.txt", "");
    for (name, sample) in names.iter().zip(&samples) {
        fs::write(Path::new(FOLDER).join(name), &sample.text).unwrap();
        arguments.extend([name, end]);
    }
    let (_, output, _) = run(&arguments, "");
    let lines: Vec<_> = output.lines().collect();
    let outputs: Vec<_> = lines.split(|line| line.ends_with("(in end.txt)")).collect();
    assert_eq!(outputs.len(), FILES + 1);
    assert!(samples.iter().filter(|sample| sample.is_clear).count() > FILES / 3);

    for (
        Sample {
            text,
            puzzles,
            is_clear,
        },
        &lines,
    ) in samples.iter().zip(&outputs)
    {
        let expected: Vec<_> = puzzles.iter().map(|cells| answer(cells)).collect();
        let (errors, answers): (Vec<&str>, Vec<_>) =
            lines.iter().partition(|line| line.starts_with("error"));
        let none_is_wrong = answers
            .iter()
            .all(|line| expected.iter().any(|right| right == line));
        let is_refused = !is_clear && !errors.is_empty() && none_is_wrong;
        assert!(
            lines == expected || is_refused,
            "{text}\nholds {puzzles:#?}\nbut gave {lines:#?}"
        );
    }
}

#[test]
fn sheets() {
    check_all("sheet.csv", sheet);
}

#[test]
fn lists_in_tables() {
    check_all("list.csv", list);
}

#[test]
fn json() {
    check_all("tree.json", tree);
}
