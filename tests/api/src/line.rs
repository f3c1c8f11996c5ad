//! The lines of a listing, without the differences that no caller can tell.

use regex_lite::Regex;

pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the patterns are fixed")
}

/// `pocketgrid::sudoku::values::Cell` as `pocketgrid::sudoku::Cell`, and `core::ops::arith::Sub`
/// as `core::ops::Sub`: the deeper modules are private, or `core`'s to rearrange.
pub fn shorten_paths(text: &str) -> String {
    let path = regex(r"\b((?:pocketgrid|core|defmt)::[a-z_0-9]+)(?:::[a-z_0-9]+)+(::[A-Z])");
    path.replace_all(text, "$1$2").into_owned()
}

/// The listing's items. A trait's methods are left out: its `impl` and `type` lines imply them.
pub fn items(listing: &str) -> Vec<String> {
    let free_function = regex(r"fn pocketgrid(::[a-z_0-9]+)+[(<]");
    let owner = regex(r"^pub [a-z ]+ (pocketgrid::\w+::[A-Z]\w*(?:<[^>]*>)?)::");
    let parameter_name = regex(r"([(,] ?)(?:mut )?[a-z_][a-z_0-9]*: ");
    let (own_type, lifetime) = (regex(r"\bSelf\b"), regex(r"'[a-z]\w*"));

    let mut is_in_trait = false;
    let mut items = Vec::new();
    for line in shorten_paths(listing).lines() {
        if line.starts_with("impl") {
            is_in_trait = line.contains(" for ");
        } else if is_in_trait && line.starts_with("pub fn ") && !free_function.is_match(line) {
            continue;
        }
        // A derive's bounds on an `impl` without parameters name only its fields' types.
        let line = match line.split_once(" where ") {
            Some((head, _)) if line.starts_with("impl ") => head,
            _ => line,
        };
        // A private field is as hidden with a name as without one.
        let line = line.strip_suffix("(_)").unwrap_or(line);
        let mut item = parameter_name
            .replace_all(line, "$1")
            .replace("(mut self", "(self");
        if let Some(found) = owner.captures(line) {
            item = own_type.replace_all(&item, &found[1]).into_owned();
        }
        // Lifetimes are numbered in order of appearance, so that only their pattern counts.
        let mut names = vec!["'static".to_owned()];
        let item = lifetime.replace_all(&item, |name: &regex_lite::Captures| {
            let number = names
                .iter()
                .position(|known| *known == name[0])
                .unwrap_or_else(|| {
                    names.push(name[0].to_owned());
                    names.len() - 1
                });
            if number == 0 {
                "'static".to_owned()
            } else {
                format!("'l{number}")
            }
        });
        items.push(item.into_owned());
    }
    items
}
