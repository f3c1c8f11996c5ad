//! Colours, by what they are for.

use embedded_graphics::pixelcolor::{BinaryColor, PixelColor, Rgb565};

/// What a colour of a [`Theme`] is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Ink {
    /// Behind a plain cell, and for digits on the cursor or on a badge.
    Paper,
    /// Behind the cursor's row and column.
    Peer,
    /// Behind the cells with the same digit. If it is that of `Paper`, they get a frame instead.
    SameDigit,
    /// Behind the cells where a hint says to look. If it is that of `Paper`, they are inverted.
    Area,
    /// Around the grid, and behind the panel's words.
    Panel,
    /// Behind the keys of the keypad.
    Key,
    /// The words of the chosen item or key.
    ChosenText,
    /// Between cells. If it is that of `BoxLine`, these lines are dotted.
    Line,
    /// Around boxes.
    BoxLine,
    /// A given.
    Given,
    /// The player's digits, and a hint's badges.
    Entry,
    /// Pencil marks.
    Mark,
    /// A clash, and what a hint rules out.
    Wrong,
    /// Behind the cursor's cell.
    Cursor,
    /// The panel's words.
    Text,
    /// The panel's title. If it is that of `Text`, the title is inverted.
    Title,
    /// What the keys do.
    Legend,
    /// Behind the chosen item or key.
    Chosen,
}

const INKS: usize = Ink::Chosen as usize + 1;

/// A colour for each [`Ink`].
///
/// ```
/// use embedded_graphics::pixelcolor::{Rgb565, Rgb888, RgbColor};
/// use pocketgrid::ui::{Ink, Theme};
///
/// let theme = Theme::COLOUR.with(Ink::Panel, Rgb565::BLACK).map(Rgb888::from);
/// assert_eq!(theme.colour(Ink::Panel), Rgb888::BLACK);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Theme<C>([C; INKS]);

impl Theme<BinaryColor> {
    /// For a screen of two colours. `On` is ink, and `Off` is paper.
    pub const ONE_BIT: Self = {
        let (mut colours, mut ink) = ([BinaryColor::Off; INKS], Ink::Line as usize);
        while ink < INKS {
            colours[ink] = BinaryColor::On;
            ink += 1;
        }
        Self(colours)
    };
}

impl Theme<Rgb565> {
    /// A light grid on a dark panel, in blue and amber. No meaning rests on hue alone.
    pub const COLOUR: Self = Self([rgb(0xff_ff_ff); INKS])
        .with(Ink::Peer, rgb(0xe6_ee_f8))
        .with(Ink::SameDigit, rgb(0xc0_dc_f8))
        .with(Ink::Area, rgb(0xff_e0_90))
        .with(Ink::Panel, rgb(0x10_20_38))
        .with(Ink::Key, rgb(0x28_40_68))
        .with(Ink::ChosenText, rgb(0x10_20_38))
        .with(Ink::Line, rgb(0xb8_c4_d0))
        .with(Ink::BoxLine, rgb(0x38_4c_68))
        .with(Ink::Given, rgb(0x10_18_28))
        .with(Ink::Entry, rgb(0x00_50_b8))
        .with(Ink::Mark, rgb(0x40_4c_60))
        .with(Ink::Wrong, rgb(0xb0_28_00))
        .with(Ink::Cursor, rgb(0x10_64_d0))
        .with(Ink::Title, rgb(0xff_c8_50))
        .with(Ink::Legend, rgb(0x98_b0_d0))
        .with(Ink::Chosen, rgb(0xff_c8_50));
}

const fn rgb(colour: u32) -> Rgb565 {
    let [_, red, green, blue] = colour.to_be_bytes();
    Rgb565::new(red >> 3, green >> 2, blue >> 3)
}

impl<C: PixelColor> Theme<C> {
    /// This theme, but with `colour` for `ink`.
    #[must_use]
    pub const fn with(mut self, ink: Ink, colour: C) -> Self {
        self.0[ink as usize] = colour;
        self
    }

    /// The colour for `ink`.
    #[must_use]
    pub const fn colour(&self, ink: Ink) -> C {
        self.0[ink as usize]
    }

    /// This theme with each colour changed, as for a screen with another type of colour.
    #[must_use]
    pub fn map<D>(self, change: impl FnMut(C) -> D) -> Theme<D> {
        Theme(self.0.map(change))
    }

    pub(super) fn stand_ins(&self) -> StandIns {
        let is_paper = |ink| self.colour(ink) == self.colour(Ink::Paper);
        StandIns {
            has_no_peers: is_paper(Ink::Peer),
            frames_same_digit: is_paper(Ink::SameDigit),
            inverts_area: is_paper(Ink::Area),
            dots_lines: self.colour(Ink::Line) == self.colour(Ink::BoxLine),
            inverts_title: self.colour(Ink::Title) == self.colour(Ink::Text),
        }
    }
}

/// Where a theme has too few colours, and shapes stand in for them.
#[derive(Clone, Copy)]
pub(super) struct StandIns {
    pub(super) has_no_peers: bool,
    pub(super) frames_same_digit: bool,
    pub(super) inverts_area: bool,
    pub(super) dots_lines: bool,
    pub(super) inverts_title: bool,
}

#[cfg(feature = "defmt")]
impl<C> defmt::Format for Theme<C> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Theme {{ .. }}");
    }
}
