//! What each character of a line can mean.

use crate::sudoku::Digit;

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

impl Symbol {
    fn new(character: char, dashes_are_blanks: bool) -> Self {
        match character {
            '0'..='9' => Self::Cell(Digit::new(character as u8 - b'0')),
            '.' | '_' | 'x' | 'X' | '·' => Self::Cell(None),
            '-' | '*' if dashes_are_blanks => Self::Cell(None),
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
}

impl Iterator for Symbols<'_> {
    type Item = (char, Symbol);

    fn next(&mut self) -> Option<Self::Item> {
        let &first = self.rest.first()?;
        // A byte that starts no UTF-8 character stands for itself, as in Latin-1.
        let (character, length) = match first.is_ascii() {
            true => None,
            false => first_character(self.rest),
        }
        .map_or((char::from(first), 1), |wide| (wide, wide.len_utf8()));
        self.rest = self.rest.get(length..)?;
        Some((character, Symbol::new(character, self.has_digit)))
    }
}

fn first_character(text: &[u8]) -> Option<char> {
    // No character is longer than four bytes, and looking further would take quadratic time.
    let start = text.get(..4).unwrap_or(text);
    start.utf8_chunks().next()?.valid().chars().next()
}
