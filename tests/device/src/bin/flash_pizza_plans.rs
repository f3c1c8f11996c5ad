//! The pizza's plans alone, with its parsing.
#![no_std]
#![no_main]

use pocketgrid::pizza::Pizza;
use pocketgrid_device::{any, keep, panic_free};

panic_free!(run);

fn run() {
    if let Ok(pizza) = any::<&str>().parse::<Pizza>()
        && let Ok(cuttings) = pizza.cuttings(any())
    {
        cuttings.for_each(keep);
    }
}
