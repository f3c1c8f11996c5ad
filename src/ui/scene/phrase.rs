//! Every word that the player reads.

/// The table of words: gives each [`Phrase`] its text. [`Phrase::english`] is one.
///
/// Text is in Latin-1 and wraps at spaces. [`Facts`](super::Facts) lists the `{blanks}` in it.
pub type Words = fn(Phrase) -> &'static str;

/// Joins the English into one string, since a pointer and a length for each would take 1 KiB.
/// The tutor's is a second string, which a game with plain hints does not link.
macro_rules! phrases {
    ($($part:ident { $($name:ident = $english:literal,)* })*) => {
        /// Something that the game says. Each is described by its English.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        #[non_exhaustive]
        pub enum Phrase {
            $($(#[doc = concat!("`\"", $english, "\"`")] $name,)*)*
        }

        impl Phrase {
            /// Every phrase. Later releases may add more.
            pub const ALL: &'static [Self] = &[$($(Self::$name,)*)*];
        }

        $(const $part: &str = concat!($($english),*);)*
        const LENGTHS: &[usize] = &[$($($english.len(),)*)*];
    };
}

/// Where each phrase starts in the two strings together, and then where the last one ends.
static STARTS: [u16; LENGTHS.len() + 1] = {
    let (mut starts, mut index) = ([0; LENGTHS.len() + 1], 0);
    while index < LENGTHS.len() {
        starts[index + 1] = starts[index] + LENGTHS[index] as u16;
        index += 1;
    }
    starts
};

impl Phrase {
    /// The English, with its blanks.
    #[must_use]
    pub fn english(self) -> &'static str {
        match self.plain_english() {
            "" => self.within(TUTOR, PLAIN.len()),
            english => english,
        }
    }

    /// The same, but empty for a phrase of the tutor's.
    pub(in crate::ui) fn plain_english(self) -> &'static str {
        self.within(PLAIN, 0)
    }

    fn within(self, text: &'static str, offset: usize) -> &'static str {
        let start = |index: usize| usize::from(STARTS[index]).wrapping_sub(offset);
        (text.get(start(self as usize)..start(self as usize + 1))).unwrap_or("")
    }
}

phrases! {
    PLAIN {
        Blank = "",

        // The parts of other phrases.
        Cell = "r{1}c{2}",
        Candidate = "{3}\u{a0}in\u{a0}r{1}c{2}",
        Box = "box\u{a0}{1}",
        Row = "row\u{a0}{1}",
        Column = "column\u{a0}{1}",
        Comma = ", ",
        NoTime = "-",
        Page = "▼{1}/{2}",

        // What A and B do.
        NameOfA = "A:",
        NameOfB = "B:",
        KeyDigit = "digit",
        KeyMark = "mark",
        KeyMenu = "menu",
        KeyPick = "pick",
        KeyBack = "back",
        KeyMore = "more",
        KeyApply = "do it",
        KeyNew = "new game",
        KeyOk = "OK",

        // Play.
        Easy = "Easy",
        Medium = "Medium",
        Hard = "Hard",
        Diabolical = "Diabolical",
        Sudoku = "Sudoku",
        Clock = "{time}",
        DailyClock = "{time} daily",
        CursorMarks = "Marks ",
        Given = "Fixed digit",
        Erase = "Erase",
        Mark = "Mark",
        Digit = "Digit",
        Won = "Solved!",
        WonIn = "Your time is {time}.",
        NewBest = "A new best!",
        Paused = "Paused",

        // Menus.
        Hint = "Hint",
        Undo = "Undo",
        Redo = "Redo",
        FillMarks = "Fill marks",
        UndoErrors = "Undo errors",
        DigitFirst = "Digit first",
        CellFirst = "Cell first",
        Pause = "Pause",
        NewGame = "New game",
        BestTimes = "Best times",
        BestEasy = "Easy {easy}",
        BestMedium = "Medium {medium}",
        BestHard = "Hard {hard}",
        BestDiabolical = "Diabolical {diabolical}",
        Daily = "Daily",
        TypeIn = "Type in",
        Practice = "Practice",
        Done = "Done",
        Leave = "Leave",
        ClearAll = "Clear all",
        GiveUp = "Give up this game?",
        KeepPlaying = "Keep playing",
        StartNew = "Start new",

        // Messages.
        Working = "Working...",
        NoUndo = "Nothing to undo.",
        NoRedo = "Nothing to redo.",
        NoErrors = "No wrong digit so far.",
        OldError = "That error is too old. Take a hint.",
        RuledOut = "This row, column or box has that digit.",
        CellFilled = "This cell has a digit. Erase it to mark.",
        Clash = "Some digits clash.",
        NoSolution = "This has no solution. Is a digit wrong?",
        ManySolutions = "This has many solutions. Is a digit missing?",
        NotSaved = "Could not save!",
        LostGame = "Could not open the saved game.",
        LostHistory = "Could not open the undo history.",
        LostRecord = "Could not open the saved times.",

        // Hints.
        Mistake = "Mistake",
        LookHere = "Look at the highlighted cells.",
        WrongDigit = "The {digit} in {cell} is wrong.",
        ErasedMark = "{cell} can still be {digit}.",
        Reveal = "No technique helps here. Reveal {cell}?",
        OnlyPlaceLeft = "Then the only place left for {digit} in {unit} is {cell}.",
        SoEnter = "So enter {list}.",
        SoRemove = "So rule out {list}.",
        WhyLastCell = "There is one blank left in {unit}.",
        WhyHiddenSingle = "There is one place for {digit} in {unit}.",
        WhyNakedSingle = "Only one digit fits in {cell}.",
        WhyLocked = "The {digits} of {unit} must be in {cover}.",
        WhyNakedSubset = "{cells} must hold {digits} between them.",
        WhyHiddenSubset = "The only places for {digits} in {unit} are {cells}.",
        WhyFish = "These lines use up the {digits}s of the lines across.",
        WhyLinks = "Each highlighted unit needs its {digits}.",
        WhyWing = "Try each digit of {cell}.",
        WhyUnique = "Just {digits} in {cells} would give two solutions.",
        OneHolds = "One of these is true: {list}.",
        UseUp = "These use up their digits: {list}.",

        // Techniques.
        LastCell = "Last cell",
        HiddenSingle = "Hidden single",
        NakedSingle = "Naked single",
        Pointing = "Pointing",
        Claiming = "Claiming",
        NakedPair = "Naked pair",
        HiddenPair = "Hidden pair",
        NakedTriple = "Naked triple",
        HiddenTriple = "Hidden triple",
        NakedQuad = "Naked quad",
        HiddenQuad = "Hidden quad",
        XWing = "X-wing",
        Swordfish = "Swordfish",
        Jellyfish = "Jellyfish",
        Skyscraper = "Skyscraper",
        TwoStringKite = "Two-string kite",
        TurbotFish = "Turbot fish",
        GroupedTurbotFish = "Grouped turbot fish",
        EmptyRectangle = "Empty rectangle",
        XyWing = "XY-wing",
        XyzWing = "XYZ-wing",
        UniqueRectangle = "Unique rectangle",
        UniqueLoop = "Unique loop",
    }

    TUTOR {
        ThreeStrongLinks = "3 strong links",
        FourStrongLinks = "4 strong links",
        WWing = "W-wing",
        WxyzWing = "WXYZ-wing",
        VwxyzWing = "Wing of 5",
        UvwxyzWing = "Wing of 6",
        TuvwxyzWing = "Wing of 7",
        BivalueUniversalGrave = "Bivalue grave",
        RemotePair = "Remote pair",
        XyChain = "XY-chain",
        XChain = "X-chain",
        XCycle = "X-cycle",
        YCycle = "Y-cycle",
        Cycle = "Cycle",
        ForcingChain = "Forcing chain",
        Nishio = "Nishio",
        CellForcingChains = "Cell chains",
        UnitForcingChains = "Unit chains",
        DynamicForcingChains = "Dynamic chains",
        WhyGrave = "But for {cells}, all marks are in pairs, which would give two solutions.",
        WhyCycle = "The chain closes, and holds one way round or the other.",
        WhyContradiction = "One guess at {cell} leads to a contradiction.",
        WhyCases = "Every case ends alike.",
        FollowChain = "Press right to follow the chain.",
        ChainLink = "Link {1}/{2}",
        SupposeIs = "Suppose {cell} is {digit}.",
        SupposeIsNot = "Suppose {cell} is not {digit}.",
        ThenIs = "Then {cell} is {digit}:",
        ThenIsNot = "Then {cell} is not {digit}:",
        LastDigit = "nothing else fits.",
        CellTaken = "the cell is taken.",
        LastPlace = "its last place in {unit}.",
        UnitHasOne = "{unit} has one.",
        Contradiction = "It cannot be both.",
        NoPractice = "No such puzzle was found. Try again.",
    }
}
