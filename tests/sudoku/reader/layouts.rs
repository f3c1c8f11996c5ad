//! Ways to write a grid. They take rows of any number and length, so that they can write faults.

pub(crate) type Table = [Vec<u8>];

/// Writes a puzzle so that another can follow it.
pub(crate) type Layout = fn(&Table) -> String;

const SOLUTION: &str = super::SOLUTION;

fn cell(value: u8, blank: &str) -> String {
    match value {
        0 => blank.into(),
        _ => value.to_string(),
    }
}

fn join<T>(
    items: impl IntoIterator<Item = T>,
    between: &str,
    each: impl Fn(T) -> String,
) -> String {
    items
        .into_iter()
        .map(each)
        .collect::<Vec<_>>()
        .join(between)
}

fn cells(row: &[u8], blank: &str, between: &str) -> String {
    join(row, between, |&value| cell(value, blank))
}

fn quoted(row: &[u8], blank: &str, quote: char) -> String {
    join(row, ",", |&value| {
        format!("{quote}{}{quote}", cell(value, blank))
    })
}

fn boxes(row: &[u8], blank: &str, between: &str, bar: &str) -> String {
    join(row.chunks(3), bar, |part| cells(part, blank, between))
}

fn run(table: &Table, blank: &str) -> String {
    cells(&table.concat(), blank, "")
}

fn lines(table: &Table, row: impl Fn(&[u8]) -> String) -> String {
    join(table, "", |values| row(values) + "\n")
}

fn bands(table: &Table, rule: &str, row: impl Fn(&[u8]) -> String) -> String {
    let bands = [&table[..3], &table[3..6], &table[6..]];
    join(bands, &format!("{rule}\n"), |band| lines(band, &row))
}

fn framed(table: &Table, [top, rule, bottom]: [&str; 3], bar: char, blank: &str) -> String {
    let row = |row: &[u8]| {
        format!(
            "{bar} {} {bar}",
            boxes(row, blank, " ", &format!(" {bar} "))
        )
    };
    format!("{top}\n{}{bottom}\n\n", bands(table, rule, row))
}

fn lists(
    table: &Table,
    [open, close]: [&str; 2],
    between: &str,
    row: fn(&[u8]) -> String,
) -> String {
    join(table, between, |values| {
        format!("{open}{}{close}", row(values))
    })
}

fn numbers(row: &[u8]) -> String {
    cells(row, "0", ", ")
}

/// An empty row has dots: one of dashes would pass for a rule where there is a row too many.
fn dashed(row: &[u8], dash: &str, between: &str) -> String {
    let is_empty = row.iter().all(|&value| value == 0);
    cells(row, if is_empty { "." } else { dash }, between)
}

pub(crate) const ONE_LINE: &[Layout] = &[
    |t| run(t, ".") + "\n",
    |t| run(t, "0") + "\r\n\r\n",
    |t| run(t, "-") + "\tED=7.1/1.2/1.2\n",
    |t| run(t, "*") + " # 27 givens\n",
    |t| run(t, "_") + ";easy\n",
    |t| format!("002729087089 {}  1.2\n", run(t, "0")),
    |t| format!("d41d8cd98f00b204e9800998ecf8427e:{}\n", run(t, "x")),
    |t| format!("id,puzzle,solution\n7,{},{SOLUTION},27,2.2\n", run(t, ".")),
    |t| format!("\"7\",\"{}\",\"{SOLUTION}\"\n", run(t, "0")),
    |t| format!("  <game data=\"{}\" />\n", run(t, "0")),
    |t| {
        format!(
            "{{\"name\": \"No. #4\", \"puzzle\": \"{}\"}}\n",
            run(t, ".")
        )
    },
    |t| format!("Puzzle #12: {}\n", run(t, "?")),
    |t| {
        format!(
            "Set #1, no. # 2) {}\n",
            join(t, " ", |row| cells(row, ".", ""))
        )
    },
    |t| format!("https://example.org/?s={}&amp;d=3&x=1#top\n", run(t, "0")),
    |t| format!("example.org/#/play/{}?level=2\n", run(t, ".")),
    |t| cells(&t.concat(), ".", " ") + "\n",
    |t| cells(&t.concat(), "0", ",") + "\n",
    |t| cells(&t.concat(), "", ",") + "\n",
    |t| cells(&t.concat(), "", "\t") + "\n",
    |t| format!("[{},]\n", numbers(&t.concat())),
    |t| join(t, " ", |row| cells(row, ".", "")) + "\n",
    |t| join(t, "/", |row| cells(row, "0", "")) + "\n",
    |t| join(t, ",", |row| cells(row, ".", "")) + "\n",
    |t| join(t, "|", |row| boxes(row, ".", "", " ")) + "\n",
    |t| {
        format!(
            "[{}]\n",
            lists(t, ["'", "'"], ", ", |row| cells(row, ".", ""))
        )
    },
    |t| {
        format!(
            "[{}]\n",
            lists(t, ["", ""], "; ", |row| cells(row, "0", " "))
        )
    },
    |t| {
        format!(
            "Input: board = [{}]\n",
            lists(t, ["[", "]"], ",", |row| quoted(row, ".", '"'))
        )
    },
    |t| {
        format!(
            "int g[9][9] = {{{}}}; // easy\n",
            lists(t, ["{", ",}"], ", ", numbers)
        )
    },
    |t| {
        format!(
            "{{\"grid\": [{}], \"level\": 3}}\n",
            lists(t, ["[", "]"], ",", numbers)
        )
    },
];

