//! JSON, or JSON values one after another: strings and lists of cells, at any depth.

mod list;
mod walk;

use std::io::{self, Read};

use serde::de::DeserializeSeed;
use serde_json::error::Category;

use super::source::{Fault, Finds, Place, Sink, Stop};
use crate::runner::input::Input;
use walk::Walk;

pub(super) fn read(input: Input, sink: Sink<'_>) -> Result<(), Stop> {
    let place = Place::default();
    let mut parser = serde_json::Deserializer::from_reader(WithoutNan::new(place.follow(input)));
    let mut walk = Walk::new(Finds::new(&place, sink));
    loop {
        let outcome = walk.deserialize(&mut parser);
        walk.stop.take().map_or(Ok(()), Err)?;
        walk.name_unread(0)?;
        if let Err(error) = outcome {
            let cause = format!("the rest is not JSON: {error}");
            return Err(match error.classify() {
                Category::Io => Stop::Read(error.into()),
                Category::Eof => place.syntax_error(Fault::Lost(cause)),
                _ => place.syntax_error(Fault::Broken(cause)),
            });
        }
        if parser.end().is_ok() {
            return walk.finds.finish();
        }
    }
}

/// Turns the bare `NaN` that Python writes, and JSON does not allow, into `0.0`.
struct WithoutNan<R> {
    source: R,
    is_in_string: bool,
    previous: u8,
}

impl<R> WithoutNan<R> {
    fn new(source: R) -> Self {
        Self {
            source,
            is_in_string: false,
            previous: b' ',
        }
    }
}

impl<R: Read> Read for WithoutNan<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.source.read(buffer)?;
        for byte in &mut buffer[..len] {
            match (std::mem::replace(&mut self.previous, *byte), *byte) {
                // An escaped character escapes nothing itself.
                (b'\\', _) => self.previous = b' ',
                (_, b'"') => self.is_in_string = !self.is_in_string,
                _ if self.is_in_string => {}
                (_, b'N') => *byte = b'0',
                (b'N', b'a') => *byte = b'.',
                _ => {}
            }
        }
        Ok(len)
    }
}
