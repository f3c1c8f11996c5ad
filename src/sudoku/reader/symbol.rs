//! What each character of a line can mean.

use crate::sudoku::values::Digit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    /// A digit or a blank.
    Cell(Option<Digit>),
    /// A letter, or anything else that has no place in a grid.
    Stray,
    Separator(Separator),
    Space,
    Quote,
    Open,
    Close,
    /// Part of a frame, or punctuation.
    Stroke,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    Comma,
    Semicolon,
    Tab,
    Bar,
}

impl Separator {
    /// By rank: the first of these that a line has parts its fields.
    pub(super) const ALL: [Self; 4] = [Self::Comma, Self::Semicolon, Self::Tab, Self::Bar];
}

/// [`Symbol::new`] of each ASCII character.
const ASCII: [Symbol; 128] = {
    let mut table = [Symbol::Stray; 128];
    let mut byte = 0;
    while byte < table.len() {
        table[byte] = Symbol::new(byte as u8 as char);
        byte += 1;
    }
    table
};

impl Symbol {
    const fn new(character: char) -> Self {
        match character {
            '0'..='9' => Self::Cell(Digit::new(character as u8 - b'0')),
            '.' | '_' | 'x' | 'X' | '·' => Self::Cell(None),
            ',' => Self::Separator(Separator::Comma),
            ';' => Self::Separator(Separator::Semicolon),
            '\t' => Self::Separator(Separator::Tab),
            '|' | '¦' | '│' | '┃' | '┆' | '┊' | '║' => Self::Separator(Separator::Bar),
            '"' | '\'' | '`' | '‘' | '’' | '“' | '”' => Self::Quote,
            '[' | '{' | '(' => Self::Open,
            ']' | '}' | ')' => Self::Close,
            '-' | '*' | '+' | '=' | '~' | ':' | '!' | '/' | '\\' | '<' | '>' => Self::Stroke,
            '–' | '—' | '\u{2500}'..='\u{257F}' => Self::Stroke,
            // The zero-width space and the byte-order mark are as invisible as white space.
            '\u{200B}' | '\u{FEFF}' => Self::Space,
            _ if character.is_whitespace() => Self::Space,
            _ => Self::Stray,
        }
    }

    /// Words are made of cells and strays; every other symbol stands between words.
    pub(super) fn is_in_word(self) -> bool {
        matches!(self, Self::Cell(_) | Self::Stray)
    }
}

/// The characters of a text, each with its meaning.
#[derive(Clone, Debug, Default)]
pub(super) struct Symbols<'a> {
    rest: &'a [u8],
    has_digit: bool,
}

impl<'a> Symbols<'a> {
    pub(super) fn new(text: &'a [u8]) -> Self {
        Self {
            rest: text,
            has_digit: text.iter().any(|byte| matches!(byte, b'1'..=b'9')),
        }
    }

    /// Whether the whole text holds a digit from 1 to 9, which makes `-` and `*` blanks.
    pub(super) fn has_digit(&self) -> bool {
        self.has_digit
    }

    pub(super) fn holds(mut self, wanted: impl Fn(Symbol) -> bool) -> bool {
        self.any(|(_, symbol)| wanted(symbol))
    }

    pub(super) fn visible(self) -> impl Iterator<Item = (char, Symbol)> {
        self.filter(|&(_, symbol)| symbol != Symbol::Space)
    }

    /// The next character, which is not ASCII.
    #[inline(never)]
    fn next_wide(&mut self) -> Option<(char, Symbol)> {
        // No character is longer than four bytes, and looking further would take quadratic time.
        let chunk = self
            .rest
            .get(..4)
            .unwrap_or(self.rest)
            .utf8_chunks()
            .next()?;
        let (character, length) = match chunk.valid().chars().next() {
            Some(character) => (character, character.len_utf8()),
            // A byte that starts no UTF-8 character stands for itself, as in Latin-1.
            None => (char::from(*self.rest.first()?), 1),
        };
        self.rest = self.rest.get(length..)?;
        Some((character, Symbol::new(character)))
    }

    /// What comes before `later`, which is a tail of the same text.
    pub(super) fn up_to(mut self, later: &Self) -> Self {
        let length = self.rest.len().saturating_sub(later.rest.len());
        self.rest = super::trim::split(self.rest, length).0;
        self
    }
}

impl Iterator for Symbols<'_> {
    type Item = (char, Symbol);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let (&byte, rest) = self.rest.split_first()?;
        let symbol = match ASCII.get(usize::from(byte)) {
            None => return self.next_wide(),
            Some(_) if self.has_digit && matches!(byte, b'-' | b'*') => Symbol::Cell(None),
            Some(&symbol) => symbol,
        };
        self.rest = rest;
        Some((char::from(byte), symbol))
    }
}
