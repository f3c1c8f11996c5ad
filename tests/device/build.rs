//! Hands the linker the board's memory map.

use std::{env, error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let (arch, out) = (env::var("CARGO_CFG_TARGET_ARCH")?, env::var("OUT_DIR")?);
    fs::copy(format!("memory/{arch}.x"), format!("{out}/memory.x"))?;
    println!("cargo::rerun-if-changed=memory");
    println!("cargo::rustc-link-search={out}");
    println!("cargo::rustc-link-arg=-Tlink.x");
    Ok(())
}
