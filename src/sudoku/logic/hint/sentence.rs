//! Puts a hint into words. Only its `Display` links them.

use core::fmt::{self, Display, Formatter};

use super::{Form, Hint, Role};
use crate::sudoku::logic::board::UnitSet;
use crate::sudoku::logic::scale::Technique;
use crate::sudoku::values::{Cell, CellSet, Digit, DigitSet, UnitKind};

/// Something about a hint that a sentence can name.
#[derive(Clone, Copy)]
enum Noun {
    Cells,
    Digits,
    Base,
    Cover,
    /// `row 1`, or `each of row 1 and box 9`.
    EachCover,
    /// The cells of the candidates with a role.
    CellsOf(Role),
    /// The digits of the candidates with a role.
    DigitsOf(Role),
    /// `r1c2 or r1c3`, for the cells with a role.
    OneOf(Role),
    /// The base that is a box.
    BaseBox,
    /// `r1c2 or r1c3`, for the places in that box which the cover leaves.
    EndsInBox,
    /// The cell with a role outside it.
    OutsideBox(Role),
    /// `4 or 5`.
    EitherDigit,
    /// The digit that is not the ends'.
    LinkDigit,
    /// A chain's cells, from one end to the other.
    Route,
    /// The ends' cells that are no pivot.
    OuterEnds,
    /// The pattern's cells that are no pivot.
    Body,
    /// The cell that gets a digit.
    Target,
    /// The digit that is placed.
    Placed,
    /// The base that the target is in.
    TargetUnit,
    /// The base that it is not in.
    OtherBase,
    /// `r1c2 is 4 or r5c6 is 7`, for the candidates with a role.
    Either(Role),
    /// `r1c2 must be 4`, or `r1c2 and r1c3 cannot be 4 or 5`.
    Outcome,
}

struct Phrase<'a>(&'a Hint, Noun);

/// Writes a sentence in which each `{}` is a [`Noun`] of the hint.
macro_rules! say {
    ($f:ident, $hint:ident, $sentence:literal $(, $noun:expr)*) => {
        write!($f, $sentence $(, Phrase($hint, $noun))*)
    };
}

impl Display for Hint {
    #[rustfmt::skip]
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        use Noun::*;
        const PIVOT: Noun = CellsOf(Role::Pivot);
        const ENDS: Noun = CellsOf(Role::End);
        const END_DIGITS: Noun = DigitsOf(Role::End);

        match self.form {
            Form::LastCell => return say!(f, self, "{} is the last blank in {}, so it must be {}", Target, Base, Placed),
            Form::HiddenSingle => return say!(f, self, "the only place for {} in {} is {}", Placed, Base, Target),
            Form::NakedSingle => return say!(f, self, "the only digit that fits in {} is {}", Target, Placed),
            Form::DirectLocked | Form::DirectSubset => {
                match self.form {
                    Form::DirectLocked => say!(f, self, "the {} of {} must be in {}", Digits, OtherBase, Cover),
                    _ => say!(f, self, "the only places for {} in {} are {}", Digits, Base, Cells),
                }?;
                return say!(f, self, ", so the only place left for {} in {} is {}", Placed, TargetUnit, Target);
            }
            Form::Locked => say!(f, self, "the {} of {} must be in {}", Digits, Base, Cover),
            Form::NakedSubset => say!(f, self, "{} must hold the {} of {}", Cells, Digits, Cover),
            Form::HiddenSubset => say!(f, self, "the only places for {} in {} are {}", Digits, Base, Cells),
            Form::Fish => say!(f, self, "the {}s of {} must be in {}", Digits, Base, Cover),
            Form::FinnedFish => say!(f, self, "either {} is {1}, or the {1}s of {2} must be in {3}", OneOf(Role::Pivot), Digits, Base, Cover),
            Form::EmptyRectangle => say!(f, self, "either {} is {1}, or {2} is, which leaves the {1} of {3} to {4}", OutsideBox(Role::End), Digits, OutsideBox(Role::Pivot), BaseBox, EndsInBox),
            Form::Links => say!(f, self, "{} each need one {}, and only one fits in {}, which leaves another for one of {}", Base, Digits, EachCover, ENDS),
            Form::XyWing => say!(f, self, "whichever digit {} takes, one of {} must be {}", PIVOT, ENDS, END_DIGITS),
            Form::XyzWing => say!(f, self, "either {} is {1}, or it forces {1} into one of {2}", PIVOT, END_DIGITS, OuterEnds),
            Form::Wing => say!(f, self, "either {} is {1}, or it takes one of the digits of {2}, which then need all the others, with {1} in {3}", PIVOT, END_DIGITS, Body, OuterEnds),
            Form::LockedWing => say!(f, self, "{} have only {} between them, with room for each just once", Cells, Digits),
            Form::OneWayOut | Form::OneExtraDigit | Form::ExtraSubset | Form::OneDigitLocked => {
                match self.technique {
                    Technique::BivalueUniversalGrave => say!(f, self, "but for {}, all candidates come in pairs, which would give two solutions", Cells),
                    _ => say!(f, self, "with only {} in {} there would be two solutions", Digits, Cells),
                }?;
                match self.form {
                    Form::OneExtraDigit => say!(f, self, ": one of {} must be {}", ENDS, END_DIGITS),
                    Form::ExtraSubset => say!(f, self, ": {} must hold the {} of {}", ENDS, END_DIGITS, Cover),
                    Form::OneDigitLocked => say!(f, self, ", and {} needs its {} in one of {}", Base, END_DIGITS, ENDS),
                    _ => Ok(()),
                }
            }
            Form::WWing => say!(f, self, "{} can only be {}, and each place for {} in {} sees one of them", ENDS, EitherDigit, LinkDigit, Base),
            Form::RemotePair => say!(f, self, "{} hold {} by turns, which gives {} one each", Route, Digits, ENDS),
            Form::XyChain => say!(f, self, "{} have two candidates each, and if the first is not {}, the last is", Route, END_DIGITS),
            Form::OpenChain => say!(f, self, "a chain shows that {}", Either(Role::End)),
            Form::ClosedChain => say!(f, self, "a chain closes on itself, and holds one way round or the other"),
            Form::Contradiction if self.placement.is_some() => say!(f, self, "denying that {} leads to a contradiction", Either(Role::Pivot)),
            Form::Contradiction => say!(f, self, "assuming that {} leads to a contradiction", Either(Role::Pivot)),
            Form::Cases => say!(f, self, "{}, and every case ends alike", Either(Role::Pivot)),
        }?;
        say!(f, self, ", so {}", Outcome)
    }
}

