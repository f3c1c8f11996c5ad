//! Hints for a game in progress, where the player may have gone wrong.

use super::{Advice, Game, Marks};
use crate::sudoku::logic::{CandidateSet, Candidates, Hint, Seeker, Tutor};
use crate::sudoku::values::{Cell, CellSet, Digit, Error};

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
    /// [`hint_candidates`](Self::hint_candidates) shows where they lead, and a [`Tutor`] shows each.
    #[must_use]
    pub fn hint_with(&self, marks: Marks) -> Option<Advice> {
        let mut advice = self.mistake(marks);
        if advice.is_none() {
            self.deduce(marks, &mut advice);
        }
        advice
    }

    /// The candidates that the deduction of [`hint_with`](Self::hint_with) rests on, to draw with it.
    #[must_use]
    pub fn hint_candidates(&self, marks: Marks) -> Candidates {
        let mut board = Candidates::NONE;
        self.seek(marks, &mut Seeker::new(), &mut board);
        board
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
        let mut advice = self.mistake(marks);
        if advice.is_none() {
            self.deduce(marks, &mut advice);
        }
        match *advice.as_ref()? {
            Advice::WrongDigit { cell, .. } => self.grid.set(cell, None),
            Advice::ErasedMark { cell, digit } => self.marks[digit.index()].insert(cell),
            Advice::Deduction(ref hint) => self.apply(hint, marks),
            Advice::Reveal { cell, digit } => self.grid.set(cell, Some(digit)),
        }
        advice
    }

    /// Carries out a hint that was found earlier, such as a [`Lesson`](crate::sudoku::Lesson)'s.
    /// A cell without marks that loses a candidate is given marks for its others.
    ///
    /// # Errors
    /// [`Error::ForeignHint`] if it goes against this game's solution, and nothing changes.
    pub fn follow(&mut self, hint: &Hint) -> Result<(), Error> {
        self.check(hint)?;
        self.apply(hint, Marks::Complete);
        Ok(())
    }

    // These are kept out of line, so that their locals do not lie under the techniques' stack.

    /// Writes the next step, or else a digit of the solution. It is too large to copy about.
    #[inline(never)]
    fn deduce(&self, marks: Marks, advice: &mut Option<Advice>) {
        // A constant is built in place; a call would leave a copy on the stack.
        let mut seeker = const { Seeker::new() };
        let mut board = Candidates::NONE;
        let found = self.seek(marks, &mut seeker, &mut board);
        self.advise(found.and(Some(&seeker)), &board, advice);
    }

    #[inline(never)]
    fn advise(&self, seeker: Option<&Seeker>, board: &Candidates, advice: &mut Option<Advice>) {
        if let Some(seeker) = seeker
            && let Advice::Deduction(hint) = advice.insert(Advice::Deduction(Hint::new()))
        {
            seeker.present(board, hint);
            if self.check(hint).is_ok() {
                return;
            }
        }
        let fewest = board
            .blank()
            .iter()
            .min_by_key(|&cell| board.get(cell).len());
        let answer = fewest.and_then(|cell| self.answer(cell));
        *advice = answer.map(|(cell, digit)| Advice::Reveal { cell, digit });
    }

    #[inline(never)]
    fn mistake(&self, marks: Marks) -> Option<Advice> {
        if let Some(cell) = self.wrong().iter().next() {
            let digit = self.grid.get(cell)?;
            return Some(Advice::WrongDigit { cell, digit });
        }
        let trusted = self.trusted(marks).iter();
        let mut answers = trusted.filter_map(|cell| self.answer(cell));
        let (cell, digit) = answers.find(|&(cell, digit)| !self.is_marked(cell, digit))?;
        Some(Advice::ErasedMark { cell, digit })
    }

    #[inline(never)]
    fn load_candidates(&self, marks: Marks, candidates: &mut Candidates) {
        candidates.load(&self.grid);
        let trusted = self.trusted(marks);
        for (places, &marked) in candidates.places.0.iter_mut().zip(&self.marks) {
            *places = *places - (trusted - marked);
        }
    }

    /// Only a save that was made up can have several solutions, and so mislead logic.
    #[inline(never)]
    fn check(&self, hint: &Hint) -> Result<(), Error> {
        let is_answer = |&(cell, digit): &(Cell, Digit)| self.answer(cell) == Some((cell, digit));
        let wrong = hint.placement().filter(|placed| !is_answer(placed));
        match wrong.or_else(|| hint.removals().find(is_answer)) {
            Some((cell, _)) => Err(Error::ForeignHint { cell }),
            None => Ok(()),
        }
    }

    #[inline(never)]
    fn apply(&mut self, hint: &Hint, marks: Marks) {
        if let Some((cell, digit)) = hint.placement() {
            return self.grid.set(cell, Some(digit));
        }
        let legal = Candidates::new(&self.grid);
        for (cell, digit) in hint.removals() {
            // A removal can only be remembered among marks.
            let is_bare = legal.blank().contains(cell) && self.marks(cell).is_empty();
            if is_bare && marks == Marks::Complete {
                self.write_marks(cell, legal.get(cell));
            }
            self.marks[digit.index()].remove(cell);
        }
    }

    /// Finds the first step that changes the game.
    fn seek(&self, marks: Marks, seeker: &mut Seeker, board: &mut Candidates) -> Option<()> {
        self.load_candidates(marks, board);
        seeker.seek(board, (marks == Marks::Partial).then_some(&self.marks))
    }

    fn is_marked(&self, cell: Cell, digit: Digit) -> bool {
        self.marks[digit.index()].contains(cell)
    }

    /// The cells whose marks are all of their candidates.
    fn trusted(&self, marks: Marks) -> CellSet {
        match marks {
            Marks::Complete => self.marked_blanks(),
            Marks::Partial => CellSet::EMPTY,
        }
    }

    fn marked_blanks(&self) -> CellSet {
        CandidateSet(self.marks).cells() - self.grid.filled()
    }

    /// Never `None`: a solution has no blank.
    fn answer(&self, cell: Cell) -> Option<(Cell, Digit)> {
        Some((cell, self.puzzle.solution().get(cell)?))
    }
}

impl Tutor {
    /// Starts from a game in progress, and forgets any earlier puzzle. [`Game::follow`] carries out
    /// its lessons. The rating is then that of the rest of the solve.
    ///
    /// With [`Marks::Partial`], it gives no lesson for a step that the marks show already: one that
    /// removes only candidates which marked cells lack.
    ///
    /// # Errors
    /// The player's mistake, as [`Game::hint_with`] gives it. The tutor is then as it was.
    #[expect(clippy::result_large_err, reason = "there is no heap to box it in")]
    pub fn load_game(&mut self, game: &Game, marks: Marks) -> Result<(), Advice> {
        if let Some(mistake) = game.mistake(marks) {
            return Err(mistake);
        }
        game.load_candidates(marks, &mut self.candidates);
        let marked = game.marked_blanks();
        for (struck_out, &kept) in self.struck_out.0.iter_mut().zip(&game.marks) {
            *struck_out = marked - kept;
        }
        self.restart();
        Ok(())
    }
}
