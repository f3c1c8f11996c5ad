//! JSON and XML.

use serde_json::Value;

use super::{OTHER, PUZZLE, SOLUTION, check, lists, played, rows};

fn indented(json: &str) -> String {
    format!("{:#}", json.parse::<Value>().unwrap())
}

#[test]
fn json_has_grids_at_any_depth_in_any_indentation() {
    let forms: [fn(&str) -> String; 7] = [
        |cells| lists(cells, "@", "0"),
        |cells| lists(cells, "@.0", "null"),
        |cells| lists(cells, "\"@\"", "\"\""),
        |cells| format!("[{}]", rows(cells, "@", "null", ",").join(",")),
        |cells| format!("{:?}", rows(cells, "@", ".", "")),
        |cells| format!("{:?}", rows(cells, "@", "0", " ").join("\n")),
        |cells| format!("{cells:?}"),
    ];
    for form in forms {
        let [first, second] = [PUZZLE, OTHER].map(form);
        let solution = lists(SOLUTION, "@", "");
        let reply = format!(
            r##"{{"a": {{"b": [{{"grid": {first}, "solution": {solution}, "tag": "#1 // x"}},
                [7, {second}]]}}, "size": [9, 9]}}"##
        );
        for json in [indented(&reply), reply, format!("{first}\n{second}")] {
            check("tree.JSON", &json, &[PUZZLE, OTHER]);
        }
    }
}

#[test]
fn json_may_have_the_nan_that_python_writes() {
    let grid = lists(PUZZLE, "@.0", "NaN");
    let json = format!(r#"{{"Na\"me\\": "N", "grid": {grid}}}"#);
    check("nan.json", &json, &[PUZZLE]);
}

#[test]
fn broken_json_is_named_and_costs_no_earlier_puzzle() {
    let [good, grid] = [OTHER, PUZZLE].map(|cells| lists(cells, "@", "null"));
    let named = rows(PUZZLE, "@", "0", ",").join(r#"]}, {"row": ["#);
    for (broken, error) in [
        (grid.replacen("6, null, ", "6, ", 1), "row 2 has 8 cells"),
        (grid.replacen("7", "17", 1), "r1c5 is neither"),
        (grid.replace("null", "-1"), "this looks like a grid"),
        (lists(&PUZZLE[9..], "@", "0"), "72 cells"),
        (
            format!(r#"[{{"row": [{named}]}}]"#),
            "this looks like a grid",
        ),
        (grid[..100].to_owned(), "the rest is not JSON"),
    ] {
        let json = format!("{good}\n{broken}");
        check("broken.json", &json, &[OTHER, &format!("line 2: {error}")]);
    }
}

#[test]
fn a_played_game_gives_its_givens() {
    let fresh = format!(r#"<game data="{}" />"#, OTHER.replace('.', "0"));
    let games = [played(PUZZLE), fresh].concat().repeat(100);
    let export = format!(r#"<?xml version="1.0"?><opensudoku><folder name="A &amp; B">{games}"#)
        + "</folder></opensudoku>";
    let puzzles = [PUZZLE, OTHER].repeat(100);
    check("games.OpenSudoku", &export, &puzzles);
    check("games.xml", &export.replace("&#10;", "\n"), &puzzles);
}

#[test]
fn xml_has_puzzles_in_its_text_too() {
    let grid = rows(PUZZLE, "@", "0", " ").join("\n");
    let xml = format!("<a><b>{grid}</b><b><![CDATA[{OTHER}]]></b></a>");
    check("text.xml", &xml, &[PUZZLE, OTHER]);
}

#[test]
fn a_broken_game_is_named() {
    let game = played(PUZZLE);
    for (broken, error) in [
        (game.replacen("5|0|0|", "", 1), "line 2: 240 fields"),
        (
            game.replacen("3|0|0|", "3|0|2|", 1),
            "line 2: r1c2 is neither",
        ),
        (
            r#"<game data="lost"/>"#.to_owned(),
            "line 2: this game's data",
        ),
    ] {
        let xml = format!("<a>\n{broken}\n{game}</a>");
        check("broken.xml", &xml, &[error, PUZZLE]);
    }
    let cut = format!("<a>\n{game}");
    check(
        "broken.xml",
        &cut,
        &[PUZZLE, "line 2: the rest is not XML: the file is cut short"],
    );
    let cut = format!("<a>{game}\n{}", &game[..99]);
    check("broken.xml", &cut, &[PUZZLE, "line 2: the rest is not XML"]);
}
