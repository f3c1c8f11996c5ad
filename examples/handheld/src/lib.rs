//! What the firmware shares with its tests on the host.
#![no_std]
#![forbid(unsafe_code)]

#[path = "../../pico/src/storage.rs"]
mod storage;

pub use storage::Storage;
