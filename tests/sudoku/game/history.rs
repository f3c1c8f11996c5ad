//! Undo and redo, against a plain list of whole games.

use fastrand::Rng;
use pocketgrid::sudoku::{Cell, Digit, DigitSet, Error, Game, History};

use super::model::random_game;
use super::{at, example};

struct Model {
    room: usize,
    games: Vec<Game>,
    now: usize,
}

impl Model {
    fn new(room: usize, game: Game) -> Self {
        let games = vec![game];
        Self {
            room,
            games,
            now: 0,
        }
    }

    fn changed_cells(&self) -> usize {
        let held = |game: &Game, cell| (game.grid().get(cell), game.marks(cell));
        let changed = |pair: &[Game]| {
            let differs = |&cell: &Cell| held(&pair[0], cell) != held(&pair[1], cell);
            Cell::all().filter(differs).count()
        };
        self.games.windows(2).map(changed).sum()
    }

    fn play(&mut self, before: Game, after: Game) {
        if before == after {
            return;
        }
        if before != self.games[self.now] {
            *self = Self::new(self.room, before);
        }
        self.games.truncate(self.now + 1);
        self.games.push(after);
        while self.changed_cells() > self.room {
            self.games.remove(0);
        }
        self.now = self.games.len() - 1;
    }

    fn go_to(&mut self, index: Option<usize>, game: &mut Game) -> bool {
        match index {
            Some(index) if index < self.games.len() && self.games[self.now] == *game => {
                (self.now, *game) = (index, self.games[index]);
                true
            }
            _ => false,
        }
    }
}

/// Changes no cell, one, a few or dozens. Most digits are right, so that mistakes have a start.
fn random_move(game: &mut Game, rng: &mut Rng) {
    for _ in 0..[1, 1, 1, 2, 5][rng.usize(..5)] {
        let cell = Cell::from_index(rng.usize(..81)).unwrap();
        match rng.u8(..30) {
            0 => game.fill_marks(),
            1..3 => drop(game.set_digit(cell, Digit::new(rng.u8(1..=9)))),
            3 => game.wrong().iter().for_each(|cell| game.reveal(cell)),
            4..12 => drop(game.set_digit(cell, None)),
            12..20 => game.reveal(cell),
            _ => drop(game.set_marks(cell, DigitSet::from_bits(rng.u16(..512)).unwrap())),
        }
    }
}

/// Returns how often an undo, a redo and a return to before the mistakes succeeded.
fn compare_with_model<const N: usize>(rng: &mut Rng) -> [usize; 3] {
    let mut game = random_game(0, rng);
    let (mut history, mut model) = (History::<N>::new(), Model::new(N, game));
    let mut successes = [0; 3];
    for _ in 0..3000 {
        let mut expected = game;
        match rng.u8(..100) {
            0 => random_move(&mut game, rng),
            1..5 => {
                let mut slot = vec![0xff; History::<N>::SAVE_SIZE];
                let length = history.save(&game, &mut slot).unwrap().len();
                if model.games[model.now] != game {
                    model = Model::new(N, game);
                }
                assert_eq!(length, 21 + 3 * model.changed_cells());
                history = History::new();
                history.restore(&game, &slot).unwrap();
            }
            5..55 => {
                history.play(&mut game, |game| random_move(game, rng));
                model.play(expected, game);
            }
            roll => {
                let clean = model.games[..model.now]
                    .iter()
                    .rposition(|game| game.wrong().is_empty());
                let clean = clean.filter(|_| !game.wrong().is_empty());
                let (can_undo, can_redo) = (history.can_undo(&game), history.can_redo(&game));
                let (kind, target, went) = match roll {
                    ..75 => (0, model.now.checked_sub(1), history.undo(&mut game)),
                    75..92 => (1, Some(model.now + 1), history.redo(&mut game)),
                    _ => (2, clean, history.undo_mistakes(&mut game)),
                };
                assert_eq!(went, model.go_to(target, &mut expected));
                assert_eq!(went, [can_undo, can_redo, went][kind]);
                assert_eq!(game, expected);
                successes[kind] += usize::from(went);
            }
        }
    }
    successes
}

#[test]
fn a_history_of_any_size_behaves_as_the_model() {
    let rng = &mut Rng::with_seed(5);
    assert_eq!(compare_with_model::<0>(rng), [0; 3]);
    let runs = [
        compare_with_model::<1>(rng),
        compare_with_model::<2>(rng),
        compare_with_model::<7>(rng),
        compare_with_model::<64>(rng),
        compare_with_model::<256>(rng),
    ];
    for kind in 0..3 {
        assert!(
            runs.iter().map(|run| run[kind]).sum::<usize>() > 100,
            "{runs:?}"
        );
    }
}

#[test]
fn play_returns_what_the_move_returns() {
    let (mut game, mut history) = (example(), History::<256>::new());
    let refused = history.play(&mut game, |game| game.set_digit(at(1, 1), None));
    assert!(matches!(refused, Err(Error::Given { .. })));
    assert!(!history.can_undo(&game));

    let hint = game.hint();
    assert_eq!(history.play(&mut game, Game::take_hint), hint);
    let () = history.play(&mut game, Game::fill_marks);
    let half_done = history.play(&mut game, |game| {
        game.set_digit(at(1, 3), Some(Digit::One))?;
        game.set_digit(at(1, 1), None)
    });
    assert!(half_done.is_err());
    assert_eq!(
        [(); 4].map(|()| history.undo(&mut game)),
        [true, true, true, false]
    );
    assert_eq!(game, example());
}

#[test]
fn another_game_has_no_moves_and_loses_the_first_none() {
    let (mut game, mut history) = (example(), History::<256>::new());
    history.play(&mut game, Game::fill_marks);
    let start = random_game(20, &mut Rng::with_seed(2));
    let mut other = start;
    assert!(!history.undo(&mut other) && !history.undo_mistakes(&mut other));
    assert_eq!(other, start);
    assert!(history.undo(&mut game));
    assert!(!history.redo(&mut other));

    history.play(&mut other, Game::fill_marks);
    assert!(history.undo(&mut other) && !history.undo(&mut other));
    assert_eq!(other, start);
}

#[test]
fn a_restart_can_be_undone_but_another_puzzle_cannot() {
    let (mut game, mut history) = (example(), History::<64>::new());
    history.play(&mut game, Game::fill_marks);
    let marked = game;
    history.play(&mut game, |game| *game = Game::new(&game.puzzle()));
    assert!(history.undo(&mut game));
    assert_eq!(game, marked);

    let other = random_game(0, &mut Rng::with_seed(2));
    history.play(&mut game, |game| *game = other);
    assert!(!history.undo(&mut game) && !history.redo(&mut game));
    assert_eq!(game, other);
}

#[test]
fn clearing_forgets_both_ways() {
    let (mut game, mut history) = (example(), History::<8>::default());
    history.play(&mut game, Game::take_hint);
    history.play(&mut game, Game::take_hint);
    assert!(history.undo(&mut game));
    history.clear();
    assert!(!history.can_undo(&game) && !history.can_redo(&game));
}

#[test]
fn a_changed_cell_takes_three_bytes() {
    assert_eq!(size_of::<History<256>>() - size_of::<History<0>>(), 3 * 256);
    assert!(size_of::<History<0>>() <= 4 * size_of::<usize>());
}
