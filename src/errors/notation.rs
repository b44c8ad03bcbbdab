//! Sequences of moves.

crate::causes! {
    /// Why a text is not a sequence of moves.
    #[derive(Eq)]
    pub enum NotationError in "notation" {
        #[error("The text is longer than the limit of {0} bytes.")]
        TextTooLong(usize),
        #[error("Written out, this is more than the limit of {0} moves.")]
        TooManyMoves(u64),
        #[error("Brackets may nest {0} deep at most.")]
        TooDeep(usize),
        #[error("Numbers may be {0} at most.")]
        NumberTooLarge(i64),
        #[error("Moves on the inverse, in ^( ), cannot stand inside other brackets.")]
        NestedNiss,
        #[error("A colon belongs inside square brackets, as in [R: U].")]
        StrayColon,
        #[error("This bracket closes nothing.")]
        StrayBracket,
        #[error("This comment is never closed by */.")]
        OpenComment,
        #[error("This bracket is never closed by {0}.")]
        OpenBracket(char),
        #[error("Expected {expected} here, not \"{found}\".")]
        WrongBracket { expected: char, found: char },
        #[error(
            "One move in square brackets can mean a rotation. Write x, y or z for that, or drop \
             the brackets."
        )]
        BracketedMove,
        #[error(
            "\"{0}\" looks like a name, not like moves. Put // before a name, or spaces between \
             moves."
        )]
        BracketedWord(String),
        #[error("A number must follow this sign.")]
        MissingCount,
        #[error(
            "This could be a repeat or a rotation. Write (...){0} to repeat, or x, x2 or x' after \
             a space to rotate."
        )]
        RepeatOrRotation(i64),
        #[error("A move takes one prime at most. A half turn is written with 2.")]
        TwoPrimes,
        #[error("This dash could stand for - or for --. Type plain hyphens.")]
        AmbiguousDash,
        #[error("The number {0} belongs to no move. Write it against its letter, as in R2.")]
        StrayNumber(String),
        #[error("This prime belongs to no move. Write it against its letter, as in R'.")]
        StrayPrime,
        #[error("This control character is not part of any move.")]
        ControlCharacter,
        #[error("\"{found}\" is not a move. The {puzzle} has {moves}.")]
        UnknownMove { found: char, puzzle: &'static str, moves: &'static str },
        #[error("{text} cannot be read: {reason}.")]
        UnreadableMove { text: String, reason: Unreadable },
    }
}

/// Why a puzzle has no such move, as the end of a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("this puzzle has no wide moves")]
    NoWideMoves,
    #[error("this puzzle has no middle layer")]
    NoMiddleLayer,
    #[error(
        "lower-case letters come from algorithm sheets, which name the Skewb's corners \
         differently. Use the WCA's R, U, L and B"
    )]
    SkewbAlgorithmSheet,
    #[error("this move takes no layer number")]
    TakesNoLayer,
    #[error("the layers of this puzzle run from 1 to {0}")]
    NoSuchLayer(u8),
    #[error("a range of layers starts with the lower number, as in {0}-{1}")]
    BackwardRange(i64, i64),
    #[error("a wide move turns more than 1 layer and fewer than all {0}")]
    NotWide(u8),
    #[error("this puzzle can be rotated that way only by a half turn, written with 2")]
    OnlyHalfTurn,
    #[error(
        "+ and - belong to Megaminx scrambles. Write an anticlockwise turn with a prime, as in R'"
    )]
    TakesNoSign,
    #[error("only R and D take + and -")]
    WrongSignedMove,
    #[error("the signs give the amount, so no number follows them. To repeat, write (R++)2")]
    NumberAfterSigns,
}

crate::causes! {
    /// How moves with two meanings were read.
    #[derive(Eq)]
    pub enum NotationNote in "notation" {
        #[error(
            "{name} was read as two layers, like {face}w (the sign dialect). In the slice dialect \
             it is the inner layer alone, which 2{face} means in both."
        )]
        SignDialect { name: String, face: &'static str },
        #[error(
            "{name} was read as the inner layer alone, like 2{face} (the slice dialect). In the \
             sign dialect it is two layers, which {face}w means in both."
        )]
        SliceDialect { name: String, face: &'static str },
        #[error(
            "{name} was read as one move, as Twizzle names it. For two moves, write {first} {second}.",
            first = &.name[..1],
            second = &.name[1..]
        )]
        OneMove { name: String },
        #[error("{text} was read as Singmaster's pair {moves}.")]
        SingmasterPair { text: String, moves: String },
        #[error(
            "{name} was read as Twizzle names it, the {face} face. In the names of {owner} it is \
             the face that Twizzle calls {theirs}."
        )]
        OurFaceName { name: String, face: &'static str, owner: &'static str, theirs: &'static str },
        #[error(
            "The faces were read by the names of {owner}, since the text has {name}. Answers use \
             Twizzle's names, as on the picture."
        )]
        OtherFaceNames { name: String, owner: &'static str },
        #[error("\"{0}\" was read as moves. If it is a word, put // before it.")]
        WordAsMoves(String),
        #[error("{0} was read as a wide move. If it is the length, leave it out.")]
        LengthAsMove(String),
        #[error(
            "Round brackets were read as grouping. In a fewest-moves write-up they may hold moves \
             on the inverse (NISS): for that, write ^( ), or use the switch in Analyse."
        )]
        BracketsAsGrouping,
    }
}
