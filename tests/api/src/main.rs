//! The parts of `check.sh` that read the API listing.

mod changelog;
mod line;
mod proof;
mod release;

use std::{env, error::Error, fs, process::ExitCode};

const USAGE: &str = "usage: pocketgrid-api list RUSTDOC_JSON | announced CHANGELOG VERSION \
                     | kept OLD_LISTING LISTING ANNOUNCED | called MIR LISTING";

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let read = |path| fs::read_to_string(path).map_err(|error| format!("{path}: {error}"));
    let complaints = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["list", json] => return list(json),
        ["announced", changelog, version] => {
            let names = changelog::announced(&read(changelog)?, version)?;
            names.iter().for_each(|name| println!("{name}"));
            Vec::new()
        }
        ["kept", old, new, announced] => {
            release::breaks(&read(old)?, &read(new)?, &read(announced)?)
        }
        ["called", mir, listing] => proof::uncalled(&read(mir)?, &read(listing)?),
        _ => return Err(USAGE.into()),
    };
    complaints.iter().for_each(|text| eprintln!("{text}"));
    Ok(u8::from(!complaints.is_empty()).into())
}

/// Prints every public item, one a line.
fn list(json: &str) -> Result<ExitCode, Box<dyn Error>> {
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
    Ok(ExitCode::SUCCESS)
}
