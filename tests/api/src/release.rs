//! Whether a program written against a release's listing still compiles.

use crate::line::{items, regex};

/// What the new listing takes away from the old one.
pub fn breaks(old: &str, new: &str) -> Vec<String> {
    let (old, new) = (items(old), items(new));
    assert!(!old.is_empty(), "the release's listing is empty");
    let gone = old
        .iter()
        .filter(|was| !new.iter().any(|is| serves_for(is, was)))
        .map(|was| format!("gone or changed: {was}"));

    // A `match` without a wildcard, or a pattern without `..`, must still name every member.
    let (closed, member) = (
        regex(r"^pub (?:enum )?(pocketgrid::\w+(?:::[A-Z]\w*)+)(?:<.*>)?$"),
        regex(
            r"^(?:#\[non_exhaustive\] )?pub (pocketgrid::\w+(?:::[A-Z]\w*)+)::\w+(?:$|\(|: | = )",
        ),
    );
    let closed: Vec<_> = old.iter().filter_map(|was| closed.captures(was)).collect();
    let grown = new
        .iter()
        .filter(|is| !old.contains(is))
        .filter(|is| {
            member
                .captures(is)
                .is_some_and(|of| closed.iter().any(|name| name[1] == of[1]))
        })
        .map(|is| format!("added to an exhaustive type: {is}"));
    gone.chain(grown).collect()
}

/// A function may become `const`, and an `impl Trait` that it returns may gain traits.
fn serves_for(is: &str, was: &str) -> bool {
    let is = match is.strip_prefix("pub const fn ") {
        Some(rest) if was.starts_with("pub fn ") => &format!("pub fn {rest}"),
        _ => is,
    };
    match (is.split_once("-> impl "), was.split_once("-> impl ")) {
        (Some((is, traits)), Some((was, promised))) => {
            is == was
                && promised
                    .split(" + ")
                    .all(|one| traits.split(" + ").any(|has| has == one))
        }
        _ => is == was,
    }
}

#[cfg(test)]
mod tests {
    use super::breaks;

    const OLD: &str = "\
pub enum pocketgrid::a::Step
pub pocketgrid::a::Step::Done
#[non_exhaustive] pub enum pocketgrid::a::Error
pub pocketgrid::a::Error::Empty
impl pocketgrid::a::Grid
pub const fn pocketgrid::a::Grid::new(u8) -> Self
pub fn pocketgrid::a::Grid::feed<'a>(&'a self, &'a [u8]) -> pocketgrid::a::Entries<'a>
pub fn pocketgrid::a::Grid::cells(&self) -> impl core::iter::traits::Iterator + core::clone::Clone
impl core::default::Default for pocketgrid::a::Grid
pub fn pocketgrid::a::Grid::default() -> pocketgrid::a::Grid
pub fn pocketgrid::a::replies(&str) -> u8";

    fn breaks_with(from: &str, to: &str) -> usize {
        assert!(OLD.contains(from));
        breaks(OLD, &OLD.replace(from, to)).len()
    }

    #[test]
    fn harmless_changes_pass() {
        for (from, to) in [
            ("-> Self", "-> pocketgrid::a::values::grid::Grid"),
            ("default() -> pocketgrid::a::Grid", "default() -> Self"),
            ("new(u8)", "new(size: u8)"),
            ("'a", "'text"),
            ("iter::traits::", "iter::"),
            (
                "pub fn pocketgrid::a::replies",
                "pub const fn pocketgrid::a::replies",
            ),
            (" + core::clone", " + core::fmt::Debug + core::clone"),
            (
                "Error::Empty",
                "Error::Empty\npub pocketgrid::a::Error::Full",
            ),
        ] {
            assert_eq!(breaks_with(from, to), 0, "{from} to {to}");
        }
    }

    #[test]
    fn each_kind_of_break_is_named_once() {
        for (from, to) in [
            ("pub const fn", "pub fn"),
            ("new(u8)", "new(u16)"),
            ("&'a [u8]", "&'static [u8]"),
            (" + core::clone::Clone", ""),
            ("default::Default", "marker::Copy"),
            ("replies", "answers"),
            (
                "pub enum pocketgrid::a::Step",
                "#[non_exhaustive] pub enum pocketgrid::a::Step",
            ),
            (
                "Step::Done",
                "Step::Done\npub pocketgrid::a::Step::Failed(u8)",
            ),
        ] {
            assert_eq!(breaks_with(from, to), 1, "{from} to {to}");
        }
    }
}
