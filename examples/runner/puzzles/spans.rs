//! Finds which rows of a sheet, or which of its columns, go together as the nine of a grid.

use std::ops::Range;

use super::field::Field;
use super::source::Fault;

/// Fewer cells that stand apart are a count, a rating or a note.
const FEW_CELLS: usize = 9;

/// Where the nine lines of a grid lie: side by side, or with an empty line between the boxes.
const SHAPES: [[usize; 9]; 2] = [[0, 1, 2, 3, 4, 5, 6, 7, 8], [0, 1, 2, 4, 5, 6, 8, 9, 10]];

/// What a row or a column holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Empty,
    Cells,
    /// Cells, or a heading: `1` to `9`, or words with a digit among them.
    Doubtful,
    Heading,
}

pub(super) fn mark(fields: &[Field]) -> Mark {
    let used: Vec<_> = fields
        .iter()
        .copied()
        .filter(|field| field.is_used())
        .collect();
    let cells = used.iter().filter(|field| field.is_written_cell()).count();
    // A corner may come before the nine numbers.
    let numbers = used.last_chunk::<9>().filter(|_| used.len() <= 10);
    match numbers.filter(|numbers| numbers.is_sorted_by(|a, b| b.follows(*a))) {
        Some([Field::Number(1), ..]) => Mark::Doubtful,
        Some(_) => Mark::Heading,
        None if fields.is_empty() => Mark::Heading,
        None if used.is_empty() => Mark::Empty,
        None if cells == 0 => Mark::Heading,
        None if 2 * cells <= used.len() => Mark::Doubtful,
        None => Mark::Cells,
    }
}

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Span {
    Nine([usize; 9]),
    /// Lines with cells that make no nine.
    Broken(Range<usize>),
    /// Lines with cells that make nine in more than one way.
    Unclear(Range<usize>),
}

impl Span {
    /// What is wrong with rows or columns that are no grid, unless their `fields` hardly hold a cell.
    pub(super) fn fault<'a>(
        &self,
        line: &str,
        fields: impl Iterator<Item = &'a Field>,
    ) -> Option<Fault> {
        let fault = match self {
            Self::Broken(lines) => {
                let (count, plural) = (lines.len(), if lines.len() == 1 { "" } else { "s" });
                Fault::Broken(format!("{count} {line}{plural}, but a sudoku has 9"))
            }
            _ => unclear(line),
        };
        (fields.filter(|field| field.is_written_cell()).count() >= FEW_CELLS).then_some(fault)
    }
}

pub(super) fn unclear(line: &str) -> Fault {
    Fault::Unclear(format!(
        "it is unclear which of the {line}s here are the puzzle's nine; \
         write 0 in each blank of its first and last {line}"
    ))
}

/// The lines of the grid that a line belongs to, if any.
type Reading = Option<[usize; 9]>;

/// One step through the lines: over a grid, or over a single line, which it leaves unread.
struct Step {
    lines: Range<usize>,
    grid: Reading,
    /// 1 for a grid with no line between it and the next. Unread cells cost more than all of those.
    loss: usize,
}

/// For each line with cells, its readings in the ways through all lines that lose least.
fn best_readings(marks: &[Mark]) -> Vec<Vec<Reading>> {
    let starts = 0..marks.len();
    let steps: Vec<_> = starts.flat_map(|at| steps_from(marks, at)).collect();
    // The least loss before each line, and from it on.
    let mut before = vec![usize::MAX; marks.len() + 1];
    let mut after = before.clone();
    (before[0], after[marks.len()]) = (0, 0);
    for Step { lines, loss, .. } in &steps {
        before[lines.end] = before[lines.end].min(before[lines.start] + loss);
    }
    for Step { lines, loss, .. } in steps.iter().rev() {
        after[lines.start] = after[lines.start].min(after[lines.end] + loss);
    }

    let mut readings = vec![Vec::new(); marks.len()];
    for Step { lines, grid, loss } in steps {
        let is_best = before[lines.start] + loss + after[lines.end] == after[0];
        for line in lines.filter(|&line| is_best && marks[line] == Mark::Cells) {
            if !readings[line].contains(&grid) {
                readings[line].push(grid);
            }
        }
    }
    readings
}

/// Every line with cells in its span. A grid is sure only if the best readings all agree on it.
pub(super) fn spans(marks: &[Mark]) -> Vec<Span> {
    let readings = best_readings(marks);
    // An empty line between a grid and unread cells may be a slip in the middle of the grid.
    let is_unread = |line: usize| {
        readings
            .get(line)
            .is_some_and(|grids| grids.contains(&None))
    };
    let is_sure = |lines: &[usize; 9]| {
        lines.iter().all(|&line| readings[line].len() <= 1)
            && !is_unread(lines[0].wrapping_sub(1))
            && !is_unread(lines[8] + 1)
    };

    let mut spans = Vec::new();
    for (line, grids) in readings.iter().enumerate() {
        match (&grids[..], spans.last_mut()) {
            ([], _) => {}
            ([Some(grid)], Some(Span::Nine(last))) if grid == last => {}
            ([Some(grid)], _) if is_sure(grid) => spans.push(Span::Nine(*grid)),
            (_, Some(Span::Broken(lines) | Span::Unclear(lines)))
                if line == lines.end || line < lines.start + 9 =>
            {
                lines.end = line + 1
            }
            ([None], _) => spans.push(Span::Broken(line..line + 1)),
            _ => spans.push(Span::Unclear(line..line + 1)),
        }
    }
    spans
}

fn steps_from(marks: &[Mark], start: usize) -> Vec<Step> {
    let step = |end, grid, loss| Step {
        lines: start..end,
        grid,
        loss,
    };
    let unread = usize::from(marks[start] == Mark::Cells) * marks.len();
    let mut steps = vec![step(start + 1, None, unread)];
    for shape in SHAPES {
        let lines = shape.map(|line| start + line);
        let end = lines[8] + 1;
        if fits(marks, &lines) {
            steps.push(step(end, Some(lines), usize::from(end < marks.len())));
            let has_gap = marks.get(end).is_some_and(|&mark| mark != Mark::Cells);
            steps.extend(has_gap.then(|| step(end + 1, Some(lines), 0)));
        }
    }
    steps
}

fn fits(marks: &[Mark], lines: &[usize; 9]) -> bool {
    let &[first, .., last] = lines;
    let Some(inside) = marks.get(first..=last) else {
        return false;
    };
    let has_cells = |line: usize| marks.get(line) == Some(&Mark::Cells);
    // No grid ends between two lines with cells: there is a line too many, and it may be any.
    let cuts = |edge, outside| marks[edge] != Mark::Empty && has_cells(outside);
    let mut spacers = (first..last).filter(|line| !lines.contains(line));
    // With both edges empty, the lines between them are a whole grid in a margin.
    let is_spaced = inside.len() > 9;
    inside.contains(&Mark::Cells)
        && !inside.contains(&Mark::Heading)
        && !cuts(first, first.wrapping_sub(1))
        && !cuts(last, last + 1)
        && spacers.all(|line| marks[line] == Mark::Empty)
        && (!is_spaced || has_cells(first) || has_cells(last))
}
