//! pocketgrid for C. Every doc comment here ends up in `pocketgrid.h`.
//!
//! Each function checks all of its arguments, then works, then writes its outputs. Their
//! one safety contract stands at the top of the header, and in `cbindgen.toml`.
#![no_std]
#![expect(non_camel_case_types, reason = "the names are C's")]

mod advice;
mod app;
mod arguments;
mod candidates;
mod cells;
mod cuts;
mod explainer;
mod game;
mod hint;
mod history;
mod knight;
mod memory;
mod mistake;
mod objects;
mod pizza;
mod puzzle;
mod screen;
mod search;
mod status;
mod technique;
mod text;
mod tutor;

/// Never linked in: `check.sh` fails if a panic is reachable.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
