//! The tutor is run to its first digit twice: to learn which steps that depends on, and then to
//! hand those out and put them into words.

use super::Tutor;
use super::absences::add_absences;
use super::explanation::Explanation;
use super::lesson::Lesson;
use crate::sudoku::logic::board::CandidateSet;
use crate::sudoku::logic::mistake::Mistake;
use crate::sudoku::logic::position::Position;
use crate::sudoku::values::{Cell, Digit, Puzzle, Step};

/// A set of steps, by their numbers. Any steps past the 64th count as that one.
type Steps = u64;
const MOST_STEPS: usize = Steps::BITS as usize;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Idle,
    /// The tutor is looking for a lesson.
    Seeking,
    Tracing,
    Wording,
    WordingChain,
}

/// Finds the next digit of a position by logic, with the steps that it depends on and no others. It
/// is the `sudoku-hint` job, in memory that the caller owns and in slices.
///
/// It is all zeros when new, so that a `static` one costs no flash, and can be loaded again at any
/// time.
///
/// ```
/// use pocketgrid::sudoku::{Explainer, Puzzle, Step};
///
/// let grid = "534678912 672195348 198342567 859761423 426853791
///             713924856 961537284 287419635 34528617.".parse()?;
/// let mut explainer = Explainer::new();
/// explainer.load(&Puzzle::new(&grid)?);
/// loop {
///     match explainer.step(20) {
///         Step::Pending => { /* feed the watchdog */ }
///         Step::Solution(why) => assert!(why.to_string().starts_with("last-cell r9c9=9: ")),
///         Step::Done => break,
///     }
/// }
/// # Ok::<(), pocketgrid::sudoku::Error>(())
/// ```
#[derive(Clone)]
pub struct Explainer {
    phase: Phase,
    start: Position,
    tutor: Tutor,
    /// The number of the tutor's next or present lesson.
    step: u8,
    /// For each digit and cell, one more than the number of the step that removed it, or 0.
    removed_by: [[u8; Cell::COUNT]; 9],
    /// For each step, itself and all that it depends on.
    depends_on: [Steps; MOST_STEPS],
    /// What the digit depends on. Empty during the first run.
    needed: Steps,
    explanation: Explanation,
}

