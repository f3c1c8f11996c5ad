//! Whether the `no_panic` image calls the whole API.
//!
//! This reads the image's MIR, where every call is spelled with its type, so `Walk::step` does not
//! pass for `Search::step`, and neither does a comment or a call from inside the library.

use crate::line::{items, regex, shorten_paths};

/// The functions and trait impls of the listing that the image does not call.
pub fn uncalled(mir: &str, listing: &str) -> Vec<String> {
    let mir = plain_calls(mir);
    let function = regex(r"^pub (?:const )?fn (pocketgrid[\w:]+)(?:<[^>]*>(::\w+))?");
    let implementation =
        regex(r"^impl(?:<.*?>)? core::([\w:]+).* for &?(?:'\w+ )?(pocketgrid[\w:]+)");

    let mut complaints = Vec::new();
    for item in items(listing) {
        let call = if let Some(found) = function.captures(&item) {
            format!(
                "{}{}",
                &found[1],
                found.get(2).map_or("", |name| name.as_str())
            )
        } else if let Some(found) = implementation.captures(&item) {
            let (name, on) = (&found[1], &found[2]);
            match name {
                "fmt::Display" => format!("show::<&*{on}"),
                "str::FromStr" => format!("parse::<{on}"),
                "iter::FromIterator" => format!("collect::<{on}"),
                "ops::Drop" | "iter::FusedIterator" | "iter::ExactSizeIterator" => continue,
                _ if name.starts_with("iter::") || name.starts_with("ops::") => {
                    format!("{on}(<[^>]*>)? as core::{name}")
                }
                _ => continue,
            }
        } else {
            continue;
        };
        if !regex(&format!(r"{call}\b")).is_match(&mir) {
            complaints.push(format!("no_panic does not call: {item}"));
        }
    }
    complaints
}

/// Spells `module::<impl Grid>::solve` and `History::<8>::undo` as the listing does.
fn plain_calls(mir: &str) -> String {
    let mut lines: Vec<_> = mir
        .lines()
        .filter(|line| line.contains("pocketgrid::"))
        .collect();
    lines.sort_unstable();
    lines.dedup();
    let mir = shorten_paths(&lines.join("\n"));
    let mir = regex(r"<impl (pocketgrid[\w:]+)(?:<[^>]*>)?>::").replace_all(&mir, "$1::");
    regex(r"(::[A-Z]\w*)::<[^>]*>::")
        .replace_all(&mir, "$1::")
        .into_owned()
}
