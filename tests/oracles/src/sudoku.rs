//! The textbook sudoku solver and random grids, over plain arrays.

use fastrand::Rng;
use pocketgrid::sudoku::Grid;

pub type Rows = [[u8; 9]; 9];

pub fn grid(rows: &Rows) -> Grid {
    Grid::from_rows(rows).unwrap()
}

/// Whether no other cell in the row, column or box holds `digit`.
pub fn fits(rows: &Rows, row: usize, column: usize, digit: u8) -> bool {
    (0..9).all(|i| {
        let in_box = (row / 3 * 3 + i / 3, column / 3 * 3 + i % 3);
        [(row, i), (i, column), in_box]
            .iter()
            .all(|&(r, c)| (r, c) == (row, column) || rows[r][c] != digit)
    })
}

pub fn places() -> impl Iterator<Item = (usize, usize)> {
    (0..81).map(|index| (index / 9, index % 9))
}

pub fn has_clash(rows: &Rows) -> bool {
    places().any(|(r, c)| rows[r][c] != 0 && !fits(rows, r, c, rows[r][c]))
}

/// Whether `solution` is full, breaks no rule and keeps the `givens`.
pub fn solves(solution: &Rows, givens: &Rows) -> bool {
    let keeps =
        |(r, c): (usize, usize)| solution[r][c] != 0 && [0, solution[r][c]].contains(&givens[r][c]);
    places().all(keeps) && !has_clash(solution)
}

/// The textbook method: counts up to `limit` by trying each digit in each blank from `index` on.
pub fn backtrack(rows: &mut Rows, index: usize, limit: u32) -> u32 {
    let Some(index) = (index..81).find(|index| rows[index / 9][index % 9] == 0) else {
        return 1;
    };
    let (r, c) = (index / 9, index % 9);
    let mut found = 0;
    for digit in 1..=9 {
        if found < limit && fits(rows, r, c, digit) {
            rows[r][c] = digit;
            found += backtrack(rows, index + 1, limit - found);
        }
    }
    rows[r][c] = 0;
    found
}

/// Counts up to `limit` solutions by recursion, always in the cell that the fewest digits fit.
pub fn count_solutions(rows: &Rows, limit: u32) -> u32 {
    fn count(rows: &mut Rows, limit: u32) -> u32 {
        let mut used = [[0u16; 9]; 3];
        let units = |r: usize, c: usize| [r, c, r / 3 * 3 + c / 3].into_iter().enumerate();
        for (r, c) in places() {
            units(r, c).for_each(|(kind, unit)| used[kind][unit] |= 1 << rows[r][c]);
        }
        let seen = |(r, c)| units(r, c).fold(1, |seen, (kind, unit)| seen | used[kind][unit]);
        let blanks = places().filter(|&(r, c)| rows[r][c] == 0);
        let Some((r, c)) = blanks.max_by_key(|&place| seen(place).count_ones()) else {
            return 1;
        };
        let mut found = 0;
        for digit in 1..=9 {
            if found < limit && seen((r, c)) >> digit & 1 == 0 {
                rows[r][c] = digit;
                found += count(rows, limit - found);
            }
        }
        rows[r][c] = 0;
        found
    }
    if limit == 0 || has_clash(rows) {
        0
    } else {
        count(&mut rows.clone(), limit)
    }
}

/// The same puzzle in disguise: digits relabelled, lines and bands permuted, perhaps transposed.
pub fn shuffled(rows: &Rows, rng: &mut Rng) -> Rows {
    let mut line_order = || {
        let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        rng.shuffle(&mut bands);
        bands.iter_mut().for_each(|band| rng.shuffle(band));
        core::array::from_fn::<usize, 9, _>(|line| bands[line / 3][line % 3])
    };
    let (row_order, column_order) = (line_order(), line_order());
    let mut labels = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    rng.shuffle(&mut labels[1..]);
    let transpose = rng.bool();
    let mut result = [[0; 9]; 9];
    for (r, c) in places() {
        let (from_row, from_column) = if transpose { (c, r) } else { (r, c) };
        result[r][c] = labels[usize::from(rows[row_order[from_row]][column_order[from_column]])];
    }
    result
}

/// A random solved grid.
pub fn random_solution(rng: &mut Rng) -> Rows {
    fn fill(rows: &mut Rows, index: usize, rng: &mut Rng) -> bool {
        let (r, c) = (index / 9, index % 9);
        if r == 9 {
            return true;
        }
        let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        rng.shuffle(&mut digits);
        for digit in digits {
            rows[r][c] = digit;
            if fits(rows, r, c, digit) && fill(rows, index + 1, rng) {
                return true;
            }
        }
        rows[r][c] = 0;
        false
    }
    let mut rows = [[0; 9]; 9];
    assert!(fill(&mut rows, 0, rng));
    rows
}

/// `clues` random cells of a random solved grid, so it has at least one solution.
pub fn random_givens(clues: usize, rng: &mut Rng) -> Rows {
    let mut rows = random_solution(rng);
    let mut order: [usize; 81] = core::array::from_fn(|index| index);
    rng.shuffle(&mut order);
    order[clues..]
        .iter()
        .for_each(|index| rows[index / 9][index % 9] = 0);
    rows
}

/// A random puzzle with one solution and no clue to spare.
pub fn random_puzzle(rng: &mut Rng) -> Rows {
    let mut rows = random_solution(rng);
    let mut order: [usize; 81] = core::array::from_fn(|index| index);
    rng.shuffle(&mut order);
    for index in order {
        let digit = core::mem::take(&mut rows[index / 9][index % 9]);
        if count_solutions(&rows, 2) > 1 {
            rows[index / 9][index % 9] = digit;
        }
    }
    rows
}
