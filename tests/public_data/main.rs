//! Checks against the public test data, which is not part of the repository.
//!
//! `cargo test --release --test public_data -- --ignored` reads it from the folder that
//! `POCKETGRID_DATA` names, or from `../shared/data`.

mod answers;
mod forms;
mod logic;
mod positions;

use std::path::PathBuf;
use std::{env, fs};

fn folder() -> PathBuf {
    env::var_os("POCKETGRID_DATA").map_or_else(|| "../shared/data".into(), PathBuf::from)
}

fn read(name: &str) -> String {
    let path = folder().join(name);
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}
