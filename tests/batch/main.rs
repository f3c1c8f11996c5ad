//! Job lines, through the library.

mod errors;
mod fixed_jobs;
mod forms;
mod lines;
mod logic;
mod oracle;
mod positions;
mod serial;
mod techniques;
mod worker;

use pocketgrid::batch::{Job, Usage};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// The answer line, or `error: ` and the cause.
fn answer(line: &str) -> String {
    match line.parse::<Job>().and_then(|job| job.run()) {
        Ok(answer) => answer.to_string(),
        Err(error) => format!("error: {error}"),
    }
}

fn example(usage: &Usage) -> String {
    format!("{} {}", usage.name(), usage.example())
}
