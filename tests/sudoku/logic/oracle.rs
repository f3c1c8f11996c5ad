//! Every instance of every technique, found from its definition by trying everything.

use pocketgrid::sudoku::Technique::{self, *};
use pocketgrid::sudoku::{Candidates, Cell, Digit, Game, Grid, Hint};

use super::{Marks, marks, units};

pub(crate) const LADDER: [Technique; 20] = [
    LastCell,
    HiddenSingleInBox,
    HiddenSingleInLine,
    NakedSingle,
    Pointing,
    Claiming,
    NakedPair,
    HiddenPair,
    NakedTriple,
    HiddenTriple,
    NakedQuad,
    HiddenQuad,
    XWing,
    Swordfish,
    Skyscraper,
    TwoStringKite,
    TurbotFish,
    XyWing,
    XyzWing,
    UniqueRectangle,
];

/// The cells and digits to highlight, and the candidates that are placed or removed.
#[derive(Debug, PartialEq)]
struct Instance(Vec<usize>, Vec<u8>, Vec<(usize, u8)>);

/// The candidates of the blanks; filled cells have none.
pub(crate) struct Board {
    marks: Marks,
    /// Rows, columns, then boxes.
    units: Vec<[usize; 9]>,
}

fn sees(a: usize, b: usize) -> bool {
    a != b && (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3))
}

fn set<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut set: Vec<T> = items.into_iter().collect();
    set.sort();
    set.dedup();
    set
}

/// Every choice of `size` of the `items`.
fn choices<T: Copy>(items: &[T], size: usize) -> Vec<Vec<T>> {
    if size == 0 {
        return vec![vec![]];
    }
    let mut all = Vec::new();
    for (index, &last) in items.iter().enumerate() {
        for mut choice in choices(&items[..index], size - 1) {
            choice.push(last);
            all.push(choice);
        }
    }
    all
}

