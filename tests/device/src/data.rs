//! The public test data, read through semihosting from the folder that QEMU runs in.

use core::ffi::CStr;

use semihosting::{fs::File, io::Read};

/// Calls `each` with every line of the file, or with none if `bench.sh` was given no `--data`.
pub fn for_each_line(path: &CStr, mut each: impl FnMut(&str)) {
    if File::open(c"no-public-data").is_ok() {
        return;
    }
    let mut file = File::open(path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
    let mut buffer = [0; 256 * 1024];
    let len = file.metadata().unwrap().len() as usize;
    assert!((1..=buffer.len()).contains(&len), "{path:?}: {len} bytes");
    let text = &mut buffer[..len];
    file.read_exact(text).unwrap();
    str::from_utf8(text).unwrap().lines().for_each(&mut each);
}
