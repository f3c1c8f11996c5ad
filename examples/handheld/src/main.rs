//! The firmware. Another board replaces the module `microbit`.
#![cfg_attr(target_os = "none", no_std, no_main)]

#[cfg(target_os = "none")]
mod microbit;

#[cfg(not(target_os = "none"))]
fn main() {
    eprintln!("this is firmware: start it with run.sh");
    std::process::exit(2);
}
