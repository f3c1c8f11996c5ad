//! What the images in `src/bin` share.
//!
//! - `bench_*` measure, check their answers and print [`Row`]s.
//! - `flash_*` link one part of the library alone, to be weighed against `flash_nothing`.
//!   Those in `programs.tsv` are also weighed whole.
//! - `no_panic` links all of the library with a panic handler that cannot be linked.
//! - `planted_panic` shows that such a handler does catch a panic.
//! - `zeros` holds a new value of every type that a caller owns.
#![no_std]

mod board;
mod data;
mod practised;
pub mod puzzles;
mod row;

use core::fmt::{self, Display, Write};
use core::hint::black_box;

#[cfg(target_arch = "arm")]
pub use cortex_m_rt::entry;
pub use data::for_each_line;
pub use practised::PRACTISED;
#[cfg(target_arch = "riscv32")]
pub use riscv_rt::entry;
pub use row::{Row, finish};
pub use semihosting;

/// Makes an image that runs `$run`, and exits with status 1 on a failed assertion or limit.
#[macro_export]
macro_rules! benchmark {
    ($run:path) => {
        #[$crate::entry]
        fn main() -> ! {
            $run();
            $crate::finish()
        }

        #[panic_handler]
        fn panic(info: &core::panic::PanicInfo) -> ! {
            $crate::semihosting::eprintln!("{info}");
            $crate::semihosting::process::exit(1)
        }
    };
}

/// Makes an image that links only if `$run` cannot reach a panic. It is never run.
#[macro_export]
macro_rules! panic_free {
    ($run:path) => {
        #[$crate::entry]
        fn main() -> ! {
            loop {
                $run();
            }
        }

        #[panic_handler]
        fn panic(_: &core::panic::PanicInfo) -> ! {
            unsafe extern "C" {
                safe fn a_panic_is_reachable_and_prove_sh_says_where() -> !;
            }
            a_panic_is_reachable_and_prove_sh_says_where()
        }
    };
}

/// Any value of its type, as far as the optimiser can tell.
pub fn any<T: Default>() -> T {
    black_box(T::default())
}

/// Keeps all the code that computes `value`.
pub fn keep<T>(value: T) {
    black_box(&value);
}

/// Keeps all the code that prints `value`.
pub fn show(value: impl Display) {
    struct Sink;

    impl Write for Sink {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            keep(text);
            black_box(Ok(()))
        }
    }

    keep(write!(Sink, "{}", black_box(&value)));
}
