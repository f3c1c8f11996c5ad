//! Puzzles to practise one technique on.
//!
//! Each try rates one puzzle. If that is too hard, the next try has one more clue. If that clue
//! makes it too easy, another is tried in its place. When none is left, a new grid is dug.

use super::random::Random;
use super::{Generator, MOST_CLUES, PracticeError, Symmetry};
use crate::sudoku::logic::Technique::{self, *};
use crate::sudoku::logic::{TechniqueSet, Tutor};
use crate::sudoku::values::{CellSet, Grid, Puzzle, Step};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Unloaded,
    Refused,
    /// The generator is yet to be started on a new grid.
    Starting,
    Digging,
    /// The tutor is yet to be given the puzzle.
    Loading,
    Rating,
    Found,
    OutOfTries,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Miss {
    TooEasy,
    TooHard,
}

/// Makes a puzzle whose hardest step, as [`Tutor::hardest`] names it, is a chosen technique.
///
/// It works in slices, in a [`Generator`] and a [`Tutor`] that it borrows for each. It is all zeros
/// when new, and can be abandoned or loaded again at any time.
///
/// A seed gives the same puzzle on every target and however the work is sliced, but **it may give
/// another in the next release**.
///
/// ```
/// use pocketgrid::sudoku::{Generator, Practice, Symmetry, Technique, Tutor};
///
/// let (mut generator, mut tutor) = (Generator::new(), Tutor::new());
/// let mut practice = Practice::new();
/// practice.load(1, Technique::XyWing, Symmetry::HalfTurn)?;
/// let puzzle = loop {
///     match practice.step(&mut generator, &mut tutor, 20) {
///         Some(outcome) => break outcome?,
///         None => { /* feed the watchdog */ }
///     }
/// };
/// assert!(puzzle.hints().any(|hint| hint.technique() == Technique::XyWing));
/// # Ok::<(), pocketgrid::sudoku::PracticeError>(())
/// ```
#[derive(Clone)]
pub struct Practice {
    phase: Phase,
    technique: Technique,
    symmetry: Symmetry,
    tries: u32,
    random: Random,
    solution: Grid,
    /// The clues of a puzzle that is too hard, or that has just been dug.
    given: CellSet,
    /// The clues that this try adds.
    added: CellSet,
    /// The cells that may be worth adding next.
    spare: CellSet,
    /// The cells that the tutor has filled in this try.
    solved: CellSet,
}

impl Practice {
    /// The techniques that can be a puzzle's hardest step. The rating has no finned fish, and
    /// wherever there is direct claiming or a remote pair, there is a simpler step too.
    pub const TECHNIQUES: TechniqueSet =
        TechniqueSet::RATED.without(TechniqueSet::of(&[DirectClaiming, RemotePair]));

    /// How many puzzles are rated before [`PracticeError::TooRare`].
    pub const TRIES: u32 = 50_000;

