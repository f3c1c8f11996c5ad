//! The inference that runs at every node: singles and locked candidates, until none is left.

use super::{Board, Places, STALE};
use crate::sudoku::search::need::{self, Need};
use crate::sudoku::search::tables;
use crate::sudoku::search::third::Third;
use crate::sudoku::values::band::{self, Band};
use crate::sudoku::values::{Cell, Digit, bits};

/// Marks the word that a sweep failed at, which spares the sweep a count of its digits.
const FAILED: Band = 1 << 30;

/// Where it came to light that no solution lies at or below a node.
#[derive(Clone, Copy)]
pub(in crate::sudoku::search) enum Conflict {
    /// Some digit does not fit this band.
    Band(Third),
    /// This cell has no candidate.
    Cell(Cell),
}

impl Board {
    /// Draws every conclusion, by the cheapest means first.
    pub(in crate::sudoku::search) fn settle(&mut self) -> Result<(), Conflict> {
        loop {
            self.sweep_stale_bands()?;
            if self.is_full() || !(self.force_naked_singles()? || self.claim_columns()) {
                return Ok(());
            }
        }
    }

    // Inlined, these loops are merged with the caller's and run out of registers.
    #[inline(never)]
    fn sweep_stale_bands(&mut self) -> Result<(), Conflict> {
        while self.stale_bands != 0 {
            self.sweep(Third::Top)?;
            self.sweep(Third::Middle)?;
            self.sweep(Third::Bottom)?;
        }
        Ok(())
    }

    /// Revises the words of one band that have lost cells.
    #[inline(always)]
    fn sweep(&mut self, band: Third) -> Result<(), Conflict> {
        if self.stale_bands & band.bit() == 0 {
            return Ok(());
        }
        let mut stale_bands = self.stale_bands & !band.bit();
        let mut taken = self.taken[band];
        for places in &mut self.digits {
            if places.open[band] & taken != 0 {
                let cells = places.open[band] & !taken | places.placed[band];
                match tables::feasible(cells) {
                    0 => {
                        places.open[band] = cells | FAILED;
                        return Err(Conflict::Band(band));
                    }
                    cells => taken |= places.narrow_to(band, cells, &mut stale_bands),
                }
            }
        }
        if taken != self.taken[band] {
            stale_bands |= band.bit();
        }
        self.taken[band] = taken;
        self.stale_bands = stale_bands;
        Ok(())
    }

    /// The need behind the conflict that `settle` has just given. In a band, that is a box without
    /// any cell for the digit, or else a row. Where two rows vie for one box, any row will do.
    pub(in crate::sudoku::search) fn unmet_need(&self, conflict: Conflict) -> Need {
        let band = match conflict {
            Conflict::Cell(cell) => return Need::Digit(cell),
            Conflict::Band(band) => band,
        };
        let cells = |digit: Digit| self.digits[digit.index()].open[band];
        let failed = Digit::ALL.iter().find(|&&digit| cells(digit) & FAILED != 0);
        let digit = *failed.unwrap_or(&Digit::One);
        let in_box = |nth: &u8| cells(digit) >> (3 * nth) & band::FIRST_BOX;
        let in_row = |nth: &u8| cells(digit) >> (9 * nth) & band::FIRST_ROW;
        let unit = match (0..3).find(|nth| in_box(nth) == 0) {
            Some(nth) => need::FIRST_BOX + nth,
            None => need::FIRST_ROW + (0..2).find(|nth| in_row(nth) == 0).unwrap_or(2),
        };
        Need::Place(digit, 3 * band as u8 + unit)
    }

    /// Forces the cells that have one candidate left. Tells whether there was any.
    fn force_naked_singles(&mut self) -> Result<bool, Conflict> {
        for &band in &Third::ALL {
            self.force_naked_singles_in(band)?;
        }
        Ok(self.stale_bands != 0)
    }

    // Inlined, it is copied for each band.
    #[inline(never)]
    fn force_naked_singles_in(&mut self, band: Third) -> Result<(), Conflict> {
        let [one, two, ..] = self.with_at_least(band);
        let empty = band::ALL & !(one | self.taken[band]);
        if empty != 0 {
            let index = band as usize * band::CELLS + bits::lowest(empty);
            return Err(Conflict::Cell(Cell::at(index)));
        }
        let mut singles = one & !two;
        while singles != 0 {
            let single = singles & singles.wrapping_neg();
            let mut words = self.digits.iter_mut().map(|places| &mut places.open[band]);
            if let Some(open) = words.find(|open| **open & single != 0) {
                *open = *open & !tables::peers(bits::lowest(single)) | STALE;
            }
            self.stale_bands |= band.bit();
            singles ^= single;
        }
        Ok(())
    }

    /// Where a column has a digit in one band only, the digit leaves the rest of that box. This
    /// finds the hidden singles of the columns too. Tells whether any cell went.
    fn claim_columns(&mut self) -> bool {
        for Places { open, .. } in &mut self.digits {
            let [top, middle, bottom] = *open;
            let [top, middle, bottom] = [
                band::columns(top),
                band::columns(middle),
                band::columns(bottom),
            ];
            let shared = band::whole_columns(top & middle | bottom & (top | middle));
            // Laid out like a band with a row for each band, so that a triad stands for a box.
            let columns = top | middle << 9 | bottom << 18;
            let mut gone = columns & shared & tables::whole_triads(columns & !shared);
            for (open, band) in open.iter_mut().zip(&Third::ALL) {
                if gone == 0 {
                    break;
                }
                if gone & band::FIRST_ROW != 0 {
                    *open = *open & !band::whole_columns(gone & band::FIRST_ROW) | STALE;
                    self.stale_bands |= band.bit();
                }
                gone >>= 9;
            }
        }
        self.stale_bands != 0
    }
}

impl Places {
    /// Sets a word to its feasible `cells`, tells the other two, and returns those that are placed.
    #[inline(always)]
    fn narrow_to(&mut self, band: Third, cells: Band, stale_bands: &mut u32) -> Band {
        // A column is locked if it is the only one of its box. A cell alone in it is placed.
        let in_other_rows = cells >> 9 | cells >> 18 | cells << 9 | cells << 18;
        let locked = tables::alone_in_triads(cells | in_other_rows);
        let placed = locked & !in_other_rows;
        self.placed[band] = placed;
        self.open[band] = cells & !placed;

        let (next, last) = (band.next(), band.next().next());
        if (self.open[next] | self.open[last]) & locked != 0 {
            self.strike(next, locked, stale_bands);
            self.strike(last, locked, stale_bands);
        }
        placed
    }
}
