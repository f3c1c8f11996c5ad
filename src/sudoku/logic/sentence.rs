//! Puts a deduction into words, by filling in the names in its pattern's sentence.
//!
//! | name | stands for |
//! |---|---|
//! | `{cells}`, `{digits}`, `{key}`, `{base}`, `{cover}` | that field of the pattern |
//! | `{others}` | the pattern's cells that are not key |
//! | `{targets}` | the cells that change |
//! | `{changed}` | the digits that are placed or removed |
//! | `{kept}` | the pattern's other digits |
//! | `{removal}` | `r1c2 and r1c3 cannot be 4 or 5` |

use core::fmt::{self, Display, Formatter, Write};

use super::deduction::{Deduction, Effect};

impl Display for Deduction {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let sentence = self.pattern.sentence.as_bytes();
        let mut pieces = sentence.split(|byte| matches!(byte, b'{' | b'}'));
        while let Some(text) = pieces.next() {
            text.iter()
                .try_for_each(|&byte| f.write_char(byte.into()))?;
            if let Some(name) = pieces.next() {
                self.fill_in(name, f)?;
            }
        }
        Ok(())
    }
}

impl Deduction {
    fn fill_in(&self, name: &[u8], f: &mut Formatter<'_>) -> fmt::Result {
        const AND: &str = " and ";
        let pattern = &self.pattern;
        let (targets, changed) = match self.effect {
            Effect::Place(cell, digit) => (cell.into(), digit.into()),
            Effect::Remove(cells, digits) => (cells, digits),
        };
        match name {
            b"cells" => list(pattern.cells, AND, f),
            b"digits" => list(pattern.digits, AND, f),
            b"key" => list(pattern.key, AND, f),
            b"base" => list(pattern.base.iter(), AND, f),
            b"cover" => list(pattern.cover.iter(), AND, f),
            b"others" => list(pattern.cells - pattern.key, AND, f),
            b"targets" => list(targets, AND, f),
            b"changed" => list(changed, AND, f),
            b"kept" => list(pattern.digits - changed, AND, f),
            _ => {
                debug_assert_eq!(name, b"removal", "our sentences use no other name");
                list(targets, AND, f)?;
                f.write_str(" cannot be ")?;
                list(changed, " or ", f)
            }
        }
    }
}

/// Writes `a`, `a and b` or `a, b and c`.
#[inline(never)]
fn list(
    items: impl IntoIterator<Item: Display>,
    before_last: &str,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    let mut items = items.into_iter().enumerate().peekable();
    while let Some((number, item)) = items.next() {
        if number > 0 {
            f.write_str(items.peek().map_or(before_last, |_| ", "))?;
        }
        // Not `item.fmt(f)`, which would apply the caller's width to each digit.
        write!(f, "{item}")?;
    }
    Ok(())
}
