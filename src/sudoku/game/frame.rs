//! What a saved game and a saved history share, in every version of their formats.
//!
//! ```text
//! | two letters | version | body | CRC-32 of all before it | the letters, reversed |
//! ```

use crc::{CRC_32_ISO_HDLC, Crc};

use super::RestoreError;

pub(super) type Checksum = [u8; 4];

/// The frame of one kind of save.
pub(super) struct Frame {
    /// Neither is 0 or 0xFF, so a write that stops early can never look finished.
    pub(super) letters: [u8; 2],
    pub(super) version: u8,
    /// What to say of bytes that are not of this kind.
    pub(super) foreign: RestoreError,
}

impl Frame {
    /// The bytes before the body.
    pub(super) const HEAD: usize = 3;
    /// The bytes around the body.
    pub(super) const SIZE: usize = Self::HEAD + size_of::<Checksum>() + 2;

    /// Writes the frame around a body that is in place already.
    pub(super) fn seal(&self, save: &mut [u8]) {
        let [first, second] = self.letters;
        if let Some(head) = save.first_chunk_mut() {
            *head = [first, second, self.version];
        }
        if let Some((checked, tail)) = save.split_last_chunk_mut() {
            let [a, b, c, d] = checksum(checked);
            *tail = [a, b, c, d, second, first];
        }
    }

    /// The body of a whole save of this kind and version.
    pub(super) fn open<'a>(&self, save: &'a [u8]) -> Result<&'a [u8], RestoreError> {
        if let Some((checked, &[a, b, c, d, second, first])) = save.split_last_chunk()
            && let [start, next, found, ref body @ ..] = *checked
            && [start, next] == self.letters
            && [first, second] == self.letters
            && [a, b, c, d] == checksum(checked)
        {
            let is_known = found == self.version;
            return is_known
                .then_some(body)
                .ok_or(RestoreError::Version { found });
        }
        Err(blank(save).unwrap_or_else(|| self.diagnose(save)))
    }

    /// As much of what went wrong as bytes that are no whole save can tell.
    fn diagnose(&self, bytes: &[u8]) -> RestoreError {
        let [first, second] = self.letters;
        let starts = bytes.first() == Some(&first);
        let ends = bytes.last_chunk() == Some(&[second, first]);
        match bytes {
            [.., 0 | 0xff] if starts => RestoreError::CutOff,
            _ if starts || ends => RestoreError::Damaged,
            _ => self.foreign,
        }
    }
}

/// The error for memory in which nothing was ever saved.
pub(super) fn blank(bytes: &[u8]) -> Option<RestoreError> {
    let is_all = |filler: u8| bytes.iter().all(|&byte| byte == filler);
    match bytes {
        _ if is_all(0xff) => Some(RestoreError::Erased),
        _ if is_all(0) => Some(RestoreError::Zeroed),
        _ => None,
    }
}

/// CRC-32, half a byte at a time. The crate's own loops either take a table of 1 KiB, or are too
/// slow to restore a long history within one slice.
pub(super) fn checksum(bytes: &[u8]) -> Checksum {
    static BY_HALF_BYTE: [u32; 16] = {
        let by_byte = Crc::<u32>::new(&CRC_32_ISO_HDLC).table()[0];
        let (mut table, mut half) = ([0; 16], 0);
        while half < table.len() {
            table[half] = by_byte[half << 4];
            half += 1;
        }
        table
    };
    let shift = |crc: u32| crc >> 4 ^ BY_HALF_BYTE[crc as usize & 0xf];
    let add = |crc: u32, &byte: &u8| shift(shift(crc ^ u32::from(byte)));
    (bytes.iter().fold(CRC_32_ISO_HDLC.init, add) ^ CRC_32_ISO_HDLC.xorout).to_le_bytes()
}
