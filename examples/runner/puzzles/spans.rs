//! Finds which rows of a sheet, or which of its columns, go together as the nine of a grid.

use std::ops::Range;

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

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Span {
    Nine([usize; 9]),
    /// Lines with cells that make no nine.
    Broken(Range<usize>),
    /// Lines with cells that make nine in more than one way.
    Unclear(Range<usize>),
}

/// One step of a reading: over a grid, or over a single line, which it leaves unread.
struct Step {
    lines: Range<usize>,
    grid: Option<[usize; 9]>,
    /// The lines with cells that are left unread.
    loss: usize,
}

/// Every line with cells in its span. Of all readings, only those count that leave the fewest such
/// lines unread, and a grid is sure only if they all agree on it.
pub(super) fn spans(marks: &[Mark]) -> Vec<Span> {
    let steps: Vec<_> = (0..marks.len())
        .flat_map(|at| steps_from(marks, at))
        .collect();
    // The least loss before each line, and from it on.
    let (mut before, mut after) = (
        vec![usize::MAX; marks.len() + 1],
        vec![usize::MAX; marks.len() + 1],
    );
    (before[0], after[marks.len()]) = (0, 0);
    for Step { lines, loss, .. } in &steps {
        before[lines.end] = before[lines.end].min(before[lines.start] + loss);
    }
    for Step { lines, loss, .. } in steps.iter().rev() {
        after[lines.start] = after[lines.start].min(after[lines.end] + loss);
    }

    let mut readings = vec![Vec::new(); marks.len()];
    for step in &steps {
        if before[step.lines.start] + step.loss + after[step.lines.end] == after[0] {
            let lines = step
                .lines
                .clone()
                .filter(|&line| marks[line] == Mark::Cells);
            lines.for_each(|line| readings[line].push(step.grid));
        }
    }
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

fn steps_from(marks: &[Mark], start: usize) -> impl Iterator<Item = Step> {
    let single = Step {
        lines: start..start + 1,
        grid: None,
        loss: usize::from(marks[start] == Mark::Cells),
    };
    let grids = SHAPES
        .iter()
        .map(move |shape| shape.map(|line| start + line));
    let grids = grids
        .filter(|lines| fits(marks, lines))
        .map(move |lines| Step {
            lines: start..lines[8] + 1,
            grid: Some(lines),
            loss: 0,
        });
    grids.chain([single])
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
    let is_spaced = inside.len() > 9;
    inside.contains(&Mark::Cells)
        && !inside.contains(&Mark::Heading)
        && !cuts(first, first.wrapping_sub(1))
        && !cuts(last, last + 1)
        && spacers.all(|line| marks[line] == Mark::Empty)
        && (!is_spaced || (has_cells(first) && has_cells(last)))
}
