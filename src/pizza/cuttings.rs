//! The plans themselves, by a depth-first walk that knows beforehand which cuts lead to one.

use core::iter::FusedIterator;

use heapless::Vec;

use super::{Cut, Error, MAX_CUTS, Pizza, Plan, SIDE, apple_columns, check_pieces, width};

/// Every [`Plan`] for a pizza, once, in the dictionary order of [`Plan::cuts`]: `h1 h2`, `h1 v1`,
/// `h2 v1`, `v1 h1`. No `next` walks a dead end, so each is quick however few plans there are.
///
/// [`Pizza::cuttings`] makes one. For a small stack, keep one elsewhere and load it in place: it is
/// all zeros when new, so that a `static` one costs no flash.
///
/// ```
/// use pocketgrid::pizza::Cuttings;
///
/// let mut cuttings = Cuttings::new();
/// cuttings.load(&"AA/.A".parse()?, 2)?;
/// assert_eq!(cuttings.next().unwrap().to_string(), "h1");
/// assert_eq!(cuttings.next().unwrap().to_string(), "v1");
/// assert_eq!(cuttings.next(), None);
/// # Ok::<(), pocketgrid::pizza::Error>(())
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Cuttings {
    pizza: Pizza,
    /// What is left from `row` down and from `column` to the right can take `n` more cuts if and
    /// only if `column < reach[row][n]`: whatever a rest can take, a larger one can too.
    reach: [[u8; MAX_CUTS + 1]; SIDE],
    /// How many cuts a plan has.
    wanted: u8,
    /// How the next plan starts. It goes on with the first cuts that fit.
    cuts: Vec<Cut, MAX_CUTS>,
    has_next: bool,
}

impl Cuttings {
    /// An iterator with nothing loaded, which yields nothing.
    pub const fn new() -> Self {
        Self {
            pizza: Pizza::NOTHING,
            reach: [[0; MAX_CUTS + 1]; SIDE],
            wanted: 0,
            cuts: Vec::new(),
            has_next: false,
        }
    }

    /// Starts on the plans that cut `pizza` into `pieces`, and forgets any earlier ones.
    ///
    /// # Errors
    /// Those of [`Pizza::ways`]. The iterator is then as it was.
    pub fn load(&mut self, pizza: &Pizza, pieces: u8) -> Result<(), Error> {
        check_pieces(pieces)?;
        self.pizza = *pizza;
        self.wanted = pieces - 1;
        self.cuts.clear();

        let mut below = &[0; MAX_CUTS + 1];
        let mut columns = AppleColumns::NONE;
        for (reach, &row) in self.reach.iter_mut().zip(pizza.masks()).rev() {
            columns.add(row);
            let row_width = width(row);
            let (mut horizontal, mut vertical) = (0, width(columns.mask));
            for (reach, &below) in reach.iter_mut().zip(below) {
                *reach = below.max(horizontal).max(vertical);
                // One more cut must give away an apple, and leave a rest within this reach.
                horizontal = below.min(row_width);
                vertical = columns.width_before(*reach);
            }
            below = reach;
        }
        self.has_next = self.can_take(0, 0, self.wanted.into());
        Ok(())
    }

    fn can_take(&self, row: u8, column: u8, cuts: usize) -> bool {
        let reach = self.reach.get(usize::from(row));
        let reach = reach.and_then(|reach| reach.get(cuts));
        row < self.pizza.rows && reach.is_some_and(|&reach| column < reach)
    }

    /// Adds the first cut past `tried` that leads to a plan. Tells whether there is one.
    fn push_cut(&mut self, tried: Option<Cut>) -> bool {
        let (row, column) = (self.cuts.iter()).fold((0, 0), |(row, column), cut| match *cut {
            Cut::Horizontal(row) => (row, column),
            Cut::Vertical(column) => (row, column),
        });
        let rows = self.pizza.masks().iter().skip(row.into());
        let later_cuts = usize::from(self.wanted) - self.cuts.len() - 1;

        // Moving a cut on gives away more and leaves less. So the cuts of one kind that fit are a
        // run, which starts just past the first apple.
        let horizontal = match tried {
            None => (rows.clone().position(|mask| mask >> column != 0))
                .map(|empty_rows| row + empty_rows as u8 + 1),
            Some(Cut::Horizontal(row)) => Some(row + 1),
            Some(Cut::Vertical(_)) => None,
        };
        let cut = match horizontal {
            Some(row) if self.can_take(row, column, later_cuts) => Cut::Horizontal(row),
            _ => {
                let column = if let Some(Cut::Vertical(column)) = tried {
                    column + 1
                } else {
                    let apples = rows.fold(0, |apples, mask| apples | mask);
                    column + (apples >> column).trailing_zeros() as u8 + 1
                };
                if !self.can_take(row, column, later_cuts) {
                    return false;
                }
                Cut::Vertical(column)
            }
        };
        self.cuts.push(cut).is_ok()
    }

    /// Moves on the last cut that can move, and drops those after it. Tells whether one could.
    fn advance(&mut self) -> bool {
        while let Some(cut) = self.cuts.pop() {
            if self.push_cut(Some(cut)) {
                return true;
            }
        }
        false
    }
}

/// The columns with an apple in some rows.
struct AppleColumns {
    mask: u64,
    /// For each width, the next smaller one that ends on such a column, or 0.
    before: [u8; SIDE + 1],
}

impl AppleColumns {
    const NONE: Self = Self {
        mask: 0,
        before: [0; SIDE + 1],
    };

    fn add(&mut self, row: u64) {
        for column in apple_columns(row & !self.mask) {
            let width = column + 1;
            for before in self.before.iter_mut().skip(usize::from(width) + 1) {
                *before = width.max(*before);
            }
        }
        self.mask |= row;
    }

    fn width_before(&self, width: u8) -> u8 {
        self.before
            .get(usize::from(width))
            .map_or(0, |&width| width)
    }
}

impl Iterator for Cuttings {
    type Item = Plan;

    fn next(&mut self) -> Option<Plan> {
        if !self.has_next {
            return None;
        }
        // Every cut leaves a rest that can take the others, so this ends on a whole plan.
        while self.cuts.len() < self.wanted.into() && self.push_cut(None) {}
        let plan = Plan {
            cuts: self.cuts.clone(),
            rows: self.pizza.rows,
            columns: self.pizza.columns,
        };
        self.has_next = self.advance();
        Some(plan)
    }
}

impl FusedIterator for Cuttings {}

impl Default for Cuttings {
    fn default() -> Self {
        Self::new()
    }
}

crate::format::opaque!(Cuttings);