impl Explainer {
    /// An explainer with nothing loaded.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            phase: Phase::Idle,
            start: Position::NONE,
            tutor: Tutor::new(),
            step: 0,
            removed_by: [[0; Cell::COUNT]; 9],
            depends_on: [0; MOST_STEPS],
            needed: 0,
            explanation: Explanation::new(),
        }
    }

    /// Starts on `puzzle`, and forgets any earlier one.
    pub fn load(&mut self, puzzle: &Puzzle) {
        self.tutor.load(puzzle);
        self.restart();
    }

    /// Starts from where a player stands in `puzzle`, and forgets any earlier one.
    ///
    /// # Errors
    /// The player's mistake, as [`Tutor::load_position`] finds it. Nothing changes then.
    pub fn load_position(&mut self, puzzle: &Puzzle, position: &Position) -> Result<(), Mistake> {
        self.tutor.load_position(puzzle, position)?;
        self.restart();
        Ok(())
    }

    /// Does at most `budget` units of work. Gives the explanation once, and then `Done`. It is
    /// `Done` without one if the grid is full, or logic runs out.
    pub fn step(&mut self, mut budget: u32) -> Step<&Explanation> {
        loop {
            match self.advance(&mut budget) {
                Step::Pending => return Step::Pending,
                Step::Solution(()) if self.phase == Phase::Idle => {
                    return Step::Solution(&self.explanation);
                }
                Step::Solution(()) => {}
                Step::Done => return Step::Done,
            }
        }
    }

    /// In place of [`step`](Self::step), gives each step that the digit depends on, whole and in
    /// order. The last one places the digit, and then it is `Done`.
    ///
    /// A lesson's candidates are the tutor's, which also lack what the steps that were passed over
    /// have removed. No lesson rests on that.
    ///
    /// ```
    /// use pocketgrid::sudoku::{Explainer, Puzzle, Step};
    ///
    /// let grid = "2..963871 836147952 791528463 .23.5.71. ..731452.
    ///             1...7.63. 3.....1.7 .72..13.. .1.73.28.".parse()?;
    /// let mut explainer = Explainer::new();
    /// explainer.load(&Puzzle::new(&grid)?);
    /// let mut steps = Vec::new();
    /// while let Step::Solution(lesson) = explainer.step_lesson(u32::MAX) {
    ///     steps.push(lesson.hint().conclusion().to_string());
    /// }
    /// assert_eq!(steps, ["r7c4<>8 r7c5<>8", "r8c5=8"]);
    /// # Ok::<(), pocketgrid::sudoku::Error>(())
    /// ```
    pub fn step_lesson(&mut self, mut budget: u32) -> Step<Lesson<'_>> {
        match self.advance(&mut budget) {
            Step::Pending => Step::Pending,
            Step::Solution(()) => self.tutor.lesson().map_or(Step::Done, Step::Solution),
            Step::Done => Step::Done,
        }
    }

    /// The explanation that `step` has given, until the next load.
    pub(crate) fn explanation(&self) -> Option<&Explanation> {
        // Only the last step leaves the tutor at a lesson.
        (self.phase == Phase::Idle && self.tutor.lesson().is_some()).then_some(&self.explanation)
    }

    fn restart(&mut self) {
        self.start = *self.tutor.solve.position();
        self.removed_by.as_flattened_mut().fill(0);
        self.depends_on.fill(0);
        self.explanation.clear();
        (self.phase, self.step, self.needed) = (Phase::Seeking, 0, 0);
    }

    /// Spends `budget` until the tutor shows a step that is needed, and that is in the explanation.
    fn advance(&mut self, budget: &mut u32) -> Step<()> {
        while self.phase != Phase::Idle {
            let Some(left) = budget.checked_sub(1) else {
                return Step::Pending;
            };
            *budget = left;
            match (self.phase, self.tutor.lesson()) {
                (Phase::Tracing, _) => self.trace(),
                (Phase::Wording, Some(lesson)) => {
                    self.explanation.add_sentence(lesson);
                    self.phase = Phase::WordingChain;
                }
                (Phase::WordingChain, Some(lesson)) => {
                    self.explanation.add_statements(lesson);
                    match lesson.hint().placement() {
                        Some(_) => self.phase = Phase::Idle,
                        None => self.pass_on(),
                    }
                    return Step::Solution(());
                }
                _ => self.seek(),
            }
        }
        Step::Done
    }

    fn seek(&mut self) {
        match self.tutor.step(1) {
            Step::Pending => {}
            Step::Done => self.phase = Phase::Idle,
            Step::Solution(_) if self.needed == 0 => self.phase = Phase::Tracing,
            Step::Solution(_) if self.needed >> self.step & 1 != 0 => self.phase = Phase::Wording,
            Step::Solution(_) => self.pass_on(),
        }
    }

    fn pass_on(&mut self) {
        self.step = (self.step + 1).min(MOST_STEPS as u8 - 1);
        self.phase = Phase::Seeking;
    }

    // Out of line, its set does not lie under the tutor's stack.
    #[inline(never)]
    fn trace(&mut self) {
        let Some(lesson) = self.tutor.lesson() else {
            return;
        };
        let mut relied_on = CandidateSet::EMPTY;
        add_absences(lesson, &mut relied_on);

        let own: Steps = 1 << self.step;
        let mut steps = own;
        for (&digit, removed_by) in Digit::ALL.iter().zip(&self.removed_by) {
            for cell in
                (relied_on[digit] & lesson.candidates().blank()) - lesson.candidates().open(digit)
            {
                let earlier = usize::from(removed_by[cell.index()]).checked_sub(1);
                steps |= earlier
                    .and_then(|step| self.depends_on.get(step))
                    .map_or(0, |&all| all);
            }
        }
        for (cell, digit) in lesson.hint().removals() {
            self.removed_by[digit.index()][cell.index()] = self.step + 1;
        }
        if let Some(all) = self.depends_on.get_mut(usize::from(self.step)) {
            *all |= steps;
        }

        if lesson.hint().placement().is_none() {
            return self.pass_on();
        }
        (self.needed, self.phase) = (steps, Phase::Wording);
        if steps != own {
            self.tutor.solve.go_back_to(&self.start);
            (self.step, self.phase) = (0, Phase::Seeking);
        }
    }
}

impl Default for Explainer {
    fn default() -> Self {
        Self::new()
    }
}

crate::format::opaque!(Explainer);
