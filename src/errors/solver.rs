//! Solving, proving and counting.

crate::causes! {
    /// Why a position was not solved or proved.
    pub enum SolverError in "solver" {
        #[error("The pattern is of another puzzle.")]
        PatternOfAnotherPuzzle,
        #[error("There is no solver for the {0}.")]
        NoSolver(String),
        #[error("The solver found no answer. This is a fault in Cubarium.")]
        NoAnswer,
        #[error(
            "The solver's answer failed its check, so it is not shown. This is a fault in Cubarium."
        )]
        FailedReplay,
        #[error(
            "Only the 2x2x2, the Pyraminx and the Skewb have all their shortest solutions listed."
        )]
        TooLargeToList,
        #[error("Only a solution in face turns can be proved shortest.")]
        NotFaceTurns,
        #[error("That part of the search does not exist.")]
        NoSuchShare,
        #[error("The table came out wrong, so it cannot prove anything.")]
        FaultyTable,
    }
}

crate::causes! {
    /// How a proof was carried out.
    pub enum SolverNote in "solver" {
        #[error("There was no room for the {wanted} MB table, so the slower {size} MB one is in use.")]
        SmallerTable { wanted: u32, size: u32 },
        #[error(
            "This browser would not keep the table, as in a private window or on a full disk. It \
             will be built again for the next proof."
        )]
        TableNotKept,
    }
}

crate::causes! {
    /// Why the positions that a set of moves reaches cannot be counted.
    pub enum GeneratorsError in "generators" {
        #[error("The set of moves is empty. Name at least one move, such as U or R.")]
        Empty,
        #[error("The set has {count} moves, and the limit is {limit}.")]
        TooMany { count: usize, limit: usize },
        #[error("Move {number} of the set is longer than the limit of {limit} turns.")]
        TooLong { number: usize, limit: usize },
        #[error("Move {0} of the set does nothing to the puzzle. Leave it out.")]
        Idle(usize),
        #[error("The {0} has too many pieces for a census, which takes cubes up to the 5x5x5.")]
        PuzzleTooLarge(String),
    }
}
