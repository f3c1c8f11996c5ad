//! Cuts a job line into words, quoted texts and lists. It knows no job.

use super::error::Error;
use crate::text::split_before;

/// A byte-order mark counts too: it stays in the text of files that were joined or built in.
pub(super) fn is_space(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == '\u{feff}'
}

pub(super) fn is_separator(symbol: char) -> bool {
    matches!(symbol, ',' | ';')
}

fn is_padding(symbol: char) -> bool {
    is_space(symbol) || is_separator(symbol)
}

/// `str::trim_end_matches` links a panic.
fn trim_end(mut text: &str, is_cut: fn(char) -> bool) -> &str {
    let mut symbols = text.chars();
    while symbols.next_back().is_some_and(is_cut) {
        text = symbols.as_str();
    }
    text
}

/// Word processors curl the quotes that are typed into them.
pub(super) fn is_quote(symbol: char) -> bool {
    matches!(symbol, '"' | '\'' | '“' | '”' | '‘' | '’')
}

fn opens_list(symbol: char) -> bool {
    matches!(symbol, '[' | '{')
}

/// Nearly all of a long word is made of these, and they need no decoding.
fn is_plain(byte: u8) -> bool {
    // With comparisons instead, the longest line would pass the slice limit.
    static TABLE: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0_u8);
        while byte.is_ascii() {
            table[byte as usize] = byte.is_ascii_alphanumeric() || matches!(byte, b'-'..=b'/');
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}

/// One argument or list item.
pub(super) enum Token<'a> {
    /// A word, or what stands between quotes.
    Text(&'a str),
    /// A list, with its brackets.
    List(&'a str),
}

impl<'a> Token<'a> {
    pub(super) fn text(&self) -> &'a str {
        let (Self::Text(text) | Self::List(text)) = self;
        text
    }
}

/// What stands between a token and the next.
#[derive(Clone, Copy, Default)]
pub(super) struct Gap {
    pub(super) separator: Option<char>,
    pub(super) has_space: bool,
}

/// What is left of a line. It never starts with a space.
#[derive(Clone)]
pub(super) struct Scanner<'a> {
    rest: &'a str,
    /// The same, from the start of the latest token.
    latest: &'a str,
    gap: Gap,
}

impl<'a> Scanner<'a> {
    /// Scans `line` up to its comment.
    pub(super) fn new(line: &'a str) -> Self {
        let (rest, _comment) = split_before(line, |byte| byte == b'#');
        let gap = Gap::default();
        let mut scanner = Self {
            rest,
            latest: rest,
            gap,
        };
        scanner.skip_spaces();
        scanner
    }

    /// Scans the items of a [`Token::List`].
    pub(super) fn inside(list: &'a str) -> Self {
        let mut symbols = list.chars();
        symbols.next();
        symbols.next_back();
        Self::new(symbols.as_str())
    }