pub(crate) const NINE_ROWS: &[Layout] = &[
    |t| lines(t, |row| cells(row, ".", "")) + "\n",
    |t| format!("Grid 01\r\n{}", lines(t, |row| cells(row, "0", "") + "\r")),
    |t| {
        format!(
            "#AA. Setter\n#B12.03.2021\n{}",
            lines(t, |row| cells(row, "X", ""))
        )
    },
    |t| {
        format!(
            "[Puzzle]\n{}[State]\n{}",
            lines(t, |row| cells(row, ".", "")),
            super::rows(SOLUTION)
        )
    },
    |t| lines(t, |row| cells(row, ".", "")) + "\nTime: 8.027 milliseconds\nNumber of Givens: 27\n",
    |t| format!("114\n{}", lines(t, |row| cells(row, "0", " ") + "  ")),
    |t| format!("2021-03-12\n{}", lines(t, |row| dashed(row, "-", " "))),
    |t| format!("12.03.2021\n{}", lines(t, |row| dashed(row, "*", ""))),
    |t| lines(t, |row| cells(row, ".", "")) + "5.6/5.6/3.2\n\n",
    |t| format!("49153\n{}\n", lines(t, |row| dashed(row, "?", ""))),
    |t| lines(t, |row| cells(row, "·", "\u{A0}")) + "\u{A0}\n",
    |t| lines(t, |row| format!("\t{} # a row", cells(row, "_", " "))) + "\t\n",
    |t| lines(t, |row| boxes(row, ".", "", "\t")) + "\n",
    |t| bands(t, "-----------", |row| boxes(row, ".", "", "|")) + "\nI265\nE48012345\n",
    |t| {
        bands(t, "------+-------+------", |row| {
            boxes(row, "0", " ", " | ")
        }) + "\n"
    },
    |t| bands(t, "---!---!---", |row| boxes(row, ".", "", "!")) + "\n",
    |t| {
        format!(
            "No. 1\n\n{}\n",
            bands(t, "", |row| boxes(row, ".", " ", "   "))
        )
    },
    |t| framed(t, ["+-------+-------+-------+"; 3], '|', "_"),
    |t| {
        framed(
            t,
            ["*-----------*", "|---+---+---|", "*-----------*"],
            '|',
            "x",
        )
    },
    |t| {
        framed(
            t,
            [
                ".-------.-------.",
                ":-------+-------:",
                "'-------'-------'",
            ],
            '|',
            ".",
        )
    },
    |t| {
        framed(
            t,
            [" _______________________", "|_______|_______|_______|", ""],
            '|',
            "0",
        )
    },
    |t| {
        framed(
            t,
            [
                "┌───────┬───────┐",
                "├───────┼───────┤",
                "└───────┴───────┘",
            ],
            '│',
            "·",
        )
    },
    |t| {
        lines(t, |row| {
            format!("║ {} ║\n╟───┼───╢", cells(row, " ", " │ "))
        }) + "\n"
    },
    |t| lines(t, |row| format!("|| {} ||", boxes(row, ".", " | ", " || "))) + "\n",
    |t| {
        let rows = lines(t, |row| format!("| {} |", cells(row, " ", " | ")));
        format!("|A|B|C|D|E|F|G|H|I|\n|{}\n{rows}", ":-:|".repeat(9))
    },
    |t| lines(t, |row| cells(row, "", ",")) + "\n",
    |t| lines(t, |row| cells(row, "", "|")) + "\n",
    |t| lines(t, |row| cells(row, "", "\t") + "\r") + "\r\n",
    |t| format!("Sunday 12;;;;;;;;\n{}", lines(t, |row| cells(row, "", ";"))),
    |t| {
        format!(
            "12/03/2021,,,,,,,,\n{}",
            lines(t, |row| cells(row, " ", ", "))
        )
    },
    |t| {
        format!(
            "A,B,C,D,E,F,G,H,I\n{}",
            lines(t, |row| quoted(row, "", '"'))
        )
    },
    |t| {
        format!(
            "grid = [\n{},\n]\n",
            lists(t, ["    [", "]"], ",\n", numbers)
        )
    },
    |t| {
        format!(
            "grid = [{}]\n",
            lists(t, ["[", ",]"], ",\n        ", numbers)
        )
    },
    |t| {
        format!(
            "b = [\n{}\n]\n",
            lists(t, ["[", "]"], ",\n", |row| quoted(row, "", '\''))
        )
    },
    |t| {
        format!(
            "b = [\n{},\n]\n",
            lists(t, ["\"", "\""], ",\n", |row| cells(row, ".", ""))
        )
    },
    |t| format!("g = (\n{},\n)\n", lists(t, ["(", ")"], ",\n", numbers)),
    |t| {
        format!(
            "int grid[9][9] = {{\n{}\n}};\n",
            lists(t, ["\t{", "}"], ", // row\n", numbers)
        )
    },
    |t| {
        format!(
            "int grid[9][9] = {{ {} }};\n",
            lists(t, ["{", "}"], ", /* row */\n", numbers)
        )
    },
    |t| {
        format!(
            "uint8_t grid[81] = {{\n{}}};\n",
            lines(t, |row| numbers(row) + ",")
        )
    },
    |t| {
        format!(
            "[{}]\n\n",
            lists(t, ["[", "]"], "\n ", |row| cells(row, "0", " "))
        )
    },
    |t| {
        format!(
            "array([{}], dtype=uint8)\n",
            lists(t, ["[", "]"], ",\n       ", numbers)
        )
    },
];

/// An empty line after every band, and nothing else to tell where a puzzle starts.
pub(crate) const BANDS_APART: Layout = |t| bands(t, "", |row| cells(row, ".", "")) + "\n";

/// Even an empty row is written in dashes.
pub(crate) const ALL_DASHES: Layout = |t| lines(t, |row| cells(row, "-", " ")) + "\n";
