//! What the jobs' arguments are called, and which numbers they take.

/// One place in a job line.
pub(super) struct Parameter {
    /// The name in messages and in the job's usage.
    pub(super) name: &'static str,
    /// What problem pages call it.
    aliases: &'static [&'static str],
}

impl Parameter {
    const fn new(name: &'static str, aliases: &'static [&'static str]) -> Self {
        Self { name, aliases }
    }

    const fn number(self, min: u64, max: u64) -> Number {
        let parameter = self;
        Number {
            parameter,
            min,
            max,
        }
    }

    pub(super) fn is_called(&self, label: &str) -> bool {
        let matches = |name: &&str| name.eq_ignore_ascii_case(label);
        matches(&self.name) || self.aliases.iter().any(matches)
    }
}

/// A place that takes a whole number.
pub(super) struct Number {
    pub(super) parameter: Parameter,
    pub(super) min: u64,
    pub(super) max: u64,
}

const MAX_PIECES: u64 = crate::pizza::MAX_PIECES as u64;
const MAX_SIZE: u64 = crate::knight::MAX_SIZE as u64;

pub(super) const ROWS: Parameter = Parameter::new("rows", &["pizza"]);
pub(super) const PIECES: Number = Parameter::new("pieces", &["k"]).number(1, MAX_PIECES);

pub(super) const SIZE: Number = Parameter::new("size", &["n"]).number(1, MAX_SIZE);
pub(super) const MOVES: Number = Parameter::new("moves", &["k"]).number(0, u16::MAX as u64);
pub(super) const ROW: Number = Parameter::new("row", &["r"]).number(0, MAX_SIZE - 1);
pub(super) const COLUMN: Number = Parameter::new("column", &["c", "col"]).number(0, MAX_SIZE - 1);
pub(super) const TO_ROW: Number = Parameter::new("to_row", &["to-row"]).number(0, MAX_SIZE - 1);
pub(super) const TO_COLUMN: Number =
    Parameter::new("to_column", &["to-column"]).number(0, MAX_SIZE - 1);

pub(super) const CELLS: Parameter = Parameter::new("cells", &["board", "grid", "position"]);
pub(super) const LIMIT: Number = Parameter::new("limit", &[]).number(1, 1_000_000);
pub(super) const SEED: Number = Parameter::new("seed", &[]).number(0, u64::MAX);
pub(super) const GRADE: Parameter = Parameter::new("grade", &["technique"]);
pub(super) const SYMMETRY: Parameter = Parameter::new("symmetry", &[]);
pub(super) const TECHNIQUE: Parameter = Parameter::new("technique", &[]);
