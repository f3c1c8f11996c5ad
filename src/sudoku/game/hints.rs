//! Hints for a game in progress, where the player may have gone wrong.

use super::{Advice, Game};
use crate::sudoku::logic::{Candidates, Hint, Marks, Mistake, Phase, Position, Seeker, Tutor};
use crate::sudoku::values::{Cell, Digit, Error};

impl Game {
    /// A mistake, if the player has made one, and otherwise the simplest next step. `None` once
    /// the game is won.
    ///
    /// Logic starts from the player's marks; a cell without marks has all its legal digits.
    ///
    /// ```
    /// # use pocketgrid::sudoku::{Advice, Cell, Digit, Game, Grid, Puzzle};
    /// # let grid: Grid = "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1
    /// #                   7...2...6 .6....28. ...419..5 ....8..79".parse()?;
    /// # let mut game = Game::new(&Puzzle::new(&grid)?);
    /// assert!(matches!(game.hint(), Some(Advice::Deduction(_))));
    ///
    /// game.set_digit(Cell::new(0, 2).unwrap(), Some(Digit::One))?;
    /// assert_eq!(game.hint().unwrap().to_string(), "the 1 in r1c3 is wrong");
    /// # Ok::<(), pocketgrid::sudoku::Error>(())
    /// ```
    #[must_use]
    pub fn hint(&self) -> Option<Advice> {
        self.hint_with(Marks::Complete)
    }

    /// [`hint`](Self::hint), for a player whose marks mean this.
    ///
    /// With [`Marks::Partial`], the hint is the first step that enters a digit or erases a mark.
    /// Steps before it that would change nothing on the screen are taken in silence;
    /// [`hint_candidates`](Self::hint_candidates) shows where they lead.
    #[must_use]
    pub fn hint_with(&self, marks: Marks) -> Option<Advice> {
        let mut advice = None;
        self.advise(marks, &mut advice);
        advice
    }

    /// The candidates that the deduction of [`hint_with`](Self::hint_with) rests on, to draw with it.
    #[must_use]
    pub fn hint_candidates(&self, marks: Marks) -> Candidates {
        let mut seeker = const { Seeker::new() };
        _ = self.seek(marks, &mut seeker, &mut Hint::new());
        *seeker.candidates()
    }

    /// Carries out the [`hint`](Self::hint), and returns it.
    ///
    /// Each one mends a mistake, enters a right digit or erases a false mark, so taking one after
    /// another always wins the game.
    pub fn take_hint(&mut self) -> Option<Advice> {
        self.take_hint_with(Marks::Complete)
    }

    /// The same for [`hint_with`](Self::hint_with). With [`Marks::Partial`] it never adds a mark.
    pub fn take_hint_with(&mut self, marks: Marks) -> Option<Advice> {
        let mut advice = None;
        self.advise(marks, &mut advice);
        match *advice.as_ref()? {
            Advice::Deduction(ref hint) => self.apply(hint),
            Advice::Reveal { cell, .. } => self.reveal(cell),
            Advice::WrongDigit { .. } | Advice::ErasedMark { .. } => _ = self.mend(marks),
        }
        advice
    }

    /// Carries out a hint that was found earlier, such as a [`Lesson`](crate::sudoku::Lesson)'s,
    /// under the [`Marks`] that it was found with.
    ///
    /// With [`Marks::Complete`], a cell without marks that loses a candidate is given marks for
    /// its others. With [`Marks::Partial`], no mark is added.
    ///
    /// # Errors
    /// [`Error::ForeignHint`] if the hint goes against this game's solution, or the game now has a
    /// [`mistake`](Self::mistake). Nothing changes then.
    pub fn follow(&mut self, hint: &Hint) -> Result<(), Error> {
        let mistake = self.mistake(hint.marks).map(|mistake| mistake.cell());
        if let Some(cell) = self.refute(hint).or(mistake) {
            return Err(Error::ForeignHint { cell });
        }
        self.apply(hint);
        Ok(())
    }

