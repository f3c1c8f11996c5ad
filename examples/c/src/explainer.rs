//! The `sudoku-hint` job in slices.

use core::ffi::c_char;

use pocketgrid::batch::MAX_ANSWER_LEN;

use crate::arguments::{found, output, zeroed};
use crate::memory::{renew, report_load, value, value_mut};
use crate::objects::{pg_explainer, pg_puzzle};
use crate::status::{pg_status, report};
use crate::technique::number;
use crate::text::write_part;

/// Room for any explanation, with its terminating zero.
pub const PG_EXPLANATION_TEXT_SIZE: usize = 832;
const _: () = assert!(PG_EXPLANATION_TEXT_SIZE > MAX_ANSWER_LEN - "sudoku-hint ".len());

/// The next digit that logic places.
#[repr(C)]
pub struct pg_explanation {
    pub row: u8,
    pub column: u8,
    pub digit: u8,
    /// The `pg_technique` of the hardest step that the digit depends on.
    pub technique: u8,
    /// How many of the earliest of those steps do not fit the text.
    pub omitted: u8,
    /// The answer of the job `sudoku-hint`, such as "pointing r5c4=3: why; then why".
    pub text: [c_char; PG_EXPLANATION_TEXT_SIZE],
}

/// Starts on the next digit of a puzzle, which need not outlive this call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_explainer_load(
    explainer: *mut pg_explainer,
    puzzle: *const pg_puzzle,
) -> pg_status {
    unsafe {
        report_load(explainer, || {
            let puzzle = value(puzzle)?;
            renew(explainer)?.load(puzzle);
            Ok(())
        })
    }
}

/// Does at most `budget` units of work. Gives `PG_PENDING`, then `PG_OK` with the explanation, and
/// `PG_DONE` ever after. There is no `PG_OK` if the grid is full, or logic runs out.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pg_explainer_step(
    explainer: *mut pg_explainer,
    budget: u32,
    explanation: *mut pg_explanation,
) -> pg_status {
    report(|| unsafe {
        let (data, mut explainer) = (output(explanation)?, value_mut(explainer)?);
        let why = found(explainer.step(budget))?;
        let data = zeroed(data);
        (data.row, data.column) = (why.cell().row(), why.cell().column());
        (data.digit, data.technique) = (why.digit().get(), number(why.technique()));
        data.omitted = why.omitted().try_into().unwrap_or(u8::MAX);
        write_part(why, 0, data.text.as_mut_ptr(), PG_EXPLANATION_TEXT_SIZE)
    })
}
