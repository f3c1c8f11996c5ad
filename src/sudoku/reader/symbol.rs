//! What each character of a line can mean.

use crate::sudoku::values::Digit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    /// A digit or a blank.
    Cell(Option<Digit>),
    /// A letter, or anything else that has no place in a grid.
    Stray,
    /// A `,`, `;` or tab, or `|` for any bar.
    Separator(u8),
    Space,
    Quote,
    Open,
    Close,
    /// Part of a frame, or punctuation.
    Stroke,
}

pub(super) const BAR: Symbol = Symbol::Separator(b'|');

impl Symbol {
    fn new(character: char) -> Self {
        match character {
            '0'..='9' => Self::Cell(Digit::new(character as u8 - b'0')),
            '.' | '_' | 'x' | 'X' | '·' => Self::Cell(None),
            ',' | ';' | '\t' => Self::Separator(character as u8),
            '|' | '¦' | '│' | '┃' | '┆' | '┊' | '║' => BAR,
            '"' | '\'' | '`' | '‘' | '’' | '“' | '”' => Self::Quote,
            '[' | '{' | '(' => Self::Open,
            ']' | '}' | ')' => Self::Close,
            '-' | '*' | '+' | '=' | '~' | ':' | '!' | '/' | '\\' | '<' | '>' => Self::Stroke,
            '–' | '—' | '\u{2500}'..='\u{257F}' => Self::Stroke,
            // The zero-width space and the byte-order mark are as invisible as white space.
            ' ' | '\u{200B}' | '\u{FEFF}' => Self::Space,
            _ if character.is_whitespace() => Self::Space,
            _ => Self::Stray,
        }
    }

    /// Words are made of cells and strays; every other symbol stands between words.
    pub(super) fn is_in_word(self) -> bool {
        matches!(self, Self::Cell(_) | Self::Stray)
    }

    /// Anything but what an empty line or a spreadsheet's empty row holds.
    pub(super) fn is_visible(self) -> bool {
        self == BAR || !matches!(self, Self::Space | Self::Separator(_))
    }
}

/// Whether `byte` is one of the blanks that also draw rules and end titles.
pub(super) fn is_dash(byte: &u8) -> bool {
    matches!(byte, b'-' | b'*' | b'?')
}

/// The characters of a text, each with its meaning.
#[derive(Clone, Debug, Default)]
pub(super) struct Symbols<'a> {
    pub(super) rest: &'a [u8],
    /// The whole text holds a digit from 1 to 9, which makes its dashes blanks.
    pub(super) has_digit: bool,
}

impl<'a> Symbols<'a> {
    pub(super) fn new(rest: &'a [u8]) -> Self {
        let has_digit = rest.iter().any(|byte| matches!(byte, b'1'..=b'9'));
        Self { rest, has_digit }
    }

    /// What comes before `later`, which is a tail of the same text.
    pub(super) fn up_to(mut self, later: &Self) -> Self {
        let length = self.rest.len().saturating_sub(later.rest.len());
        self.rest = self.rest.get(..length).unwrap_or_default();
        self
    }
}

impl Iterator for Symbols<'_> {
    type Item = (char, Symbol);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let (&byte, rest) = self.rest.split_first()?;
        // No character is longer than four bytes, and looking further would take quadratic time.
        let start = (!byte.is_ascii()).then(|| self.rest.get(..4).unwrap_or(self.rest));
        let wide = start.and_then(|start| start.utf8_chunks().next()?.valid().chars().next());
        self.rest = self.rest.get(wide.map_or(1, char::len_utf8)..)?;
        // A byte that starts no UTF-8 character stands for itself, as in Latin-1.
        let character = wide.unwrap_or(char::from(byte));
        let is_next = |wanted: fn(&u8) -> bool| rest.first().is_some_and(wanted);
        let name_end = || (rest.iter()).find(|&&b| !b.is_ascii_alphanumeric() && b != b'_');
        let symbol = match byte {
            // A link's parameter starts here.
            b'&' if is_next(u8::is_ascii_alphanumeric) => Symbol::Stroke,
            b'?' if is_next(u8::is_ascii_alphabetic) && name_end() == Some(&b'=') => Symbol::Stroke,
            _ if self.has_digit && is_dash(&byte) => Symbol::Cell(None),
            _ => Symbol::new(character),
        };
        Some((character, symbol))
    }
}

/// Whether any symbol of `text` is `wanted`.
pub(super) fn holds(text: &[u8], wanted: fn(Symbol) -> bool) -> bool {
    Symbols::new(text).any(|(_, symbol)| wanted(symbol))
}
