use super::finding::Finding;
use super::inquiry::{CASES, CHAINS, DYNAMIC, Inquiry, NISHIO, Pass};
use super::lesson::Lesson;
use crate::sudoku::logic::board::{CandidateSet, Candidates};
use crate::sudoku::logic::scale::{Rating, Technique};
use crate::sudoku::logic::techniques::{ADVANCED, Climb, LARGEST_WING, PLAIN, Progress, Rung};
use crate::sudoku::values::{Puzzle, Step};

// With the 1 KiB that stepping may take of the stack, a tutor stays within 4 KiB.
const _: () = assert!(size_of::<Tutor>() <= 3 * 1024);

enum Stage {
    Patterns(&'static [Rung]),
    Nets(&'static [Pass]),
}

/// The whole scale, from the simplest.
static STAGES: [Stage; 7] = [
    Stage::Patterns(PLAIN),
    Stage::Patterns(ADVANCED),
    Stage::Nets(CHAINS),
    Stage::Patterns(LARGEST_WING),
    Stage::Nets(NISHIO),
    Stage::Nets(CASES),
    Stage::Nets(DYNAMIC),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// Not loaded, or logic has run out.
    Idle,
    Seeking,
    /// The climb has a deduction, which is not a lesson yet.
    Presenting,
    /// The finding is a step that has not been applied.
    Showing,
    Solved,
}

/// Solves by logic up to dynamic forcing chains, and explains and rates each step. It works in
/// memory that the caller owns and in slices, from the candidates alone.
///
/// A tutor is all zeros when new, so that a `static` one costs no flash. It can be abandoned or
/// loaded again at any time.
///
/// ```
/// use pocketgrid::sudoku::{Puzzle, Step, Tutor};
///
/// let grid = "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1
///             7...2...6 .6....28. ...419..5 ....8..79".parse()?;
/// let mut tutor = Tutor::new();
/// tutor.load(&Puzzle::new(&grid)?);
/// loop {
///     match tutor.step(20) {
///         Step::Pending => { /* feed the watchdog */ }
///         Step::Solution(lesson) => println!("{}: {lesson}", lesson.hint().rating()),
///         Step::Done => break,
///     }
/// }
/// assert_eq!(tutor.rating().unwrap().tenths(), 12);
/// # Ok::<(), pocketgrid::sudoku::Error>(())
/// ```
#[derive(Clone)]
pub struct Tutor {
    phase: Phase,
    stage: u8,
    pub(crate) candidates: Candidates,
    /// A step that removes only these is taken without a lesson.
    pub(crate) struck_out: CandidateSet,
    /// The first of the hardest steps so far, unless its rating is zero.
    hardest: (Rating, Technique),
    climb: Climb,
    inquiry: Inquiry,
    finding: Finding,
}

impl Tutor {
    /// A tutor with nothing loaded.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            phase: Phase::Idle,
            stage: 0,
            candidates: Candidates::NONE,
            struck_out: CandidateSet::EMPTY,
            hardest: (Rating::ZERO, Technique::LastCell),
            climb: Climb::new(),
            inquiry: Inquiry::new(),
            finding: Finding::new(),
        }
    }

    /// Starts on `puzzle`, and forgets any earlier one.
    pub fn load(&mut self, puzzle: &Puzzle) {
        self.candidates.load(&puzzle.givens());
        self.struck_out = CandidateSet::EMPTY;
        self.restart();
    }

    /// Starts from the candidates as they are.
    pub(crate) fn restart(&mut self) {
        self.hardest.0 = Rating::ZERO;
        self.climb.reset();
        self.seek();
    }

    /// Does at most `budget` units of work, and stops early at a lesson or the end. A lesson is
    /// applied before the next is sought. `Done` means solved, or that logic has run out.
    ///
    /// How the work is sliced changes no lesson.
    pub fn step(&mut self, mut budget: u32) -> Step<Lesson<'_>> {
        loop {
            match self.phase {
                Phase::Idle | Phase::Solved => return Step::Done,
                _ if budget == 0 => return Step::Pending,
                Phase::Seeking => self.look(),
                Phase::Presenting => self.present(),
                Phase::Showing => self.apply(),
            }
            if self.phase == Phase::Showing && self.is_news() {
                return Step::Solution(self.lesson());
            }
            budget -= 1;
        }
    }

    /// The rating of the hardest step, once they have solved the puzzle. A grid that was full
    /// already rates 0.0.
    #[must_use]
    pub fn rating(&self) -> Option<Rating> {
        (self.phase == Phase::Solved).then_some(self.hardest.0)
    }

    /// The technique that set the [`rating`](Self::rating). `None` for a grid that was full.
    #[must_use]
    pub fn hardest(&self) -> Option<Technique> {
        let rating = self.rating()?;
        (rating != Rating::ZERO).then_some(self.hardest.1)
    }

    /// The latest lesson, until the next `step`.
    pub(super) const fn lesson(&self) -> Lesson<'_> {
        Lesson {
            finding: &self.finding,
            candidates: &self.candidates,
        }
    }

    fn seek(&mut self) {
        self.finding.proof.clear();
        self.enter(0);
        self.phase = match self.candidates.blank().is_empty() {
            true => Phase::Solved,
            false => Phase::Seeking,
        };
    }

    fn enter(&mut self, stage: u8) {
        self.stage = stage;
        self.climb.restart();
        self.inquiry.restart();
    }

    fn look(&mut self) {
        let board = &self.candidates;
        let (progress, next) = match STAGES.get(usize::from(self.stage)) {
            Some(Stage::Patterns(ladder)) => (self.climb.step(ladder, board), Phase::Presenting),
            Some(Stage::Nets(rung)) => (
                self.inquiry.step(rung, board, &mut self.finding),
                Phase::Showing,
            ),
            None => (Progress::Found, Phase::Idle),
        };
        match progress {
            Progress::Pending => {}
            Progress::Found => self.phase = next,
            Progress::Exhausted => self.enter(self.stage + 1),
        }
    }

    fn present(&mut self) {
        let hint = &mut self.finding.hint;
        hint.present(self.climb.deduction(), &self.candidates);
        self.phase = Phase::Showing;
    }

    fn is_news(&self) -> bool {
        let hint = &self.finding.hint;
        hint.placement().is_some() || !hint.removals().all(|lost| self.struck_out.contains(lost))
    }

    fn apply(&mut self) {
        let hint = &self.finding.hint;
        if let Some(placed) = hint.placement() {
            self.climb.place(&mut self.candidates, placed);
        }
        for lost in hint.removals() {
            self.climb.remove(&mut self.candidates, lost);
        }
        if hint.rating() > self.hardest.0 {
            self.hardest = (hint.rating(), hint.technique());
        }
        self.seek();
    }
}

impl Default for Tutor {
    fn default() -> Self {
        Self::new()
    }
}

crate::format::opaque!(Tutor);
