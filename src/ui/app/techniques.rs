//! What techniques are called, and why their steps hold.

use crate::sudoku::{Form, Technique};
use crate::ui::scene::Phrase;

/// The practice menu, from the simplest. Puzzles for these are quick to find.
pub(super) const PRACTISED: [Technique; 12] = {
    use Technique::*;
    [
        Pointing,
        NakedPair,
        XWing,
        HiddenPair,
        NakedTriple,
        Skyscraper,
        TwoStringKite,
        XyWing,
        EmptyRectangle,
        XyzWing,
        UniqueRectangle,
        WWing,
    ]
};

pub(super) static PRACTICE_NAMES: [Phrase; PRACTISED.len()] = {
    let (mut names, mut index) = ([Phrase::Blank; PRACTISED.len()], 0);
    while index < names.len() {
        names[index] = name(PRACTISED[index]);
        index += 1;
    }
    names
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
                // The game's tutor keeps to the rating scale, which has no finned fish.
                Technique::FinnedXWing | Technique::FinnedSwordfish | Technique::FinnedJellyfish => Phrase::Hint,
                $(Technique::$same => Phrase::$same,)*
            }
        };
    }
    or_else_the_same!(
        LastCell NakedSingle Pointing Claiming NakedPair HiddenPair NakedTriple HiddenTriple
        NakedQuad HiddenQuad XWing Swordfish Jellyfish Skyscraper TwoStringKite TurbotFish
        GroupedTurbotFish EmptyRectangle XyWing XyzWing UniqueRectangle UniqueLoop
        ThreeStrongLinks FourStrongLinks WWing WxyzWing VwxyzWing
        UvwxyzWing TuvwxyzWing BivalueUniversalGrave RemotePair XyChain XChain XCycle YCycle Cycle
        ForcingChain Nishio CellForcingChains UnitForcingChains DynamicForcingChains
    )
}

/// The sentences that explain a pattern.
pub(super) fn reasons(technique: Technique, form: Form) -> [Phrase; 3] {
    use Phrase::*;
    let deadly = match technique {
        Technique::BivalueUniversalGrave => WhyGrave,
        _ => WhyUnique,
    };
    let [first, second] = match form {
        Form::LastCell => [WhyLastCell, Blank],
        Form::HiddenSingle => [WhyHiddenSingle, Blank],
        Form::NakedSingle => [WhyNakedSingle, Blank],
        Form::Locked | Form::DirectLocked => [WhyLocked, Blank],
        Form::NakedSubset | Form::LockedWing => [WhyNakedSubset, Blank],
        Form::HiddenSubset | Form::DirectSubset => [WhyHiddenSubset, Blank],
        Form::Fish => [WhyFish, Blank],
        Form::FinnedFish => [Blank, Blank],
        Form::Links | Form::EmptyRectangle => [WhyLinks, OneHolds],
        Form::XyWing | Form::XyzWing | Form::Wing => [WhyWing, OneHolds],
        Form::OneWayOut => [deadly, Blank],
        Form::OneExtraDigit | Form::OneDigitLocked => [deadly, OneHolds],
        Form::ExtraSubset => [deadly, UseUp],
        Form::WWing | Form::RemotePair | Form::XyChain | Form::OpenChain => [OneHolds, Blank],
        Form::ClosedChain => [WhyCycle, Blank],
        Form::Contradiction => [WhyContradiction, Blank],
        Form::Cases => [OneHolds, WhyCases],
    };
    [
        first,
        second,
        if form.is_chain() { FollowChain } else { Blank },
    ]
}
