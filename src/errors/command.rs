//! The command line.

crate::causes! {
    pub enum CommandError in "command" {
        #[error("The limit for a file is {0} MB.")]
        FileTooLarge(u64),
        #[error("{0}")]
        Unreadable(String),
        #[error("Line {line} is longer than the limit of {megabytes} MB.")]
        LineTooLong { line: usize, megabytes: usize },
        #[error("The results cannot be written: {0}.")]
        Unwritable(String),
        #[error("No thread could be started for the proof: {0}.")]
        NoThread(String),
        #[error("The proof's threads stopped before it was complete.")]
        ThreadsStopped,
    }
}

crate::causes! {
    /// Options that do not fit together.
    pub enum UsageError in "usage" {
        #[error("No search can prove a {0} solution shortest. Use --time to shorten it.")]
        CannotProve(&'static str),
        #[error("The {0} has no tips. Leave out --tips.")]
        NoTips(&'static str),
    }
}

crate::causes! {
    pub enum CommandNote in "command" {
        #[error("--time has no effect with --optimal, which searches until the answer is proved.")]
        TimeIgnored,
        #[error("Only {started} of the {wanted} threads could be started.")]
        FewerThreads { started: usize, wanted: usize },
    }
}

crate::causes! {
    /// Why a program's call cannot be made.
    pub enum ArgumentError in "argument" {
        #[error("An argument is wrong: {0}.")]
        BadArgument(String),
        #[error("Give a position as {{ moves }} or as {{ stickers }}.")]
        NoPosition,
        #[error("Give a goal or a mask, and not both.")]
        GoalAndMask,
        #[error("The classes are {0}.")]
        UnknownClass(String),
    }
}
