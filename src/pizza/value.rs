use core::fmt::{self, Write};

use super::{Counter, Cuttings, Error, MAX_SIZE, SIDE, width};

/// A grid of up to 50×50 cells, each with or without an apple.
///
/// As text, `A` or `a` is an apple and `.` is none. Rows are joined by `/` or line breaks; blank
/// lines and the spaces around a row are ignored.
///
/// ```
/// use pocketgrid::pizza::Pizza;
///
/// let pizza: Pizza = "A../AAA/...".parse()?;
/// assert_eq!((pizza.rows(), pizza.columns()), (3, 3));
/// assert!(pizza.has_apple(1, 2));
/// assert_eq!(pizza.to_string(), "A../AAA/...");
/// # Ok::<(), pocketgrid::pizza::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pizza {
    /// Bit `c` of mask `r` is the cell in row `r` and column `c`. Bits off the pizza are 0.
    pub(super) masks: [u64; SIDE],
    pub(super) rows: u8,
    pub(super) columns: u8,
}

impl Pizza {
    /// Where building starts, and what unloaded storage holds. It is never handed out.
    pub(super) const NOTHING: Self = Self {
        masks: [0; SIDE],
        rows: 0,
        columns: 0,
    };

    /// A pizza from one mask a row, top row first, in which bit `c` is an apple in column `c`.
    ///
    /// ```
    /// use pocketgrid::pizza::Pizza;
    ///
    /// const PIZZA: Pizza = match Pizza::from_rows(&[0b001, 0b111, 0b000], 3) {
    ///     Ok(pizza) => pizza,
    ///     Err(_) => panic!("not a pizza"),
    /// };
    /// assert_eq!(PIZZA.to_string(), "A../AAA/...");
    /// ```
    ///
    /// # Errors
    /// If there are not 1 to [`MAX_SIZE`] rows and columns, or a bit is set past the last column.
    pub const fn from_rows(rows: &[u64], columns: u8) -> Result<Self, Error> {
        if rows.is_empty() || columns == 0 {
            return Err(Error::Empty);
        }
        if rows.len() > SIDE {
            return Err(Error::TooManyRows);
        }
        if columns > MAX_SIZE {
            return Err(Error::TooManyColumns { row: 0 });
        }
        let mut pizza = Self::NOTHING;
        let (mut rows, mut masks): (_, &mut [u64]) = (rows, &mut pizza.masks);
        while let ([apples, lower @ ..], [mask, unset @ ..]) = (rows, masks) {
            if width(*apples) > columns {
                let row = pizza.rows;
                return Err(Error::AppleOutside { row, columns });
            }
            *mask = *apples;
            pizza.rows += 1;
            (rows, masks) = (lower, unset);
        }
        pizza.columns = columns;
        Ok(pizza)
    }

    /// How many rows it has.
    #[must_use]
    pub const fn rows(&self) -> u8 {
        self.rows
    }

    /// How many columns it has.
    #[must_use]
    pub const fn columns(&self) -> u8 {
        self.columns
    }

    /// Whether a cell, counted from 0, has an apple. A cell off the pizza has none.
    #[must_use]
    pub const fn has_apple(&self, row: u8, column: u8) -> bool {
        match self.masks.split_at_checked(row as usize) {
            Some((_, [mask, ..])) => column < MAX_SIZE && *mask >> column & 1 == 1,
            _ => false,
        }
    }

    /// The number of ways to cut it into `pieces` with an apple each, modulo
    /// [`MODULUS`](super::MODULUS).
    ///
    /// Takes up to 4 KiB of stack; a [`Counter`] keeps that elsewhere. The time depends on the
    /// number of cells, not on `pieces`.
    ///
    /// ```
    /// let pizza: pocketgrid::pizza::Pizza = "A../AAA/...".parse()?;
    /// assert_eq!(pizza.ways(3)?, 3);
    /// # Ok::<(), pocketgrid::pizza::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Pieces`] unless `pieces` is 1 to [`MAX_PIECES`](super::MAX_PIECES).
    pub fn ways(&self, pieces: u8) -> Result<u32, Error> {
        Counter::new().ways(self, pieces)
    }

    /// The same count as [`ways`](Self::ways), in the same time and stack, but not reduced.
    ///
    /// ```
    /// let all_apples = pocketgrid::pizza::Pizza::from_rows(&[(1 << 50) - 1; 50], 50)?;
    /// assert_eq!(all_apples.ways_exact(10)?, 152_772_185_084_008);
    /// # Ok::<(), pocketgrid::pizza::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`ways`](Self::ways).
    pub fn ways_exact(&self, pieces: u8) -> Result<u64, Error> {
        Counter::new().ways_exact(self, pieces)
    }

    /// The plans that [`ways_exact`](Self::ways_exact) counts, one by one.
    ///
    /// Takes up to 4 KiB of stack; [`Cuttings::load`] works in place.
    ///
    /// ```
    /// let pizza: pocketgrid::pizza::Pizza = "A../AAA/...".parse()?;
    /// let plans: Vec<_> = pizza.cuttings(3)?.map(|plan| plan.to_string()).collect();
    /// assert_eq!(plans, ["h1 v1", "h1 v2", "v1 v2"]);
    /// # Ok::<(), pocketgrid::pizza::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`ways`](Self::ways).
    pub fn cuttings(&self, pieces: u8) -> Result<Cuttings, Error> {
        let mut cuttings = Cuttings::new();
        cuttings.load(self, pieces)?;
        Ok(cuttings)
    }

    /// The masks of its rows, from the top.
    pub(super) fn masks(&self) -> &[u64] {
        self.masks.get(..self.rows.into()).unwrap_or_default()
    }
}

impl fmt::Display for Pizza {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.rows {
            if row > 0 {
                f.write_char('/')?;
            }
            for column in 0..self.columns {
                let apple = self.has_apple(row, column);
                f.write_char(if apple { 'A' } else { '.' })?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Pizza {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Pizza({self})")
    }
}

crate::format::log_as_display!(Pizza);
