//! The public test data, read through semihosting from the folder that QEMU runs in.

use core::ffi::CStr;

use semihosting::{fs::File, io::Read};

/// Calls `each` with every line of the file, or with none if there is no such file.
pub fn for_each_line(path: &CStr, mut each: impl FnMut(&str)) {
    let Ok(mut file) = File::open(path) else {
        return;
    };
    let mut buffer = [0; 256 * 1024];
    let text = &mut buffer[..file.metadata().unwrap().len() as usize];
    file.read_exact(text).unwrap();
    str::from_utf8(text).unwrap().lines().for_each(&mut each);
}
