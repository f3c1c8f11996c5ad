//! A `static` of every type that a caller owns. `tests/api/check.sh` requires each to land in
//! `.bss`, which it does only if `new()` is all zeros. The C library's unsafe code relies on that.
#![no_std]
#![no_main]

use pocketgrid::ui::{App, PlainHints, WithTutor};
use pocketgrid_device::{keep, panic_free};

panic_free!(run);

macro_rules! statics {
    ($($module:ident::$name:ident$(<$size:literal>)?,)*) => {$({
        type Memory = pocketgrid::$module::$name$(<$size>)?;
        #[unsafe(export_name = concat!("new_", stringify!($name)))]
        static mut MEMORY: Memory = Memory::new();
        keep(&raw mut MEMORY);
    })*};
}

fn run() {
    statics! {
        batch::Batch,
        batch::LineBuffer<80>,
        batch::Worker,
        knight::Landing,
        knight::Walk,
        pizza::Counter,
        pizza::Cuttings,
        sudoku::Explainer,
        sudoku::Generator,
        sudoku::Grader,
        sudoku::History<256>,
        sudoku::Practice,
        sudoku::Propagator,
        sudoku::Reader,
        sudoku::Search,
        sudoku::Tutor,
    }

    #[unsafe(export_name = "new_App")]
    static mut APPS: (App<PlainHints>, App<WithTutor>) = (App::new(), App::new());
    keep(&raw mut APPS);
}
