//! One row of the table: a job, measured over many inputs.

use core::hint::black_box;
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

use semihosting::{eprintln, println};

use crate::board;

const PAINT: u32 = 0xC0FF_EE11;
const PAINTED_WORDS: usize = 4096;

/// This image's board and opt-level, as `bench.sh` names them: `m0:s`.
const BUILD: &str = env!("BUILD");

static IS_OVER_A_LIMIT: AtomicBool = AtomicBool::new(false);

/// Ends the image, with status 1 if any row passed a hard limit.
pub fn finish() -> ! {
    semihosting::process::exit(IS_OVER_A_LIMIT.load(Relaxed).into())
}

/// The costs of one job.
pub struct Row {
    name: &'static str,
    image: &'static str,
    state: usize,
    runs: u64,
    total: u64,
    worst: u64,
    last: u64,
    stack: usize,
}

impl Row {
    /// The row's flash is that of `src/bin/flash_{image}.rs`, or none for `""`.
    /// `state` is the bytes of working memory that the caller owns.
    pub fn new(name: &'static str, image: &'static str, state: usize) -> Self {
        board::start_clock();
        Self {
            name,
            image,
            state,
            runs: 0,
            total: 0,
            worst: 0,
            last: 0,
            stack: 0,
        }
    }

    /// Runs `job` once, and counts its instructions and its peak stack.
    #[inline(never)]
    pub fn measure<T>(&mut self, mut job: impl FnMut() -> T) -> T {
        // Behind an opaque pointer, the job can be neither inlined here nor worked out early.
        let job: &mut dyn FnMut() -> T = black_box(&mut job);
        let floor = board::stack_pointer().wrapping_sub(PAINTED_WORDS);
        let mut word = 0;
        while word < PAINTED_WORDS {
            // SAFETY: this is free RAM below the stack; the loop calls nothing, and no interrupt is on.
            unsafe { floor.add(word).write_volatile(PAINT) };
            word += 1;
        }

        let start = board::ticks();
        let answer = job();
        let ticks = board::ticks().wrapping_sub(start);

        let mut untouched = 0;
        // SAFETY: as above.
        while untouched < PAINTED_WORDS && unsafe { floor.add(untouched).read_volatile() } == PAINT
        {
            untouched += 1;
        }
        assert!(untouched > 0, "{} ran past the painted stack", self.name);

        self.record(u64::from(ticks) * board::INSTRUCTIONS_PER_TICK);
        self.stack = self.stack.max((PAINTED_WORDS - untouched) * 4);
        answer
    }

    /// Adds a figure that was not measured directly, such as a percentile or a sum of slices.
    pub fn record(&mut self, instructions: u64) {
        self.runs += 1;
        self.total += instructions;
        self.worst = self.worst.max(instructions);
        self.last = instructions;
    }

    /// The instructions of the latest run.
    pub fn last(&self) -> u64 {
        self.last
    }

    /// Fails the benchmark if any run so far passed the limit on a `load` or a `step(1)`.
    pub fn within_slice_limit(&self) -> &Self {
        self.within("m0:s", 100_000)
    }

    /// Fails the benchmark in `build`, such as `m4:3`, if any run so far took more instructions.
    pub fn within(&self, build: &str, instructions: u64) -> &Self {
        let (board, level) = build.split_once(':').unwrap_or_default();
        let is_known =
            matches!(board, "m0" | "m4" | "riscv") && matches!(level, "z" | "s" | "2" | "3");
        assert!(is_known, "{build} is no build");
        if build == BUILD {
            self.limit("instructions", self.worst, instructions);
        }
        self
    }

    /// Fails the benchmark, in every build, if the stack so far passed `stack` bytes, or the stack
    /// and the state together passed `total`.
    pub fn within_ram(&self, stack: usize, total: usize) -> &Self {
        self.limit("bytes of stack", self.stack as u64, stack as u64);
        self.limit(
            "bytes of RAM",
            (self.state + self.stack) as u64,
            total as u64,
        );
        self
    }

    /// The image runs on, so that one run shows every row.
    fn limit(&self, unit: &str, figure: u64, limit: u64) {
        let name = self.name;
        assert!(self.runs > 0, "{name}: a limit comes after the runs");
        if figure > limit {
            eprintln!("{BUILD}, {name}: {figure} {unit}, over the limit of {limit}");
            IS_OVER_A_LIMIT.store(true, Relaxed);
        }
    }

    /// Prints the row for `bench.sh`, unless it measured nothing.
    pub fn report(&self) {
        self.print(0);
    }

    /// Prints a textbook method's row, with how many times the instructions of `ours` it takes.
    pub fn report_against(&self, ours: &Self) {
        self.print(ours.total / ours.runs);
    }

    fn print(&self, our_mean: u64) {
        if let Some(mean) = self.total.checked_div(self.runs) {
            let (name, image, worst) = (self.name, self.image, self.worst);
            let (stack, state) = (self.stack, self.state);
            println!("{name}\t{mean}\t{worst}\t{stack}\t{state}\t{image}\t{our_mean}");
        }
    }
}
