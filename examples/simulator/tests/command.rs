//! The program, run without a window.

use std::fs;
use std::process::Command;

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics_simulator::SimulatorDisplay;

/// Runs it in the tests' own folder, and gives the picture or else the complaint.
fn run(picture: &str, arguments: &str) -> Result<SimulatorDisplay<Rgb888>, String> {
    let output = Command::new(env!("CARGO_BIN_EXE_simulator"))
        .current_dir(env!("CARGO_TARGET_TMPDIR"))
        .args(["--png", picture])
        .args(arguments.split(' '))
        .output()
        .unwrap();
    match output.status.success() {
        true => Ok(SimulatorDisplay::load_png(path(picture)).unwrap()),
        false => Err(String::from_utf8(output.stderr).unwrap()),
    }
}

fn path(file: &str) -> String {
    format!("{}/{file}", env!("CARGO_TARGET_TMPDIR"))
}

#[test]
fn keys_change_the_picture_and_a_save_brings_it_back() {
    _ = fs::remove_file(path("game.bin"));
    let run = |arguments: &str| run("game.png", &format!("240x135 --colour {arguments}")).unwrap();
    let (dealt, marked) = (run("--seed 0"), run("--keys bra... --save game.bin"));
    assert_eq!(marked.size(), Size::new(240, 135));
    assert!(marked != dealt && marked == run("--keys B,Right,A,..."));
    assert!(marked == run("--seed 9 --save game.bin"));
}

#[test]
fn a_bad_argument_is_named() {
    fs::write(path("notes.txt"), "not a game").unwrap();
    for (arguments, complaint) in [
        ("84x48", "the screen is 84x48, but the game needs 128x64"),
        ("--save notes.txt", "notes.txt: it holds no game"),
        ("240", "a size is a width and a height"),
        ("--keys abc", "'c' is no key"),
        ("--puzzle 123", "3 cells, but a sudoku has 81"),
    ] {
        assert!(run("bad.png", arguments).err().unwrap().contains(complaint));
    }
    assert!(
        run("no/such.png", "128x64")
            .err()
            .unwrap()
            .contains("no/such.png: ")
    );
}
