use super::chance::Chance;
use super::{Error, Landing, MAX_SIZE, Step, Walk};

/// A knight on its starting square, on a square board.
///
/// ```
/// use pocketgrid::knight::Knight;
///
/// let knight = Knight::new(8, 0, 1)?;
/// assert_eq!((knight.size(), knight.row(), knight.column()), (8, 0, 1));
/// assert_eq!(knight.survival(1), 3.0 / 8.0);
/// # Ok::<(), pocketgrid::knight::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Knight {
    size: u8,
    row: u8,
    column: u8,
}

impl Knight {
    /// What unloaded storage holds. It is never handed out.
    pub(super) const NOWHERE: Self = Self {
        size: 0,
        row: 0,
        column: 0,
    };

    /// A knight on a `size`×`size` board. Rows and columns count from 0.
    ///
    /// # Errors
    /// [`Error::Size`] unless `size` is 1 to [`MAX_SIZE`], and [`Error::OffBoard`].
    pub const fn new(size: u8, row: u8, column: u8) -> Result<Self, Error> {
        if size == 0 || size > MAX_SIZE {
            Err(Error::Size { found: size })
        } else if row >= size || column >= size {
            Err(Error::OffBoard { row, column, size })
        } else {
            Ok(Self { size, row, column })
        }
    }

    /// How many squares the board has along a side.
    #[must_use]
    pub const fn size(&self) -> u8 {
        self.size
    }

    /// The row that it starts in.
    #[must_use]
    pub const fn row(&self) -> u8 {
        self.row
    }

    /// The column that it starts in.
    #[must_use]
    pub const fn column(&self) -> u8 {
        self.column
    }

    /// The chance that it is still on the board after `moves`: never outside `0.0..=1.0`, and
    /// within a relative 10⁻¹² for as long as it is a normal `f64`.
    ///
    /// Blocks, and takes up to 4 KiB of stack; a [`Walk`] does neither.
    ///
    /// ```
    /// let knight = pocketgrid::knight::Knight::new(3, 0, 0)?;
    /// assert_eq!(knight.survival(2), 0.0625);
    /// # Ok::<(), pocketgrid::knight::Error>(())
    /// ```
    #[must_use]
    pub fn survival(&self, moves: u16) -> f64 {
        self.walk(moves).to_f64()
    }

    /// The natural logarithm of [`survival`](Self::survival), within 10⁻⁹ even where that is too
    /// small for an `f64`. It is −∞ only if the knight cannot stay on the board.
    ///
    /// Blocks, and takes up to 4 KiB of stack; a [`Walk`] does neither.
    ///
    /// ```
    /// let knight = pocketgrid::knight::Knight::new(8, 0, 0)?;
    /// assert_eq!(knight.survival(5000), 0.0);
    /// assert!((knight.ln_survival(5000) + 1430.727_669_703_34).abs() < 1e-9);
    /// # Ok::<(), pocketgrid::knight::Error>(())
    /// ```
    #[must_use]
    pub fn ln_survival(&self, moves: u16) -> f64 {
        self.walk(moves).ln()
    }

    /// The chance that it stands on a square after `moves`, as [`Landing::chance`] gives it.
    ///
    /// Blocks, and takes up to 4.5 KiB of stack. A [`Landing`] does neither, and gives every square
    /// for the same work.
    ///
    /// ```
    /// let knight = pocketgrid::knight::Knight::new(3, 0, 0)?;
    /// assert_eq!(knight.landing_chance(2, 0, 2)?, 0.015625);
    /// # Ok::<(), pocketgrid::knight::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::OffBoard`], before any work is done.
    pub fn landing_chance(&self, moves: u16, row: u8, column: u8) -> Result<f64, Error> {
        let target = Self::new(self.size, row, column)?;
        let mut landing = Landing::new();
        landing.load(self, moves);
        while landing.step(u32::MAX) == Step::Pending {}
        Ok(landing.chance_at(target).to_f64())
    }

    fn walk(self, moves: u16) -> Chance {
        let mut walk = Walk::new();
        walk.load(&self, moves);
        while walk.step(u32::MAX) == Step::Pending {}
        walk.chance()
    }

    /// Its mirror image in the top left quarter of the board, on or above the diagonal.
    pub(super) fn folded(self) -> Self {
        let inset = |line: u8| line.min(self.size - 1 - line);
        let (down, across) = (inset(self.row), inset(self.column));
        Self {
            row: down.min(across),
            column: down.max(across),
            ..self
        }
    }

    /// The colour, 0 or 1, of the squares that it can stand on after `moves`: each move changes it.
    /// A square's colour is `(row + column) % 2`.
    pub(super) fn colour_after(self, moves: u16) -> usize {
        (usize::from(self.row + self.column) + usize::from(moves)) % 2
    }
}