impl Display for Phrase<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(hint, noun) = *self;
        let target = hint.placement.map(|(cell, _)| cell);
        let near_target = hint.base & target.map_or(UnitSet::EMPTY, UnitSet::around);
        let pivot = hint.with_role(Role::Pivot).0;
        let block = hint.base & UnitSet::of(UnitKind::Box, 0x1ff);
        match noun {
            Noun::OneOf(role) => cells(hint.with_role(role).0, OR, f),
            Noun::BaseBox => list(block, AND, f),
            Noun::EndsInBox => cells((hint.cells & block.cells()) - hint.cover.cells(), OR, f),
            Noun::OutsideBox(role) => cells(hint.with_role(role).0 - block.cells(), OR, f),
            Noun::EitherDigit => digits(hint.digits, OR, f),
            Noun::LinkDigit => digits(hint.digits - hint.with_role(Role::End).1, AND, f),
            Noun::Route => {
                // The ends are listed first, and then each cell's candidates in the chain's order.
                let members = hint.candidates().filter(|part| part.2 == Role::Member);
                let mut last = None;
                let cells = members.map(|part| part.0);
                list(
                    cells.filter(|&cell| last.replace(cell) != Some(cell)),
                    AND,
                    f,
                )
            }
            Noun::Cells => cells(hint.cells, AND, f),
            Noun::Digits => digits(hint.digits, AND, f),
            Noun::Base => list(hint.base, AND, f),
            Noun::EachCover if hint.cover.count() > 1 => say!(f, hint, "each of {}", Noun::Cover),
            Noun::Cover | Noun::EachCover => list(hint.cover, AND, f),
            Noun::CellsOf(role) => cells(hint.with_role(role).0, AND, f),
            Noun::DigitsOf(role) => digits(hint.with_role(role).1, AND, f),
            Noun::OuterEnds if hint.form == Form::Wing => {
                cells(hint.with_role(Role::End).0 - pivot, OR, f)
            }
            Noun::OuterEnds => cells(hint.with_role(Role::End).0 - pivot, AND, f),
            Noun::Body => cells(hint.cells - pivot, AND, f),
            Noun::Target => target.map_or(Ok(()), |cell| cell.fmt(f)),
            Noun::Placed => hint.placement.map_or(Ok(()), |(_, digit)| digit.fmt(f)),
            Noun::TargetUnit => list(near_target, AND, f),
            Noun::OtherBase => list(hint.base ^ near_target, AND, f),
            Noun::Either(role) => {
                let parts = hint.candidates().filter(|part| part.2 == role);
                list(parts.map(|(cell, digit, _)| Is(cell, digit)), OR, f)
            }
            Noun::Outcome => outcome(hint, f),
        }
    }
}

fn outcome(hint: &Hint, f: &mut Formatter<'_>) -> fmt::Result {
    if hint.placement.is_some() {
        return say!(f, hint, "{} must be {}", Noun::Target, Noun::Placed);
    }
    // In other forms, none of the cells can be any of the digits.
    let by_digit = matches!(
        hint.form,
        Form::LockedWing | Form::RemotePair | Form::OpenChain | Form::ClosedChain
    );
    let mut left: DigitSet = hint.removals().map(|(_, digit)| digit).collect();
    while let Some(first) = left.first() {
        let lost = if by_digit { first.into() } else { left };
        let losers = hint.removals().filter(|&(_, digit)| lost.contains(digit));
        cells(losers.map(|(cell, _)| cell).collect(), AND, f)?;
        f.write_str(" cannot be ")?;
        digits(lost, OR, f)?;
        left = left - lost;
        f.write_str(if left.is_empty() { "" } else { ", and " })?;
    }
    Ok(())
}

struct Is(Cell, Digit);

impl Display for Is {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} is {}", self.0, self.1)
    }
}

const AND: &str = " and ";
const OR: &str = " or ";

fn cells(cells: CellSet, before_last: &str, f: &mut Formatter<'_>) -> fmt::Result {
    list(cells, before_last, f)
}

fn digits(digits: DigitSet, before_last: &str, f: &mut Formatter<'_>) -> fmt::Result {
    list(digits, before_last, f)
}

/// Writes `a`, `a and b` or `a, b and c`.
// Out of line, the nouns share one copy for each type of item.
#[inline(never)]
fn list(
    items: impl IntoIterator<Item: Display>,
    before_last: &str,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    let mut items = items.into_iter().enumerate().peekable();
    while let Some((number, item)) = items.next() {
        if number > 0 {
            f.write_str(items.peek().map_or(before_last, |_| ", "))?;
        }
        item.fmt(f)?;
    }
    Ok(())
}