    // These are kept out of line, so that their locals do not lie under the techniques' stack.

    /// Writes the advice in place, since it is too large to copy about.
    #[inline(never)]
    fn advise(&self, marks: Marks, advice: &mut Option<Advice>) {
        // A constant is built in place; a call would leave a copy on the stack.
        let mut seeker = const { Seeker::new() };
        if let Advice::Deduction(hint) = advice.insert(const { Advice::Deduction(Hint::new()) }) {
            match self.seek(marks, &mut seeker, hint) {
                Err(mistake) => *advice = Some(mistake.into()),
                // Only a save that was made up can have several solutions, and so mislead logic.
                Ok(Phase::Showing) if self.refute(hint).is_none() => {}
                Ok(_) => self.give_away(seeker.candidates(), advice),
            }
        }
    }

    /// Goes on until `hint` is the first step that shows, or there is none.
    #[inline(always)]
    fn seek(&self, marks: Marks, seeker: &mut Seeker, hint: &mut Hint) -> Result<Phase, Mistake> {
        loop {
            match seeker.phase() {
                Phase::Looking => seeker.look_plainly(hint),
                Phase::Unloaded | Phase::Turning | Phase::Found => {
                    self.consult(marks, seeker, hint)?
                }
                end => return Ok(end),
            }
        }
    }

    #[inline(never)]
    fn consult(&self, marks: Marks, seeker: &mut Seeker, hint: &mut Hint) -> Result<(), Mistake> {
        let mut position = Position::NONE;
        self.write_position(marks, &mut position);
        if seeker.phase() != Phase::Unloaded {
            seeker.consult(&mut position, hint);
            return Ok(());
        }
        seeker.start(&position);
        position
            .mistake(&self.puzzle.solution())
            .map_or(Ok(()), Err)
    }

    #[inline(never)]
    fn give_away(&self, board: &Candidates, advice: &mut Option<Advice>) {
        let answer = board.tightest().and_then(|cell| self.answer(cell));
        *advice = answer.map(|(cell, digit)| Advice::Reveal { cell, digit });
    }

    /// A cell in which `hint` goes against the solution.
    #[inline(never)]
    fn refute(&self, hint: &Hint) -> Option<Cell> {
        let is_answer = |&(cell, digit): &(Cell, Digit)| self.answer(cell) == Some((cell, digit));
        let wrong = hint.placement().filter(|placed| !is_answer(placed));
        Some(wrong.or_else(|| hint.removals().find(is_answer))?.0)
    }

    #[inline(never)]
    fn apply(&mut self, hint: &Hint) {
        if let Some((cell, digit)) = hint.placement() {
            return self.grid.set(cell, Some(digit));
        }
        let legal = Candidates::new(&self.grid);
        for (cell, digit) in hint.removals() {
            // A removal can only be remembered among marks.
            let is_bare = legal.blank().contains(cell) && self.marks(cell).is_empty();
            if is_bare && hint.marks == Marks::Complete {
                self.write_marks(cell, legal.get(cell));
            }
            self.marks[digit.index()].remove(cell);
        }
    }

    /// Never `None`: a solution has no blank.
    fn answer(&self, cell: Cell) -> Option<(Cell, Digit)> {
        Some((cell, self.puzzle.solution().get(cell)?))
    }
}

impl Tutor {
    /// [`load_position`](Self::load_position), for the [`position`](Game::position) of a game.
    /// [`Game::follow`] carries out its lessons.
    ///
    /// # Errors
    /// The player's mistake, as [`Game::hint_with`] gives it. The tutor is then as it was.
    #[expect(clippy::result_large_err, reason = "there is no heap to box it in")]
    pub fn load_game(&mut self, game: &Game, marks: Marks) -> Result<(), Advice> {
        Ok(self.load_position(&game.puzzle, &game.position(marks))?)
    }
}
