use anstyle::{AnsiColor, Style};

/// Every drawing is coloured. The output stream takes that out where it is not wanted.
#[derive(Clone, Copy)]
pub(super) enum Ink {
    Bold,
    Faint,
    Red,
    Green,
    Cyan,
    Yellow,
    Magenta,
}

impl Ink {
    pub(super) fn paint(self, text: &str) -> String {
        let style = match self {
            Self::Bold => Style::new().bold(),
            Self::Faint => Style::new().dimmed(),
            Self::Red => AnsiColor::Red.on_default(),
            Self::Green => AnsiColor::Green.on_default(),
            Self::Cyan => AnsiColor::Cyan.on_default(),
            Self::Yellow => AnsiColor::Yellow.on_default(),
            Self::Magenta => AnsiColor::Magenta.on_default(),
        };
        format!("{style}{text}{style:#}")
    }
}
