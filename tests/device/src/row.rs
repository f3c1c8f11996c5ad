//! One row of the table: a job, measured over many inputs.

use core::hint::black_box;

use semihosting::println;

use crate::board;

const PAINT: u32 = 0xC0FF_EE11;
const PAINTED_WORDS: usize = 4096;

/// The costs of one job.
pub struct Row {
    name: &'static str,
    image: &'static str,
    state: usize,
    runs: u64,
    total: u64,
    worst: u64,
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

        let instructions = u64::from(ticks) * board::INSTRUCTIONS_PER_TICK;
        self.runs += 1;
        self.total += instructions;
        self.worst = self.worst.max(instructions);
        self.stack = self.stack.max((PAINTED_WORDS - untouched) * 4);
        answer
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
