//! The candidates before a step, with its pattern marked.

use std::collections::HashMap;

use pocketgrid::sudoku::{Cell, Digit, Hint, Lesson, Role};

use super::ink::Ink;
use super::sudoku::in_boxes;

/// What stands before a candidate that plays a part, and what the legend calls that.
#[derive(Clone, Copy)]
struct Mark(char, &'static str, Ink);

const PLACED: Mark = Mark('+', "placed", Ink::Green);
const REMOVED: Mark = Mark('-', "removed", Ink::Red);
const PIVOT: Mark = Mark('^', "pivot", Ink::Magenta);
const END: Mark = Mark('~', "end", Ink::Yellow);
const MEMBER: Mark = Mark('*', "pattern", Ink::Cyan);

type Marks = HashMap<(Cell, Digit), Mark>;

pub(crate) fn draw(lesson: &Lesson<'_>) -> String {
    let (candidates, marks) = (lesson.candidates(), marks(lesson));
    // Each cell's text, and its width without the colours.
    let write = |cell| {
        let is_filled = !candidates.blank().contains(cell);
        let (mut text, mut width) = (String::new(), 0);
        for digit in candidates.get(cell) {
            let (ink, plain) = match marks.get(&(cell, digit)) {
                _ if is_filled => (Ink::Bold, format!("[{digit}]")),
                Some(&Mark(sign, _, ink)) => (ink, format!("{sign}{digit}")),
                None => (Ink::Faint, digit.to_string()),
            };
            text += &ink.paint(&plain);
            width += plain.len();
        }
        (text, width)
    };
    let widest = Cell::all().map(|cell| write(cell).1).fold(0, usize::max);
    let padded = |cell| {
        let (text, width) = write(cell);
        format!(" {text}{}", " ".repeat(widest - width))
    };
    in_boxes(widest + 1, 1, padded) + &legend(lesson.hint(), &marks)
}

/// A candidate with several parts shows the one that is added last.
fn marks(lesson: &Lesson<'_>) -> Marks {
    let (hint, mut marks) = (lesson.hint(), Marks::new());
    marks.extend((lesson.statements()).map(|said| ((said.cell(), said.digit()), MEMBER)));
    marks.extend(hint.candidates().map(|(cell, digit, role)| match role {
        Role::Pivot => ((cell, digit), PIVOT),
        Role::End => ((cell, digit), END),
        _ => ((cell, digit), MEMBER),
    }));
    marks.extend(hint.removals().map(|candidate| (candidate, REMOVED)));
    marks.extend(hint.placement().map(|candidate| (candidate, PLACED)));
    marks
}

/// The marks that are used, and the units that the step rests on.
fn legend(hint: &Hint, marks: &Marks) -> String {
    let mut parts = Vec::new();
    for Mark(sign, name, ink) in [PLACED, REMOVED, PIVOT, END, MEMBER] {
        if marks.values().any(|mark| mark.0 == sign) {
            parts.push(format!("{} {name}", ink.paint(&sign.to_string())));
        }
    }
    for (wanted, name) in [(Role::Base, "base"), (Role::Cover, "cover")] {
        let units = hint.units().filter(|&(_, role)| role == wanted);
        let units: Vec<_> = units.map(|(unit, _)| unit.to_string()).collect();
        if !units.is_empty() {
            parts.push(format!("{name}: {}", units.join(", ")));
        }
    }
    parts.join("  ") + "\n"
}
