//! The tutor's lessons on a fixed list of puzzles, worked out once for all the tests.

use std::sync::LazyLock;

use fastrand::Rng;
use pocketgrid::sudoku::{Game, Hint, Marks, Puzzle, Rating, Step, Technique, TechniqueSet, Tutor};

use super::board::Board;
use super::checker::Claim;
use super::one_digit;
use oracles::sudoku as plain;

/// A lesson that outlives its tutor.
#[derive(Debug, PartialEq)]
pub(crate) struct Taught {
    pub(crate) board: Board,
    pub(crate) hint: Hint,
    pub(crate) claim: Claim,
    pub(crate) words: String,
}

/// All that a tutor says about one puzzle.
#[derive(Debug, PartialEq)]
pub(crate) struct Course {
    pub(crate) game: Game,
    pub(crate) steps: Vec<Taught>,
    pub(crate) rating: Option<Rating>,
    pub(crate) hardest: Option<Technique>,
}

/// From the lowest rating to the highest.
pub(crate) fn puzzles() -> impl Iterator<Item = Puzzle> {
    let lines = include_str!("puzzles.txt").lines();
    let lines = lines.filter(|line| !line.starts_with('#'));
    lines.map(|line| Puzzle::new(&line.parse().unwrap()).unwrap())
}

pub(crate) fn random_puzzle(rng: &mut Rng) -> Puzzle {
    Puzzle::new(&plain::grid(&plain::random_puzzle(rng))).unwrap()
}

pub(crate) static COURSES: LazyLock<Vec<Course>> = LazyLock::new(|| {
    let course = |puzzle| Course::take(&puzzle, &mut Tutor::new(), || u32::MAX);
    puzzles().map(course).collect()
});

/// The game before each step of the courses.
pub(crate) fn games() -> impl Iterator<Item = (Game, &'static Taught)> {
    COURSES.iter().flat_map(|course| {
        course.steps.iter().scan(course.game, |game, step| {
            let before = *game;
            game.follow(&step.hint).unwrap();
            Some((before, step))
        })
    })
}

/// The lessons of the courses, and those that a rated solve hardly ever or never takes.
pub(crate) fn lessons() -> impl Iterator<Item = &'static Taught> {
    static RARE: LazyLock<Vec<Taught>> = LazyLock::new(|| {
        use Technique::*;
        let drawn = [one_digit::CYCLE, one_digit::CHAIN]
            .map(|board| Taught::first(&one_digit::game(board)));
        let unrated = [RemotePair, FinnedXWing, FinnedSwordfish, FinnedJellyfish].into_iter();
        let found = |technique: Technique| {
            games().filter_map(move |(game, _)| Taught::among(technique.into(), &game))
        };
        unrated
            .flat_map(|technique| found(technique).take(3))
            .chain(drawn)
            .collect()
    });
    COURSES
        .iter()
        .flat_map(|course| &course.steps)
        .chain(&*RARE)
}

impl Taught {
    pub(crate) fn first(game: &Game) -> Self {
        Self::among(TechniqueSet::RATED, game).unwrap()
    }

    /// The first lesson of a tutor that knows only these `techniques`.
    pub(crate) fn among(techniques: TechniqueSet, game: &Game) -> Option<Self> {
        let mut tutor = Tutor::new();
        tutor.limit(techniques);
        tutor.load_game(game, Marks::Complete).unwrap();
        Self::next(&mut tutor, || u32::MAX)
    }

    /// The next lesson, in slices of `budget`.
    pub(crate) fn next(tutor: &mut Tutor, mut budget: impl FnMut() -> u32) -> Option<Self> {
        loop {
            match tutor.step(budget()) {
                Step::Pending => {}
                Step::Done => return None,
                Step::Solution(lesson) => {
                    return Some(Self {
                        board: Board::new(lesson.candidates()),
                        hint: lesson.hint().clone(),
                        claim: Claim::of_lesson(lesson),
                        words: lesson.to_string(),
                    });
                }
            }
        }
    }
}

impl Course {
    pub(crate) fn take(
        puzzle: &Puzzle,
        tutor: &mut Tutor,
        mut budget: impl FnMut() -> u32,
    ) -> Self {
        tutor.load(puzzle);
        Self {
            game: Game::new(puzzle),
            steps: std::iter::from_fn(|| Taught::next(tutor, &mut budget)).collect(),
            rating: tutor.rating(),
            hardest: tutor.hardest(),
        }
    }
}