    pub(super) fn rest(&self) -> &'a str {
        self.rest
    }

    /// The gap after the latest token.
    pub(super) fn gap(&self) -> Gap {
        self.gap
    }

    /// Whether nothing is left but the separators that a spreadsheet pads its rows with.
    pub(super) fn is_done(&self) -> bool {
        self.rest.chars().all(is_padding)
    }

    /// For an argument that may hold spaces: the latest token with all that follows it, and a
    /// scanner for what is then left. That is the last argument if `spares_last`, and else nothing.
    /// `None` if quotes or brackets end the token.
    pub(super) fn stretch(&self, spares_last: bool) -> Option<(&'a str, Self)> {
        let opening = self.latest.chars().next()?;
        if is_quote(opening) || opens_list(opening) {
            return None;
        }
        let before_word =
            |text| trim_end(trim_end(text, is_padding), |s| !is_padding(s) && s != '=');
        let mut text = self.latest;
        if spares_last {
            text = before_word(text);
            let mut symbols = trim_end(text, is_space).chars();
            if symbols.next_back() == Some('=') {
                text = before_word(symbols.as_str());
            }
        }
        Some((text, Self::new(self.latest.get(text.len()..)?)))
    }

    /// Takes `heading`, in any letter case, if that comes next and is not all.
    pub(super) fn skip_heading(&mut self, heading: &str) {
        if let Some((start, rest)) = self.rest.split_at_checked(heading.len())
            && start.eq_ignore_ascii_case(heading)
            && !Self::new(rest).is_done()
        {
            self.rest = rest;
            self.skip_gap();
        }
    }

    /// Takes the `=` that makes a name of the latest token, and tells whether there is one.
    pub(super) fn take_equals(&mut self) -> bool {
        let is_there = self.gap.separator.is_none() && self.take_if(|s| s == '=').is_some();
        self.skip_spaces();
        is_there
    }

    /// Takes the next token, and the `name =` before it if there is one.
    pub(super) fn argument(&mut self) -> Result<(Option<&'a str>, Token<'a>), Error> {
        let first = self.token()?;
        Ok(match self.take_equals() {
            true => (Some(first.text()), self.token()?),
            false => (None, first),
        })
    }

    /// Takes the next token and the gap after it. Between two separators is an empty text.
    pub(super) fn token(&mut self) -> Result<Token<'a>, Error> {
        self.latest = self.rest;
        let token = match self.rest.chars().next() {
            Some(opening) if is_quote(opening) => Token::Text(self.quoted(opening)?),
            Some(opening) if opens_list(opening) => Token::List(self.list(opening)?),
            _ => Token::Text(self.word()),
        };
        self.skip_gap();
        Ok(token)
    }

    fn word(&mut self) -> &'a str {
        let start = self.rest;
        // A stray '=' starts a word, so that every token moves the scanner on.
        self.take_if(|symbol| symbol == '=');
        (_, self.rest) = split_before(self.rest, |byte| !is_plain(byte));
        self.take_until(|symbol| {
            symbol == '=' || is_space(symbol) || is_separator(symbol) || opens_list(symbol)
        });
        start.get(..start.len() - self.rest.len()).unwrap_or(start)
    }

    fn quoted(&mut self, opening: char) -> Result<&'a str, Error> {
        self.take_if(is_quote);
        let inside = self.take_until(is_quote);
        self.take_if(is_quote).ok_or(Error::Unclosed { opening })?;
        Ok(inside)
    }

    fn list(&mut self, opening: char) -> Result<&'a str, Error> {
        let (mut depth, mut closed) = (0_usize, false);
        let list = self.take_until(|symbol| {
            if closed {
                return true;
            }
            depth += usize::from(opens_list(symbol));
            depth -= usize::from(matches!(symbol, ']' | '}'));
            closed = depth == 0;
            false
        });
        closed.then_some(list).ok_or(Error::Unclosed { opening })
    }

    fn skip_gap(&mut self) {
        let (before, separator, after) = (
            self.skip_spaces(),
            self.take_if(is_separator),
            self.skip_spaces(),
        );
        self.gap = Gap {
            separator,
            has_space: before || after,
        };
    }

    /// Tells whether there were any.
    fn skip_spaces(&mut self) -> bool {
        !self.take_until(|symbol| !is_space(symbol)).is_empty()
    }

    fn take_until(&mut self, mut ends: impl FnMut(char) -> bool) -> &'a str {
        let end = self.rest.char_indices().find(|&(_, symbol)| ends(symbol));
        let parts = end.and_then(|(at, _)| self.rest.split_at_checked(at));
        let taken;
        (taken, self.rest) = parts.unwrap_or((self.rest, ""));
        taken
    }

    fn take_if(&mut self, wanted: fn(char) -> bool) -> Option<char> {
        let mut symbols = self.rest.chars();
        let symbol = symbols.next().filter(|&symbol| wanted(symbol))?;
        self.rest = symbols.as_str();
        Some(symbol)
    }
}

/// The tokens that are left. After an error there are none.
impl<'a> Iterator for Scanner<'a> {
    type Item = Result<Token<'a>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        (!self.is_done()).then(|| self.token())
    }
}
