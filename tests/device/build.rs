//! Hands the linker the board's memory map, and the code the name of its build.

use std::{env, error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let (arch, out) = (env::var("CARGO_CFG_TARGET_ARCH")?, env::var("OUT_DIR")?);
    fs::copy(format!("memory/{arch}.x"), format!("{out}/memory.x"))?;
    println!("cargo::rerun-if-changed=memory");
    println!("cargo::rustc-link-search={out}");
    println!("cargo::rustc-link-arg=-Tlink.x");

    let board = match env::var("TARGET")?.as_str() {
        "thumbv6m-none-eabi" => "m0",
        "thumbv7em-none-eabihf" => "m4",
        _ => "riscv",
    };
    println!("cargo::rustc-env=BUILD={board}:{}", env::var("OPT_LEVEL")?);
    Ok(())
}