const DIGITS: [u8; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

impl Board {
    pub(crate) fn new(grid: &Grid, candidates: &Candidates) -> Self {
        let mut marks = marks(candidates);
        grid.filled()
            .iter()
            .for_each(|cell| marks[cell.index()].clear());
        Self {
            marks,
            units: units().collect(),
        }
    }

    pub(crate) fn of_game(game: &Game) -> Self {
        let mut candidates = Candidates::new(&game.grid());
        for cell in Cell::all().filter(|&cell| !game.marks(cell).is_empty()) {
            for digit in candidates.get(cell) - game.marks(cell) {
                candidates.remove(cell, digit);
            }
        }
        Self::new(&game.grid(), &candidates)
    }

    /// Checks that `hint` is an instance of the simplest technique that has any.
    pub(crate) fn check(&self, hint: Option<&Hint>) {
        let mut rungs = LADDER
            .iter()
            .map(|&technique| (technique, self.instances(technique)));
        let simplest = rungs.find(|(_, instances)| !instances.is_empty());
        let (Some(hint), Some((technique, instances))) = (hint, &simplest) else {
            return assert!(
                hint.is_none() && simplest.is_none(),
                "{hint:?}, {simplest:?}"
            );
        };
        assert_eq!(hint.technique(), *technique, "{hint}, {instances:?}");
        assert_eq!(hint.placement().is_some(), *technique <= NakedSingle);
        let changes = hint.placement().into_iter().chain(hint.removals());
        let instance = Instance(
            hint.cells().iter().map(Cell::index).collect(),
            hint.digits().iter().map(Digit::get).collect(),
            changes
                .map(|(cell, digit)| (cell.index(), digit.get()))
                .collect(),
        );
        assert!(instances.contains(&instance), "{hint}, {instances:?}");
    }

    fn instances(&self, technique: Technique) -> Vec<Instance> {
        let (lines, boxes) = self.units.split_at(18);
        let mut found = match technique {
            LastCell => self.last_cells(),
            HiddenSingleInBox => self.hidden_singles(boxes),
            HiddenSingleInLine => self.hidden_singles(lines),
            NakedSingle => self.naked_singles(),
            Pointing => self.fish(boxes, lines, 1),
            Claiming => self.fish(lines, boxes, 1),
            NakedPair => self.naked(2),
            HiddenPair => self.hidden(2),
            NakedTriple => self.naked(3),
            HiddenTriple => self.hidden(3),
            NakedQuad => self.naked(4),
            HiddenQuad => self.hidden(4),
            XWing | Swordfish => {
                let ((rows, columns), size) =
                    (lines.split_at(9), 2 + usize::from(technique == Swordfish));
                let mut found = self.fish(rows, columns, size);
                found.extend(self.fish(columns, rows, size));
                found
            }
            Skyscraper => self.links(|a, b| a == b && a < 2),
            TwoStringKite => self.links(|a, b| (a, b) == (0, 1)),
            TurbotFish => self.links(|_, _| true),
            XyWing => self.wings(2),
            XyzWing => self.wings(3),
            _ => self.rectangles(),
        };
        found.retain(|instance| !instance.2.is_empty());
        found
    }

    fn blanks(&self, cells: impl IntoIterator<Item = usize>) -> Vec<usize> {
        set(cells
            .into_iter()
            .filter(|&cell| !self.marks[cell].is_empty()))
    }

    fn places(&self, cells: &[usize], digits: &[u8]) -> Vec<usize> {
        let has_one = |&cell: &usize| digits.iter().any(|digit| self.marks[cell].contains(digit));
        set(cells.iter().copied().filter(has_one))
    }

    fn digits(&self, cells: &[usize]) -> Vec<u8> {
        set(cells
            .iter()
            .flat_map(|&cell| self.marks[cell].iter().copied()))
    }

    fn instance(
        &self,
        cells: &[usize],
        digits: &[u8],
        changes: impl Fn(usize, u8) -> bool,
    ) -> Instance {
        let all = (0..81).flat_map(|cell| self.marks[cell].iter().map(move |&digit| (cell, digit)));
        let changes = all.filter(|&(cell, digit)| changes(cell, digit)).collect();
        Instance(set(cells.to_vec()), set(digits.to_vec()), changes)
    }

    fn last_cells(&self) -> Vec<Instance> {
        let last = self
            .units
            .iter()
            .filter(|&&unit| self.blanks(unit).len() == 1);
        last.map(|unit| self.instance(unit, &self.digits(unit), |c, _| unit.contains(&c)))
            .collect()
    }

    fn hidden_singles(&self, units: &[[usize; 9]]) -> Vec<Instance> {
        let mut found = Vec::new();
        for (unit, digit) in units
            .iter()
            .flat_map(|unit| DIGITS.map(|digit| (unit, digit)))
        {
            if let [cell] = self.places(unit, &[digit])[..] {
                found.push(Instance(unit.to_vec(), vec![digit], vec![(cell, digit)]));
            }
        }
        found
    }

    fn naked_singles(&self) -> Vec<Instance> {
        let singles = (0..81).filter(|&cell| self.marks[cell].len() == 1);
        singles
            .map(|cell| self.instance(&[cell], &self.marks[cell], |c, _| c == cell))
            .collect()
    }

    fn naked(&self, size: usize) -> Vec<Instance> {
        let mut found = Vec::new();
        for unit in &self.units {
            for cells in choices(&self.blanks(*unit), size) {
                let digits = self.digits(&cells);
                let goes = |c, d| unit.contains(&c) && !cells.contains(&c) && digits.contains(&d);
                found.extend((digits.len() == size).then(|| self.instance(&cells, &digits, goes)));
            }
        }
        found
    }

    fn hidden(&self, size: usize) -> Vec<Instance> {
        let mut found = Vec::new();
        for unit in &self.units {
            for digits in choices(&self.digits(unit), size) {
                let cells = self.places(unit, &digits);
                let goes = |c, d| cells.contains(&c) && !digits.contains(&d);
                found.extend((cells.len() == size).then(|| self.instance(&cells, &digits, goes)));
            }
        }
        found
    }

    /// `size` of the `bases` have a digit only in as many of the `covers`.
    fn fish(&self, bases: &[[usize; 9]], covers: &[[usize; 9]], size: usize) -> Vec<Instance> {
        let mut found = Vec::new();
        for digit in DIGITS {
            let open = |units: &[[usize; 9]]| {
                let open = units
                    .iter()
                    .filter(|&unit| !self.places(unit, &[digit]).is_empty());
                choices(&open.copied().collect::<Vec<_>>(), size)
            };
            let covers = open(covers);
            for base in open(bases) {
                let cells = self.places(base.as_flattened(), &[digit]);
                for cover in covers.iter().map(|cover| cover.as_flattened()) {
                    if cells.iter().all(|cell| cover.contains(cell)) {
                        let goes = |c, d| d == digit && cover.contains(&c) && !cells.contains(&c);
                        found.push(self.instance(&cells, &[digit], goes));
                    }
                }
            }
        }
        found
    }

    /// Any two links whose `kinds` pass, 0 being a row, 1 a column and 2 a box.
    fn links(&self, kinds: impl Fn(usize, usize) -> bool) -> Vec<Instance> {
        let mut found = Vec::new();
        for digit in DIGITS {
            let mut links = Vec::new();
            for (number, unit) in self.units.iter().enumerate() {
                if let [a, b] = self.places(unit, &[digit])[..] {
                    links.extend([(number / 9, a, b), (number / 9, b, a)]);
                }
            }
            for pair in choices(&links, 2) {
                let ((first, far_a, a), (second, far_b, b)) = (pair[0], pair[1]);
                let cells = set([far_a, a, b, far_b]);
                if kinds(first, second) && sees(a, b) && cells.len() == 4 {
                    let goes = |c, d| {
                        d == digit && sees(c, far_a) && sees(c, far_b) && !cells.contains(&c)
                    };
                    found.push(self.instance(&cells, &[digit], goes));
                }
            }
        }
        found
    }

    fn wings(&self, size: usize) -> Vec<Instance> {
        let mut found = Vec::new();
        for pivot in (0..81).filter(|&cell| self.marks[cell].len() == size) {
            let wings = set((0..81).filter(|&c| sees(c, pivot) && self.marks[c].len() == 2));
            for pair in choices(&wings, 2) {
                let cells = [pivot, pair[0], pair[1]];
                let digits = self.digits(&cells);
                let all_differ = set(cells.map(|cell| &self.marks[cell])).len() == 3;
                let goes = |c, d| {
                    let sees_all = self
                        .places(&cells, &[d])
                        .iter()
                        .all(|&place| sees(c, place));
                    self.places(&pair, &[d]).len() == 2 && sees_all
                };
                if digits.len() == 3 && all_differ {
                    found.push(self.instance(&cells, &digits, goes));
                }
            }
        }
        found
    }

    fn rectangles(&self) -> Vec<Instance> {
        let mut found = Vec::new();
        let pairs = set((0..81).filter(|&cell| self.marks[cell].len() == 2));
        for floor in choices(&pairs, 2) {
            let (a, b, digits) = (floor[0], floor[1], &self.marks[floor[0]]);
            for line in 0..9 {
                let roof = match (a / 9 == b / 9, a % 9 == b % 9) {
                    (true, _) => [line * 9 + a % 9, line * 9 + b % 9],
                    (_, true) => [a / 9 * 9 + line, b / 9 * 9 + line],
                    _ => break,
                };
                let cells = set([a, b, roof[0], roof[1]]);
                let boxes = set(cells.iter().map(|cell| (cell / 27, cell % 9 / 3)));
                if boxes.len() == 2 && digits.iter().all(|&d| self.places(&cells, &[d]).len() == 4)
                {
                    found.extend(self.under_roof(&cells, digits, roof));
                }
            }
        }
        found
    }

    fn under_roof(&self, cells: &[usize], digits: &[u8], roof: [usize; 2]) -> Vec<Instance> {
        let has_extras = |cell: usize| self.marks[cell].len() > 2;
        if !roof.into_iter().all(has_extras) {
            let goes = |c, d| roof.contains(&c) && has_extras(c) && digits.contains(&d);
            return vec![self.instance(cells, digits, goes)];
        }
        let in_roof = self.digits(&roof);
        let is_sole_extra = |d| in_roof.len() == 3 && in_roof.contains(&d) && !digits.contains(&d);
        let goes = |c, d| is_sole_extra(d) && sees(c, roof[0]) && sees(c, roof[1]);
        let mut found = vec![self.instance(cells, digits, goes)];
        for (locked, other) in [(digits[0], digits[1]), (digits[1], digits[0])] {
            if self
                .units
                .iter()
                .any(|unit| self.places(unit, &[locked]) == roof)
            {
                found.push(self.instance(cells, digits, |c, d| roof.contains(&c) && d == other));
            }
        }
        found
    }
}
