//! The breaks that the changelog announces.

use crate::line::regex;

/// The names in entries such as "- Removed `A` and `B`: use `C`." that are newer than `version`.
/// `C` is not among them, so that advice never excuses the loss of what it advises.
pub fn announced(changelog: &str, version: &str) -> Result<Vec<String>, String> {
    let (newer, _) = (changelog.split_once(&format!("\n## {version}")))
        .ok_or(format!("the changelog has no heading for {version}"))?;
    let newer = newer.replace("\n  ", " ");
    let (entry, name) = (
        regex(r"(?m)^- (?:Removed|Changed) (.*?): \S"),
        regex("`([^`]+)`"),
    );
    let heads = entry.find_iter(&newer);
    let names = heads.flat_map(|head| name.captures_iter(head.as_str()));
    Ok(names.map(|name| name[1].to_owned()).collect())
}

#[cfg(test)]
mod tests {
    use super::announced;

    #[test]
    fn only_new_breaks_with_an_upgrade_step_count() {
        let changelog = "# Changelog
## 3.0.0
- `Gain`: is new.
- Removed `A::a` and
  `B`: use `Advice`: it is faster.
- Removed `NoStep`.
- Changed `pg_c`: pass a size.
## 2.0.0
- Removed `Old`: use `A::a`.";
        assert_eq!(
            announced(changelog, "2.0.0").unwrap(),
            ["A::a", "B", "pg_c"]
        );
        assert!(announced(changelog, "1.0.0").is_err());
    }
}
