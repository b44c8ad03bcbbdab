//! What people paste for a position.

crate::causes! {
    #[derive(Eq)]
    pub enum PuzzleError in "puzzle" {
        #[error("There is no puzzle called \"{name}\". Choose from: {offered}, or a larger cube up to {limit}x{limit}x{limit}.")]
        Unknown { name: String, offered: String, limit: u8 },
        #[error("The {name} is too large. The limit is the {limit}x{limit}x{limit}.")]
        TooLarge { name: String, limit: u8 },
    }
}

crate::causes! {
    /// Why a pasted text gives no one position.
    #[derive(Eq)]
    pub enum InputError in "input" {
        #[error(
            "Only links to Cubarium, Twizzle, alg.cubing.net, CubeDB and VisualCube can be read."
        )]
        UnknownSite,
        #[error("This link describes a puzzle of its own, which Cubarium does not have.")]
        CustomPuzzle,
        #[error("This link holds no moves.")]
        NoMoves,
        #[error("This link holds no position to solve.")]
        NoPosition,
        #[error("This link has both {0} and {1}. Keep one of them.")]
        TwoPositions(&'static str, &'static str),
        #[error("This link is to a {found}, not a {wanted}.")]
        OtherPuzzle { found: &'static str, wanted: &'static str },
        #[error("This link's pattern cannot be read. {0}")]
        BadPattern(String),
        #[error(
            "This text holds {0} positions. Give one, or solve them all as a batch."
        )]
        SeveralPositions(usize),
        #[error(
            "Either \"{0}\" or \"{1}\" could be the scramble of this row. Give the scramble alone, \
             or start with the header row."
        )]
        SeveralScrambles(String, String),
        #[error("This has both a sticker string and moves. Keep one of them.")]
        StickersAndMoves,
        #[error(
            "This looks like a cubie string, which lists 12 edges and then 8 corners, but it has \
             {edges} and {corners}."
        )]
        CubieCount { edges: usize, corners: usize },
        #[error("This is a cubie string, which describes a 3x3x3 and not a {0}.")]
        CubiesOfAnotherPuzzle(&'static str),
    }
}

crate::causes! {
    /// What was left out of a pasted text, or how it was taken.
    #[derive(Eq)]
    pub enum InputNote in "input" {
        #[error("Only the scramble of a timer's row is read, not its number, time or comment.")]
        TimerRow,
        #[error("A number or a comment beside the stickers was left out.")]
        Annotation,
        #[error("\"{0}\" is not part of the stickers, and was left out.")]
        LeftOut(String),
        #[error("This was read as a cubie string, in Cube Explorer's order: UF UR UB UL and so on.")]
        CubieString,
        #[error("The link's setup is the position. The moves that follow it were left out.")]
        LinkSetup,
    }
}
