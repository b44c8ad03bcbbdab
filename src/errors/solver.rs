//! Solving and proving.

crate::causes! {
    /// Why a position was not solved or proved.
    pub enum SolverError in "solver" {
        #[error("The pattern is of another puzzle.")]
        PatternOfAnotherPuzzle,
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
