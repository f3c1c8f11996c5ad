//! Prints every public item in a rustdoc JSON file, one a line.

use std::{env, error::Error};

fn main() -> Result<(), Box<dyn Error>> {
    let json = env::args()
        .nth(1)
        .ok_or("usage: pocketgrid-api RUSTDOC_JSON")?;
    let api = public_api::Builder::from_rustdoc_json(json)
        .omit_blanket_impls(true)
        .build()?;
    // Losing `Send` or `Sync` would be a break, but these auto traits vary with the compiler.
    let is_unstable = |line: &String| {
        ["Freeze", "UnsafeUnpin"]
            .iter()
            .any(|name| line.contains(name))
    };
    let lines = api.items().map(ToString::to_string);
    lines
        .filter(|line| !is_unstable(line))
        .for_each(|line| println!("{line}"));
    Ok(())
}
