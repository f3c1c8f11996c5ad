//! Whether a program written against a release's listing still compiles.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::line::{items, regex};

/// What the new listing takes away from the old one, but for the `announced` names, one a line.
pub fn breaks(old: &str, new: &str, announced: &str) -> Vec<String> {
    let (old, new) = (items(old), items(new));
    assert!(!old.is_empty(), "the release's listing is empty");
    let kept: Vec<_> = new.iter().map(|is| name_of(is)).collect();
    let is_announced = |item: &str| {
        let name = name_of(item);
        // A type's name stands for its members only if the type itself is gone.
        let is_gone = |owner: &str| owner.contains("::") && !kept.iter().any(|name| name == owner);
        announced.lines().any(|given| {
            let given = given.trim_start_matches("pocketgrid::");
            owners(&name).any(|owner| is_called(owner, given) && (owner == name || is_gone(owner)))
        })
    };
    // This marker lets a constant be a pattern, so it is nothing to a type without any.
    let is_idle = |was: &str| {
        let name = was.strip_prefix("impl core::marker::StructuralPartialEq for ");
        let constant = name.map(|name| format!("pub const {name}::"));
        constant.is_some_and(|start| !old.iter().any(|item| item.starts_with(&start)))
    };
    let gone = old
        .iter()
        .filter(|was| !is_idle(was))
        .filter(|was| !new.iter().any(|is| serves_for(is, was)) && !is_announced(was))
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
        .filter(|is| !is_announced(is))
        .map(|is| format!("added to an exhaustive type: {is}"));
    gone.chain(grown).collect()
}

/// `sudoku::Grid::get` for an item, and `Default for sudoku::Grid` for a trait's `impl`.
fn name_of(item: &str) -> String {
    static GENERICS: LazyLock<Regex> = LazyLock::new(|| regex(r"<[^<>]*>"));
    static NAME: LazyLock<Regex> =
        LazyLock::new(|| regex(r"(\w+ for )?&?pocketgrid::(\w+(?:::\w+)*)"));
    let mut item = item.to_owned();
    while GENERICS.is_match(&item) {
        item = GENERICS.replace_all(&item, "").into_owned();
    }
    match NAME.captures(&item) {
        Some(name) => name.get(1).map_or("", |of| of.as_str()).to_owned() + &name[2],
        None => item,
    }
}

/// `name`, and each type or variant that it belongs to.
fn owners(name: &str) -> impl Iterator<Item = &str> {
    let path = name.rsplit(' ').next().unwrap_or(name);
    let parents = path.match_indices("::").map(|(end, _)| &path[..end]);
    parents.chain([path, name])
}

/// Whether `given` is `name`, with or without its module.
fn is_called(name: &str, given: &str) -> bool {
    static MODULE: LazyLock<Regex> = LazyLock::new(|| regex(r"(^| )[a-z]+::"));
    name == given || MODULE.replace(name, "$1") == given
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
pub struct pocketgrid::a::Grid(_)
impl pocketgrid::a::Grid
pub const fn pocketgrid::a::Grid::new(u8) -> Self
pub fn pocketgrid::a::Grid::feed<'a>(&'a self, &'a [u8]) -> pocketgrid::a::Entries<'a>
pub fn pocketgrid::a::Grid::cells(&self) -> impl core::iter::traits::Iterator + core::clone::Clone
impl core::marker::StructuralPartialEq for pocketgrid::a::Grid
pub const pocketgrid::a::Grid::EMPTY: Self
impl core::marker::StructuralPartialEq for pocketgrid::a::Hint
impl defmt::Format for pocketgrid::a::Error where u8: defmt::Format
impl core::default::Default for pocketgrid::a::Grid
pub fn pocketgrid::a::Grid::default() -> pocketgrid::a::Grid
pub fn pocketgrid::a::replies(&str) -> u8";

    fn breaks_with(from: &str, to: &str) -> usize {
        assert!(OLD.contains(from));
        breaks(OLD, &OLD.replace(from, to), "").len()
    }

    #[test]
    fn harmless_changes_pass() {
        for (from, to) in [
            ("-> Self", "-> pocketgrid::a::values::grid::Grid"),
            ("default() -> pocketgrid::a::Grid", "default() -> Self"),
            ("new(u8)", "new(size: u8)"),
            ("'a", "'text"),
            ("Grid(_)", "Grid"),
            ("where u8", "where u16"),
            (
                "StructuralPartialEq for pocketgrid::a::Hint",
                "Copy for pocketgrid::a::Hint",
            ),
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
            (
                "StructuralPartialEq for pocketgrid::a::Grid",
                "Copy for pocketgrid::a::Grid",
            ),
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

    #[test]
    fn a_break_passes_only_under_its_own_name() {
        for (removed, name, others) in [
            (
                "Grid::feed",
                "Grid::feed",
                "Grid\nfeed\nGrid::fee\nb::Grid::feed",
            ),
            ("Error::Empty", "a::Error::Empty", "Error\nEmpty"),
            ("efault", "Default for Grid", "Grid\nDefault"),
            ("replies", "replies", "a"),
            ("Grid", "Grid", "Grid::new\nGrid::feed\nGrid::cells"),
        ] {
            let lines = OLD.lines().filter(|line| !line.contains(removed));
            let new = lines.collect::<Vec<_>>().join("\n");
            assert_eq!(breaks(OLD, &new, name), [""; 0]);
            assert_ne!(breaks(OLD, &new, others), [""; 0], "{removed}");
        }
    }
}
