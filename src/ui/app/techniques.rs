//! What techniques are called, and why their steps hold.

use super::awaited::Practice;
use crate::sudoku::{Form, Technique, TechniqueSet};
use crate::ui::scene::Phrase;

/// A player would know the others by the name of one of these.
const OFFERED: TechniqueSet = {
    use Technique::*;
    Practice::TECHNIQUES.without(TechniqueSet::of(&[
        LastCell,
        HiddenSingleInBox,
        DirectPointing,
        DirectClaiming,
        DirectHiddenPair,
        DirectHiddenTriple,
    ]))
};
const COUNT: usize = {
    let (mut all, mut count) = (Technique::ALL, 0);
    while let [technique, rest @ ..] = all {
        (all, count) = (rest, count + OFFERED.contains(*technique) as usize);
    }
    count
};

/// The practice menu, from the simplest.
pub(super) static PRACTISED: [Technique; COUNT] = PRACTICE.0;
pub(super) static PRACTICE_NAMES: [Phrase; COUNT] = PRACTICE.1;

const PRACTICE: ([Technique; COUNT], [Phrase; COUNT]) = {
    let (mut techniques, mut names) = ([Technique::LastCell; COUNT], [Phrase::Blank; COUNT]);
    let (mut all, mut count) = (Technique::ALL, 0);
    while let [technique, rest @ ..] = all {
        if OFFERED.contains(*technique) {
            (techniques[count], names[count]) = (*technique, name(*technique));
            count += 1;
        }
        all = rest;
    }
    (techniques, names)
};

pub(super) const fn name(technique: Technique) -> Phrase {
    macro_rules! or_else_the_same {
        ($($same:ident)*) => {
            match technique {
                Technique::HiddenSingleInBox | Technique::HiddenSingleInLine => Phrase::HiddenSingle,
                Technique::DirectPointing => Phrase::Pointing,
                Technique::DirectClaiming => Phrase::Claiming,
                Technique::DirectHiddenPair => Phrase::HiddenPair,
                Technique::DirectHiddenTriple => Phrase::HiddenTriple,
                $(Technique::$same => Phrase::$same,)*
            }
        };
    }
    or_else_the_same!(
        LastCell NakedSingle Pointing Claiming NakedPair HiddenPair NakedTriple HiddenTriple
        NakedQuad HiddenQuad XWing Swordfish Jellyfish Skyscraper TwoStringKite TurbotFish
        GroupedTurbotFish EmptyRectangle XyWing XyzWing UniqueRectangle UniqueLoop FinnedXWing
        FinnedSwordfish FinnedJellyfish ThreeStrongLinks FourStrongLinks WWing WxyzWing VwxyzWing
        UvwxyzWing TuvwxyzWing BivalueUniversalGrave RemotePair XyChain XChain XCycle YCycle Cycle
        ForcingChain Nishio CellForcingChains UnitForcingChains DynamicForcingChains
    )
}

/// The two sentences that explain a pattern. Their list is its ends, or else its pivots.
pub(super) fn reasons(technique: Technique, form: Form) -> [Phrase; 2] {
    use Phrase::*;
    let deadly = match technique {
        Technique::BivalueUniversalGrave => WhyGrave,
        _ => WhyUnique,
    };
    match form {
        Form::LastCell => [WhyLastCell, Blank],
        Form::HiddenSingle => [WhyHiddenSingle, Blank],
        Form::NakedSingle => [WhyNakedSingle, Blank],
        Form::Locked | Form::DirectLocked => [WhyLocked, Blank],
        Form::NakedSubset | Form::LockedWing => [WhyNakedSubset, Blank],
        Form::HiddenSubset | Form::DirectSubset => [WhyHiddenSubset, Blank],
        Form::Fish => [WhyFish, Blank],
        Form::FinnedFish => [WhyFish, WhyFins],
        Form::Links | Form::EmptyRectangle => [WhyLinks, OneHolds],
        Form::XyWing | Form::XyzWing | Form::Wing => [WhyWing, OneHolds],
        Form::OneWayOut => [deadly, Blank],
        Form::OneExtraDigit | Form::OneDigitLocked => [deadly, OneHolds],
        Form::ExtraSubset => [deadly, UseUp],
        Form::WWing | Form::RemotePair | Form::XyChain | Form::OpenChain => [OneHolds, Blank],
        Form::ClosedChain => [WhyCycle, Blank],
        Form::Contradiction => [WhyContradiction, Blank],
        Form::Cases => [OneHolds, WhyCases],
    }
}
