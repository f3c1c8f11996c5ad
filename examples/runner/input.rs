//! Files and standard input as decoded text, and as lines of bounded length.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::mem;
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use indicatif::{ProgressBar, ProgressFinish};

/// The most bytes in a line, without its ending.
pub(crate) const LINE_LIMIT: usize = 16 * 1024;

/// A file of this many bytes, some 400 puzzles, is long enough for a progress bar.
const LONG_FILE: u64 = 32 * 1024;

/// A bar for reading `path`. It shows only on a terminal, and goes when it is dropped.
pub(crate) fn progress_bar(path: &Path) -> ProgressBar {
    match path.metadata().map(|file| file.len()) {
        Ok(len @ LONG_FILE..) => ProgressBar::new(len).with_finish(ProgressFinish::AndClear),
        _ => ProgressBar::hidden(),
    }
}

/// UTF-8 whose every line ends in LF. No `read` goes past the end of a line.
pub(crate) struct Input {
    source: BufReader<Box<dyn Read>>,
    /// The last line ended with CR, so an LF that follows belongs to it.
    after_return: bool,
    file_size: Option<u64>,
}

impl Input {
    pub(crate) fn new(source: impl Read + 'static) -> Self {
        // UTF-8, unless a byte-order mark says otherwise. A stray byte becomes U+FFFD.
        let decoded = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding_rs::UTF_8))
            .bom_override(true)
            .strip_bom(true)
            .build(source);
        Self {
            source: BufReader::new(Box::new(decoded)),
            after_return: false,
            file_size: None,
        }
    }

    pub(crate) fn open(path: &Path, bar: &ProgressBar) -> io::Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::new(io::stdin()));
        }
        let file = File::open(path)?;
        Ok(Self {
            file_size: Some(file.metadata()?.len()),
            ..Self::new(bar.wrap_read(file))
        })
    }

    pub(crate) fn file_size(&self) -> Option<u64> {
        self.file_size
    }

    /// Each line without its ending, as soon as that has arrived.
    pub(crate) fn lines(self) -> impl Iterator<Item = io::Result<Line>> {
        let mut source = BufReader::new(self);
        std::iter::from_fn(move || next_line(&mut source).transpose())
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if mem::take(&mut self.after_return) && self.source.fill_buf()?.starts_with(b"\n") {
            self.source.consume(1);
        }
        let mut len = 0;
        for (place, &byte) in buffer.iter_mut().zip(self.source.fill_buf()?) {
            self.after_return = byte == b'\r';
            *place = if self.after_return { b'\n' } else { byte };
            len += 1;
            if *place == b'\n' {
                break;
            }
        }
        self.source.consume(len);
        Ok(len)
    }
}

pub(crate) enum Line {
    Text(String),
    TooLong,
}

fn next_line(source: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut line = Vec::new();
    let mut limited = source.take(LINE_LIMIT as u64 + 1);
    if limited.read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    line.pop_if(|byte| *byte == b'\n');
    if line.len() > LINE_LIMIT {
        source.skip_until(b'\n')?;
        return Ok(Some(Line::TooLong));
    }
    Ok(Some(Line::Text(
        String::from_utf8(line).map_err(io::Error::other)?,
    )))
}
