/// The shape of a step's argument. Many techniques share one, and a few have several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Form {
    LastCell,
    HiddenSingle,
    NakedSingle,
    DirectLocked,
    DirectSubset,
    Locked,
    NakedSubset,
    HiddenSubset,
    Fish,
    FinnedFish,
    Links,
    EmptyRectangle,
    XyWing,
    XyzWing,
    Wing,
    LockedWing,
    /// Only one cell can avoid a second solution: type 1.
    OneWayOut,
    /// Only one digit can: type 2.
    OneExtraDigit,
    /// The digits that can make a subset with other cells: type 3.
    ExtraSubset,
    /// Two cells can, and one of them is needed for another digit: type 4.
    OneDigitLocked,
    // Chains and nets come last.
    WWing,
    RemotePair,
    XyChain,
    OpenChain,
    ClosedChain,
    Contradiction,
    Cases,
}

impl Form {
    /// Whether a step of this form has statements.
    pub(crate) const fn is_chain(self) -> bool {
        self as u8 >= Self::WWing as u8
    }
}
