//! Hands the linker the board's memory map, and the firmware its jobs and its chip.

use std::{env, error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let (target, out) = (env::var("TARGET")?, env::var("OUT_DIR")?);
    let jobs = env::var("JOBS_FILE").unwrap_or_else(|_| "jobs.txt".into());
    for (from, to) in [
        (format!("memory/{target}.x"), "memory.x"),
        (jobs, "jobs.txt"),
    ] {
        let text = fs::read(&from).map_err(|error| format!("{from}: {error}"))?;
        fs::write(
            format!("{out}/{to}"),
            String::from_utf8_lossy(&text).as_bytes(),
        )?;
        println!("cargo::rerun-if-changed={from}");
    }
    println!("cargo::rustc-check-cfg=cfg(nrf51)");
    if cfg!(feature = "microbit") && target == "thumbv6m-none-eabi" {
        println!("cargo::rustc-cfg=nrf51");
    }
    println!("cargo::rerun-if-env-changed=JOBS_FILE");
    println!("cargo::rustc-link-search={out}");
    println!("cargo::rustc-link-arg=-Tlink.x");
    println!("cargo::rustc-link-arg=-Tdefmt.x");
    Ok(())
}
