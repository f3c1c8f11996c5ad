//! The parsers lose no puzzle in silence either: each is answered, or its line is named.

use fastrand::Rng;

use super::{SOLUTION, answer, lists, played, read, rows};

/// What may stand in the same string as a puzzle, or in the next.
const NEIGHBOURS: [&str; 14] = [
    "",
    "",
    " ",
    "7",
    "4.5",
    "easy ",
    "No. #2 ",
    "a # b ",
    " // ",
    "2021-03-12 ",
    "53..7....6",
    "https://example.org/?s=",
    ", ",
    SOLUTION,
];

/// Some of the solution's digits, so that they never clash.
fn random_puzzle(rng: &mut Rng) -> String {
    let keep = |(index, digit)| {
        if index != 40 && rng.bool() {
            digit
        } else {
            '.'
        }
    };
    SOLUTION.chars().enumerate().map(keep).collect()
}

fn random_text(rng: &mut Rng, puzzle: &str) -> String {
    let [before, after] = [(); 2].map(|()| rng.choice(NEIGHBOURS).unwrap());
    let blank = rng.choice([".", "0", "-", "_", "?"]).unwrap();
    format!("{before}{}{after}", puzzle.replace('.', blank))
}

/// Writes lines of one to three puzzles, each with `write`, and checks what becomes of them.
fn check_all(name: &str, [start, end]: [&str; 2], write: impl Fn(&mut Rng, &str) -> String) {
    let rng = &mut Rng::with_seed(5);
    let (mut file, mut written) = (String::new(), Vec::new());
    for line in 1..=600 {
        file += start;
        for _ in 0..rng.usize(1..=3) {
            let puzzle = random_puzzle(rng);
            file += &write(rng, &puzzle);
            written.push((line, puzzle));
        }
        file += end;
    }
    let (_, lines, _) = read(name, &file);
    let mut answered = 0;
    for (line, puzzle) in written {
        let is_answered = lines.contains(&answer(&puzzle));
        let error = format!("error line {line}: ");
        let is_named = lines.iter().any(|line| line.starts_with(&error));
        let text = || file.lines().nth(line - 1).unwrap();
        assert!(is_answered || is_named, "{puzzle} in {}", text());
        answered += usize::from(is_answered);
    }
    assert!(answered > 250, "refusing all would pass too: {answered}");
}

#[test]
fn in_tables() {
    check_all("mixed.csv", ["", "easy\n"], |rng, puzzle| {
        match rng.u8(..8) {
            0 => format!("\"{}\",", lists(puzzle, "@", "0")),
            1 => format!("{},", rows(puzzle, "@.0", "0", ",").join(",")),
            _ => format!("\"{}\",", random_text(rng, puzzle)),
        }
    });
}

#[test]
fn in_json() {
    check_all("mixed.json", ["[", "0]\n"], |rng, puzzle| {
        match rng.u8(..5) {
            0 => format!("{},", lists(puzzle, "@", "null")),
            1 => format!("{{{:?}: 1}},", random_text(rng, puzzle)),
            2 => format!("{},", rows(puzzle, "@", "0", ",").join(",")),
            _ => format!("{:?},", random_text(rng, puzzle)),
        }
    });
}

#[test]
fn in_xml() {
    check_all("mixed.xml", ["<a>", "</a>\n"], |rng, puzzle| {
        match rng.u8(..4) {
            0 => played(puzzle),
            1 => format!("<b>{}</b>", random_text(rng, puzzle)),
            2 => format!("<b c='{} | '/>", random_text(rng, puzzle)),
            _ => format!("<game data='{}'/>", random_text(rng, puzzle)),
        }
    });
}