    /// A practice with nothing loaded.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            phase: Phase::Unloaded,
            technique: LastCell,
            symmetry: Symmetry::None,
            tries: 0,
            random: Random::new(0),
            solution: Grid::EMPTY,
            given: CellSet::EMPTY,
            added: CellSet::EMPTY,
            spare: CellSet::EMPTY,
            solved: CellSet::EMPTY,
        }
    }

    /// Starts on a new puzzle, and forgets any earlier one. Any seed is as good as any other.
    ///
    /// # Errors
    /// [`PracticeError::NeverHardest`], which `step` then gives too.
    pub fn load(
        &mut self,
        seed: u64,
        technique: Technique,
        symmetry: Symmetry,
    ) -> Result<(), PracticeError> {
        (self.technique, self.symmetry, self.tries) = (technique, symmetry, 0);
        // Otherwise one seed's puzzles would give away each other's solutions.
        self.random = Random::new(seed ^ (symmetry as u64) << 56 ^ (technique as u64 + 1) << 48);
        if !Self::TECHNIQUES.contains(technique) {
            self.phase = Phase::Refused;
            return Err(PracticeError::NeverHardest { technique });
        }
        self.phase = Phase::Starting;
        Ok(())
    }

    /// Does at most `budget` units of work, each a unit of the generator or of the tutor. Gives the
    /// outcome once it is known, and ever after.
    ///
    /// Both lose what they held, but for the tutor's [`limit`](Tutor::limit), which plays no part.
    /// Loading either with other work between two steps changes no outcome: the grid or the try in
    /// progress starts again.
    ///
    /// # Errors
    /// [`PracticeError::TooRare`], unless there was no successful `load`.
    pub fn step(
        &mut self,
        generator: &mut Generator,
        tutor: &mut Tutor,
        mut budget: u32,
    ) -> Option<Result<Puzzle, PracticeError>> {
        let technique = self.technique;
        if self.phase == Phase::Rating && !self.is_in(tutor) {
            self.phase = Phase::Loading;
        }
        loop {
            match self.phase {
                Phase::Unloaded => return Some(Err(PracticeError::NotLoaded)),
                Phase::Refused => return Some(Err(PracticeError::NeverHardest { technique })),
                Phase::OutOfTries => return Some(Err(PracticeError::TooRare { technique })),
                Phase::Found => return Some(Ok(self.puzzle())),
                _ if budget == 0 => return None,
                Phase::Starting | Phase::Digging => self.dig(generator),
                Phase::Loading => self.load_into(tutor),
                Phase::Rating => self.rate(tutor),
            }
            budget -= 1;
        }
    }

    fn puzzle(&self) -> Puzzle {
        Puzzle::from_parts(self.solution, self.given | self.added)
    }

    // Out of line, here and below, its locals do not lie under the tutor's stack.
    #[inline(never)]
    fn is_in(&self, tutor: &Tutor) -> bool {
        tutor.givens() == self.puzzle().givens()
    }

    #[inline(never)]
    fn load_into(&mut self, tutor: &mut Tutor) {
        tutor.load(&self.puzzle());
        self.solved = CellSet::EMPTY;
        self.phase = Phase::Rating;
    }

    #[inline(never)]
    pub(crate) fn dig(&mut self, generator: &mut Generator) {
        let is_starting = self.phase == Phase::Starting;
        let draft = generator.lend_draft(&self.random, self.symmetry, is_starting);
        self.phase = Phase::Digging;
        if draft.step() {
            (self.random, self.solution) = (draft.random, draft.solution.grid);
            (self.given, self.added) = (draft.given, CellSet::EMPTY);
            self.spare = CellSet::ALL - draft.given;
            self.start_try();
        }
    }

    fn rate(&mut self, tutor: &mut Tutor) {
        let wanted = self.technique.rating();
        match tutor.step_with(TechniqueSet::RATED, 1) {
            Step::Solution(lesson) => {
                let hint = lesson.hint();
                if hint.technique() != self.technique && hint.rating() > wanted {
                    self.vary(Miss::TooHard);
                } else if let Some((cell, _)) = hint.placement() {
                    self.solved.insert(cell);
                }
            }
            Step::Pending => {
                if tutor.floor() > wanted {
                    self.vary(Miss::TooHard);
                }
            }
            Step::Done => match tutor.hardest() {
                Some(hardest) if hardest == self.technique => self.phase = Phase::Found,
                Some(_) => self.vary(Miss::TooEasy),
                None => self.vary(Miss::TooHard),
            },
        }
    }

    /// Chooses the next try, after one that missed.
    #[inline(never)]
    fn vary(&mut self, miss: Miss) {
        if miss == Miss::TooHard {
            self.given = self.given | self.added;
            // A clue that the tutor finds by itself would change nothing.
            self.spare = self.spare - self.solved;
        } else if self.added.is_empty() {
            self.spare = CellSet::EMPTY;
        }
        match self.random.cell(self.spare) {
            Some(cell) => {
                self.added = self.symmetry.orbit(cell);
                self.spare = self.spare - self.added;
                self.start_try();
            }
            None => self.phase = Phase::Starting,
        }
    }

    fn start_try(&mut self) {
        // Last cells alone solve only a grid that is nearly full.
        let is_crowded = (self.given | self.added).len() > MOST_CLUES && self.technique != LastCell;
        if self.tries == Self::TRIES {
            self.phase = Phase::OutOfTries;
        } else if is_crowded {
            self.phase = Phase::Starting;
        } else {
            (self.phase, self.tries) = (Phase::Loading, self.tries + 1);
        }
    }
}

/// One unit at a time, for a caller whose generator and tutor share their memory.
#[cfg(feature = "ui")]
impl Practice {
    /// Whether the next unit is one of [`dig`](Self::dig), and not of [`try_in`](Self::try_in).
    pub(crate) const fn is_digging(&self) -> bool {
        matches!(self.phase, Phase::Starting | Phase::Digging)
    }

    /// `Done` if there will be no puzzle.
    pub(crate) fn try_in(&mut self, tutor: &mut Tutor) -> Step<Puzzle> {
        match self.phase {
            Phase::Loading => self.load_into(tutor),
            Phase::Rating => self.rate(tutor),
            Phase::Found => return Step::Solution(self.puzzle()),
            _ => return Step::Done,
        }
        Step::Pending
    }
}

impl Default for Practice {
    fn default() -> Self {
        Self::new()
    }
}

crate::format::opaque!(Practice);

#[cfg(test)]
mod tests {
    use super::*;

    /// All the tries would take seconds.
    #[test]
    fn a_rare_technique_ends_after_the_last_try() {
        let (mut practice, technique) = (Practice::new(), HiddenQuad);
        practice.load(0, technique, Symmetry::None).unwrap();
        practice.tries = Practice::TRIES - 100;
        let outcome = practice.step(&mut Generator::new(), &mut Tutor::new(), u32::MAX);
        assert_eq!(outcome, Some(Err(PracticeError::TooRare { technique })));
        assert_eq!(practice.tries, Practice::TRIES);
    }
}
