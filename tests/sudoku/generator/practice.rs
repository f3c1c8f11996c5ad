//! Practice puzzles, checked by plain backtracking and by a tutor that has had no part in them.

use std::collections::HashSet;

use fastrand::Rng;
use oracles::sudoku as plain;
use pocketgrid::sudoku::Technique::{self, *};
use pocketgrid::sudoku::{
    Generator, Grade, Grid, Practice, PracticeError, Puzzle, Step, Symmetry, Tutor,
};

use super::SYMMETRIES;

#[derive(Default)]
struct Dealer {
    practice: Practice,
    generator: Generator,
    tutor: Tutor,
}

impl Dealer {
    fn step(&mut self, budget: u32) -> Option<Result<Puzzle, PracticeError>> {
        (self.practice).step(&mut self.generator, &mut self.tutor, budget)
    }

    fn deal(&mut self, seed: u64, technique: Technique, symmetry: Symmetry) -> Puzzle {
        self.practice.load(seed, technique, symmetry).unwrap();
        self.step(u32::MAX).unwrap().unwrap()
    }
}

fn hardest(puzzle: &Puzzle) -> Option<Technique> {
    let mut tutor = Tutor::new();
    tutor.load(puzzle);
    while !matches!(tutor.step(u32::MAX), Step::Done) {}
    tutor.hardest()
}

#[test]
fn each_puzzle_is_unique_and_has_the_technique_as_its_hardest() {
    #[rustfmt::skip]
    let techniques = [
        LastCell, HiddenSingleInBox, HiddenSingleInLine, NakedSingle, Pointing, NakedPair,
        HiddenPair, NakedTriple, XWing, Skyscraper, TwoStringKite, EmptyRectangle, XyWing, XyzWing,
        UniqueRectangle, WWing, XyChain, BivalueUniversalGrave,
    ];
    let (mut dealer, mut solutions) = (Dealer::default(), HashSet::new());
    for technique in techniques {
        for (seed, symmetry) in [0, 0, u64::MAX].into_iter().zip(SYMMETRIES.repeat(2)) {
            let puzzle = dealer.deal(seed, technique, symmetry);
            let givens = puzzle.givens().to_rows();
            assert_eq!(plain::count_solutions(&givens, 2), 1, "{puzzle}");
            assert!(plain::solves(&puzzle.solution().to_rows(), &givens));
            assert_eq!(hardest(&puzzle), Some(technique), "{puzzle}");
            assert!(puzzle.givens().filled().len() <= 36 || technique == LastCell);

            let is_mirrored =
                |(r, c): (usize, usize)| (givens[r][c] == 0) == (givens[8 - r][8 - c] == 0);
            let is_symmetric = plain::places().all(is_mirrored);
            assert_eq!(is_symmetric, symmetry == Symmetry::HalfTurn, "{puzzle}");
            assert!(solutions.insert(puzzle.solution()), "{puzzle}");
        }
    }
}

#[test]
fn consecutive_seeds_give_different_grids() {
    let mut dealer = Dealer::default();
    let deal = |seed| dealer.deal(seed, XyWing, Symmetry::HalfTurn).solution();
    assert_eq!((0..12).map(deal).collect::<HashSet<_>>().len(), 12);
}

#[test]
fn slicing_and_other_use_of_the_generator_and_the_tutor_change_nothing() {
    let mut rng = Rng::with_seed(1);
    let other = Puzzle::generate(1, Grade::Hard, Symmetry::None);
    let (mut dealer, mut rival) = (Dealer::default(), Practice::new());
    rival.load(9, Jellyfish, Symmetry::None).unwrap();
    dealer.tutor.limit(NakedSingle.into());
    for seed in 0..12 {
        let symmetry = SYMMETRIES[seed as usize % 2];
        dealer.practice.load(seed, Skyscraper, symmetry).unwrap();
        let outcome = loop {
            if let Some(outcome) = dealer.step(rng.u32(..40)) {
                break outcome;
            }
            let (generator, tutor) = (&mut dealer.generator, &mut dealer.tutor);
            match rng.u8(..100) {
                0 => generator.load(seed, Grade::Easy, Symmetry::None),
                1 => generator.search().load(&Grid::EMPTY),
                2 => _ = generator.step(50),
                3 => tutor.load(&other),
                4 => _ = rival.step(generator, tutor, 50),
                _ => {}
            }
        };
        let expected = Dealer::default().deal(seed, Skyscraper, symmetry);
        assert_eq!(outcome, Ok(expected));
        assert_eq!([0, 9].map(|budget| dealer.step(budget)), [Some(outcome); 2]);
    }
    assert_eq!(dealer.tutor.techniques(), NakedSingle.into());
}

#[test]
fn a_search_lent_in_the_middle_shows_none_of_the_work() {
    let mut dealer = Dealer::default();
    for units in 0..500 {
        dealer.practice.load(3, XWing, Symmetry::None).unwrap();
        assert_eq!(dealer.step(units), None);
        assert_eq!(dealer.generator.step(9), Step::Done);
        assert_eq!(dealer.generator.search().step(9), Step::Done);
    }
}

#[test]
fn a_technique_that_is_never_the_hardest_is_refused_at_once() {
    let mut dealer = Dealer::default();
    assert_eq!(dealer.step(9), Some(Err(PracticeError::NotLoaded)));
    for technique in [DirectClaiming, RemotePair, FinnedXWing, FinnedJellyfish] {
        dealer.deal(0, NakedSingle, Symmetry::None);
        let refusal = dealer.practice.load(0, technique, Symmetry::None);
        let error = refusal.unwrap_err();
        let sentence = format!("{technique} is never the hardest step of a puzzle");
        assert_eq!(error.to_string(), sentence);
        assert_eq!(dealer.step(0), Some(Err(error)));
    }
}
