//! Files and standard input as lines of bounded length.

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::mem;
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use indicatif::{ProgressBar, ProgressFinish};

/// The most bytes in a line, without its ending.
pub(crate) const LINE_LIMIT: usize = 16 * 1024;

/// A file of this many bytes, some 400 puzzles, is long enough for a progress bar.
const LONG_FILE: u64 = 32 * 1024;

pub(crate) enum Line<'a> {
    Text(&'a [u8]),
    TooLong,
}

pub(crate) struct Input {
    source: Box<dyn BufRead>,
    line: Vec<u8>,
    /// The last line ended with CR, so an LF that follows belongs to it.
    after_return: bool,
    /// It shows only on a terminal, and goes when the input is dropped.
    pub(crate) bar: ProgressBar,
}

impl Input {
    pub(crate) fn new(source: impl Read + 'static, bar: ProgressBar) -> Self {
        // A byte-order mark names the encoding. Without one the bytes pass as they are.
        let decoded = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(bar.wrap_read(source));
        Self {
            source: Box::new(BufReader::new(decoded)),
            line: Vec::new(),
            after_return: false,
            bar,
        }
    }

    pub(crate) fn open(path: &Path) -> io::Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::new(io::stdin(), ProgressBar::hidden()));
        }
        let file = File::open(path)?;
        let bar = match file.metadata()?.len() {
            len @ LONG_FILE.. => ProgressBar::new(len).with_finish(ProgressFinish::AndClear),
            _ => ProgressBar::hidden(),
        };
        Ok(Self::new(file, bar))
    }

    /// The next line, as soon as its ending (LF, CR LF or CR) has arrived.
    pub(crate) fn next_line(&mut self) -> io::Result<Option<Line<'_>>> {
        self.line.clear();
        loop {
            let bytes = match self.source.fill_buf() {
                Ok([]) if self.line.is_empty() => return Ok(None),
                Ok([]) => break,
                Ok(bytes) => bytes,
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => return Err(error),
            };
            if mem::take(&mut self.after_return) && bytes[0] == b'\n' {
                self.source.consume(1);
                continue;
            }
            let end = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let len = end.unwrap_or(bytes.len());
            // One byte past the limit tells a long line; the rest of it is dropped.
            let room = LINE_LIMIT + 1 - self.line.len();
            self.line.extend_from_slice(&bytes[..len.min(room)]);
            self.after_return = bytes.get(len) == Some(&b'\r');
            self.source.consume(len + usize::from(end.is_some()));
            if end.is_some() {
                break;
            }
        }
        Ok(Some(match self.line.len() {
            0..=LINE_LIMIT => Line::Text(&self.line),
            _ => Line::TooLong,
        }))
    }
}
