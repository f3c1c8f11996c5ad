//! Cuts a job line into words, quoted texts and lists. It knows no job.

use super::Error;

/// Splits `text` before the first character that `ends` accepts, or else at its end.
///
/// The pattern searches of `str` would do, but they link a panic.
pub(super) fn split_before(text: &str, mut ends: impl FnMut(char) -> bool) -> (&str, &str) {
    text.char_indices()
        .find(|&(_, symbol)| ends(symbol))
        .and_then(|(at, _)| text.split_at_checked(at))
        .unwrap_or((text, ""))
}

/// A byte-order mark counts too: it stays in the text of files that were joined or built in.
fn is_space(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == '\u{feff}'
}

fn is_separator(symbol: char) -> bool {
    matches!(symbol, ',' | ';')
}

/// Word processors curl the quotes that are typed into them.
fn is_quote(symbol: char) -> bool {
    matches!(symbol, '"' | '\'' | '“' | '”' | '‘' | '’')
}

fn opens_list(symbol: char) -> bool {
    matches!(symbol, '[' | '{')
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

/// What is left of a line. It never starts with a space.
#[derive(Clone)]
pub(super) struct Scanner<'a> {
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    /// Scans `line` up to its comment.
    pub(super) fn new(line: &'a str) -> Self {
        let (rest, _comment) = split_before(line, |symbol| symbol == '#');
        let mut scanner = Self { rest };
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

    /// Whether nothing is left but the separators that a spreadsheet pads its rows with.
    pub(super) fn is_done(&self) -> bool {
        let is_padding = |symbol| is_space(symbol) || is_separator(symbol);
        self.rest.chars().all(is_padding)
    }

    /// Takes `word`, in any letter case, if that comes next.
    pub(super) fn skip_word(&mut self, word: &str) {
        let mut ahead = self.clone();
        if ahead.word().eq_ignore_ascii_case(word) && !ahead.is_done() {
            *self = ahead;
        }
    }

    /// Takes `name =` if that comes next, and gives the name.
    pub(super) fn label(&mut self) -> Option<&'a str> {
        let mut ahead = self.clone();
        let name = ahead.word();
        ahead.take_if(|symbol| symbol == '=')?;
        ahead.skip_spaces();
        *self = ahead;
        Some(name)
    }

    /// Takes the next token and the separator after it. Between two separators is an empty text.
    pub(super) fn token(&mut self) -> Result<Token<'a>, Error> {
        let token = match self.rest.chars().next() {
            Some(opening) if is_quote(opening) => Token::Text(self.quoted(opening)?),
            Some(opening) if opens_list(opening) => Token::List(self.list(opening)?),
            _ => Token::Text(self.word()),
        };
        self.skip_spaces();
        self.take_if(is_separator);
        self.skip_spaces();
        Ok(token)
    }

    fn word(&mut self) -> &'a str {
        // A stray '=' starts a word, so that every token moves the scanner on.
        let mut started = false;
        let word = self.take_until(|symbol| {
            let ends_label = started && symbol == '=';
            started = true;
            ends_label || is_space(symbol) || is_separator(symbol) || opens_list(symbol)
        });
        self.skip_spaces();
        word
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

    fn skip_spaces(&mut self) {
        self.take_until(|symbol| !is_space(symbol));
    }

    fn take_until(&mut self, ends: impl FnMut(char) -> bool) -> &'a str {
        let taken;
        (taken, self.rest) = split_before(self.rest, ends);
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
