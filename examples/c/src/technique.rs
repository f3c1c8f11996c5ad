//! Techniques by number, and their names.

use core::ffi::c_char;

use pocketgrid::sudoku::{Grade, Technique, TechniqueSet};

use crate::arguments::numbered;
use crate::status::pg_status::{self, PG_ERROR_ENUM};
use crate::status::{Outcome, report};
use crate::text::write_whole;

/// Room for the name of any technique or grade, with its terminating zero.
pub const PG_NAME_SIZE: usize = 33;

/// A way to place a digit or rule out candidates. Later releases may add more at the end.
#[expect(dead_code, reason = "Rust gets them from `number`")]
#[repr(u8)]
pub enum pg_technique {
    PG_NO_TECHNIQUE,
    PG_LAST_CELL,
    PG_HIDDEN_SINGLE_IN_BOX,
    PG_HIDDEN_SINGLE_IN_LINE,
    PG_NAKED_SINGLE,
    PG_POINTING,
    PG_CLAIMING,
    PG_NAKED_PAIR,
    PG_HIDDEN_PAIR,
    PG_NAKED_TRIPLE,
    PG_HIDDEN_TRIPLE,
    PG_NAKED_QUAD,
    PG_HIDDEN_QUAD,
    PG_X_WING,
    PG_SWORDFISH,
    PG_SKYSCRAPER,
    PG_TWO_STRING_KITE,
    PG_TURBOT_FISH,
    PG_XY_WING,
    PG_XYZ_WING,
    PG_UNIQUE_RECTANGLE,
    PG_DIRECT_POINTING,
    PG_DIRECT_CLAIMING,
    PG_DIRECT_HIDDEN_PAIR,
    PG_DIRECT_HIDDEN_TRIPLE,
    PG_GROUPED_TURBOT_FISH,
    PG_UNIQUE_LOOP,
    PG_JELLYFISH,
    PG_THREE_STRONG_LINKS,
    PG_WXYZ_WING,
    PG_BIVALUE_UNIVERSAL_GRAVE,
    PG_FOUR_STRONG_LINKS,
    PG_VWXYZ_WING,
    PG_X_CYCLE,
    PG_Y_CYCLE,
    PG_UVWXYZ_WING,
    PG_X_CHAIN,
    PG_CYCLE,
    PG_FORCING_CHAIN,
    PG_TUVWXYZ_WING,
    PG_NISHIO,
    PG_CELL_FORCING_CHAINS,
    PG_UNIT_FORCING_CHAINS,
    PG_DYNAMIC_FORCING_CHAINS,
    PG_EMPTY_RECTANGLE,
    PG_W_WING,
    PG_REMOTE_PAIR,
    PG_XY_CHAIN,
    PG_FINNED_X_WING,
    PG_FINNED_SWORDFISH,
    PG_FINNED_JELLYFISH,
}

/// How many values `pg_technique` has.
pub const PG_TECHNIQUE_COUNT: usize = 51;
const _: () = assert!(PG_TECHNIQUE_COUNT == Technique::ALL.len() + 1);

/// A set of techniques, such as `PG_TECHNIQUE_BIT(PG_X_WING) | PG_TECHNIQUE_BIT(PG_SWORDFISH)`.
pub type pg_techniques = u64;

/// Every technique.
pub const PG_TECHNIQUES_ALL: pg_techniques = 0x7_FFFF_FFFF_FFFE;
/// The techniques of the rating scale: all but the finned fish.
pub const PG_TECHNIQUES_RATED: pg_techniques = 0xFFFF_FFFF_FFFE;
const _: () = assert!(PG_TECHNIQUES_ALL == bits(TechniqueSet::ALL));
const _: () = assert!(PG_TECHNIQUES_RATED == bits(TechniqueSet::RATED));

/// The library never changes a discriminant, and the C tests check each number against its name.
pub(crate) const fn number(technique: Technique) -> u8 {
    technique as u8 + 1
}

const fn bits(set: TechniqueSet) -> pg_techniques {
    let (mut bits, mut techniques) = (0, Technique::ALL);
    while let &[technique, ref rest @ ..] = techniques {
        bits |= (set.contains(technique) as u64) << number(technique);
        techniques = rest;
    }
    bits
}

pub(crate) fn technique_set(bits: pg_techniques) -> Outcome<TechniqueSet> {
    if bits & !PG_TECHNIQUES_ALL != 0 {
        return Err(PG_ERROR_ENUM);
    }
    let is_member = |&technique: &Technique| bits >> number(technique) & 1 != 0;
    Ok(TechniqueSet::ALL.iter().filter(is_member).collect())
}

/// Writes the name of a `pg_technique`, such as "x-wing", or "" for `PG_NO_TECHNIQUE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_technique_name(
    technique: u32,
    text: *mut c_char,
    capacity: usize,
) -> pg_status {
    report(|| {
        let is_it = |&&known: &&Technique| u32::from(number(known)) == technique;
        let name = match Technique::ALL.iter().find(is_it) {
            Some(known) => known.name(),
            None if technique == pg_technique::PG_NO_TECHNIQUE as u32 => "",
            None => return Err(PG_ERROR_ENUM),
        };
        unsafe { write_whole(&name, text, capacity) }
    })
}

/// Writes the name of a `pg_grade`, such as "easy".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_grade_name(
    grade: u32,
    text: *mut c_char,
    capacity: usize,
) -> pg_status {
    report(|| unsafe { write_whole(&numbered(grade, &Grade::ALL)?.name(), text, capacity) })
}
