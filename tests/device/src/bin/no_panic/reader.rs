//! The reader of puzzle files.

use core::hint::black_box;

use pocketgrid::sudoku::{Entries, Reader};
use pocketgrid_device::{any, keep, show};

pub fn run() {
    let mut reader = Reader::new();
    take(black_box(&mut reader).feed(any()));
    take(black_box(&mut reader).skip_line());
    take(black_box(&mut reader).finish());
    keep(any::<Reader>());
}

fn take(entries: Entries<'_>) {
    for result in entries.take(any()) {
        match black_box(result) {
            Ok(entry) => keep((entry.grid(), entry.line())),
            Err(error) => {
                keep(error.line());
                show(error.kind());
                show(error);
            }
        }
    }
}
