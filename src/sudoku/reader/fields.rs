//! Finds what parts a line into fields.

use super::symbol::{Separator, Symbol, Symbols};

const BAR: Symbol = Symbol::Separator(Separator::Bar);

/// How a line is parted.
#[derive(Clone, Copy)]
pub(super) struct Fields {
    /// Any other separator is mere spacing.
    pub(super) separator: Separator,
    /// How often it stands.
    pub(super) separators: usize,
    /// The outer bars are a frame, as in a Markdown table.
    pub(super) is_framed: bool,
}

impl Fields {
    pub(super) fn of(symbols: Symbols<'_>) -> Option<Self> {
        let mut tally = Separator::ALL.map(|separator| (separator, 0));
        let (mut first, mut last) = (None, Symbol::Space);
        for (_, symbol) in symbols {
            if let Symbol::Separator(found) = symbol {
                for (separator, count) in &mut tally {
                    *count += usize::from(*separator == found);
                }
            }
            if symbol != Symbol::Space {
                (first, last) = (first.or(Some(symbol)), symbol);
            }
        }

        // Fewer than eight bars only mark the boxes.
        let least = |separator| if separator == Separator::Bar { 8 } else { 1 };
        let mut found = tally.into_iter();
        let (separator, separators) = found.find(|&(kind, count)| count >= least(kind))?;
        let has_bars = separator == Separator::Bar;
        // With 8 or 80 bars, one at either end stands beside a blank.
        let is_framed = first == Some(BAR) && last == BAR && !matches!(separators, 8 | 80);
        Some(Self {
            separator,
            separators,
            is_framed: has_bars && is_framed,
        })
    }
}
