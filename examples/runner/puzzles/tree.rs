//! The puzzles in nested values, which a parser names in the order of the file.

use std::mem;
use std::ops::RangeInclusive;

use super::field::{self, FEWEST_GIVENS, Field, MOST_OF_THE_ROWS};
use super::find::Find;
use super::likeness;
use super::text::puzzles_in;

/// A list of this many values, most of them cells, is meant as a row.
const ABOUT_A_ROW: RangeInclusive<usize> = 6..=12;
/// A list of this many rows, and of little else, is meant as a grid.
const SOME_ROWS: usize = 3;

#[derive(Default)]
pub(super) struct Tree {
    pub(super) finds: Vec<Find>,
    /// The line that the parser is at.
    pub(super) line: u32,
    current: Branch,
    outer: Vec<Branch>,
}

/// A list, an object or an element that is still open.
#[derive(Default)]
struct Branch {
    line: u32,
    earlier_finds: usize,
    /// A [`Field::symbol`] for each member.
    members: String,
    /// The members that are rows, each with its number from 1.
    rows: Vec<(usize, String)>,
    /// The members that have nine members.
    nines: usize,
    /// At any depth, but not beside an inner puzzle: the digits from 1 to 9, and the rows that are in no grid.
    digits: usize,
    loose_rows: usize,
    /// Likewise: the values that are cells, and those that may be rows.
    loose_cells: String,
    short_rows: Vec<String>,
    is_list: bool,
}

impl Tree {
    /// Counts the lines in what the parser has passed.
    pub(super) fn pass(&mut self, bytes: &[u8]) {
        self.line = self.line.max(1) + bytes.iter().filter(|&&byte| byte == b'\n').count() as u32;
    }

    pub(super) fn is_nested(&self) -> bool {
        !self.outer.is_empty()
    }

    pub(super) fn open(&mut self) {
        let branch = Branch {
            line: self.line,
            earlier_finds: self.finds.len(),
            ..Branch::default()
        };
        self.outer.push(mem::replace(&mut self.current, branch));
    }

    pub(super) fn member(&mut self, field: Field) {
        self.current.members.push(field.symbol());
        if !field.is_word() {
            self.current.loose_cells.push(field.symbol());
        }
        self.current.digits += usize::from(matches!(field, Field::Cell('1'..='9')));
    }

    pub(super) fn number(&mut self, text: &str) {
        self.keep_if_row(text);
        self.member(Field::new(text));
        self.finds.extend(field::rounded_puzzle(text, self.line));
    }

    pub(super) fn text(&mut self, text: &str) {
        self.keep_if_row(text);
        if let Some(row) = field::row(text) {
            self.open();
            row.into_iter().for_each(|cell| self.member(cell));
            return self.close_list();
        }
        self.member(Field::new(text));
        self.finds.extend(puzzles_in(text, self.line));
    }

    fn keep_if_row(&mut self, text: &str) {
        let rows = &mut self.current.short_rows;
        if rows.len() <= *ABOUT_A_ROW.end() && likeness::is_row(text) {
            rows.push(text.to_owned());
        }
    }

    /// Adds a text that is no member, such as an attribute.
    pub(super) fn note(&mut self, text: &str) {
        if !text.trim().is_empty() {
            self.text(text);
            self.current.members.pop();
        }
    }

    pub(super) fn close_list(&mut self) {
        let list = &mut self.current;
        list.is_list = true;
        let count = list.members.len();
        let cells = count - list.members.matches(field::NO_CELL).count();
        let mut row = None;
        if cells > 81 / 2 || (list.rows.len() >= SOME_ROWS && 2 * list.rows.len() > count) {
            let grid = list.cells().and_then(|cells| field::grid_of(&cells));
            self.finds.push(Find::new(list.line, grid));
            *list = Branch {
                earlier_finds: list.earlier_finds,
                ..Branch::default()
            };
        } else if ABOUT_A_ROW.contains(&count) && 2 * cells > count {
            row = Some(list.members.clone());
            list.loose_rows += 1;
        }
        self.close();
        let outer = &mut self.current;
        outer.rows.extend(row.map(|row| (outer.members.len(), row)));
    }

    /// Ends a branch. If it looks like a grid that was not read, it must not vanish.
    pub(super) fn close(&mut self) {
        let branch = mem::replace(&mut self.current, self.outer.pop().unwrap_or_default());
        let count = branch.members.len();
        if branch.is_like_a_grid() {
            let cause =
                "this looks like a grid, but is no text, list of 81 cells or list of nine rows";
            self.finds.push(Find::error(branch.line.max(1), cause));
        } else if self.finds.len() == branch.earlier_finds {
            self.current.digits += branch.digits;
            self.current.loose_rows += branch.loose_rows;
            if branch.loose_cells.len() <= 3 * 81 {
                self.current.loose_cells += &branch.loose_cells;
            }
            let room = ABOUT_A_ROW
                .end()
                .saturating_sub(self.current.short_rows.len());
            self.current
                .short_rows
                .extend(branch.short_rows.into_iter().take(room));
            self.current.nines += usize::from(count == 9);
        }
        self.current.members.push(field::NO_CELL);
    }
}

impl Branch {
    fn is_like_a_grid(&self) -> bool {
        let (count, cells) = (self.members.len(), &self.loose_cells);
        // One member may be lost, or one too many.
        let has_shape = count.abs_diff(81) <= 1 || self.nines.abs_diff(9) <= 1;
        let is_map_of_cells = !self.is_list && *cells == self.members;
        self.loose_rows >= MOST_OF_THE_ROWS
            || (has_shape && self.digits >= FEWEST_GIVENS)
            || ((cells.len() == 81 || is_map_of_cells) && likeness::are_givens(cells))
            || likeness::are_placed_givens(cells, count)
            || likeness::are_rows(&self.short_rows)
    }

    /// The members, or the cells of its rows if it has any.
    fn cells(&self) -> Result<String, String> {
        if self.rows.is_empty() {
            return Ok(self.members.clone());
        }
        let row = |number: usize| match self.rows.get(number - 1).filter(|(own, _)| *own == number)
        {
            Some((_, cells)) if cells.len() == 9 => Ok(&cells[..]),
            Some((_, cells)) => Err(format!(
                "row {number} has {} cells, but a row has 9",
                cells.len()
            )),
            None => Err(format!("row {number} is not nine cells")),
        };
        (1..=self.members.len()).map(row).collect()
    }
}
