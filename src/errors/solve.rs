//! The Solve room's links and controls.

use crate::Report;

crate::causes! {
    #[derive(Eq)]
    pub enum SolveError in "solve" {
        #[error("This link has both moves and stickers. Keep one of them.")]
        MovesAndStickers,
        #[error("This link's {name} must be {} or {}.", .choices[0], .choices[1])]
        UnknownChoice { name: &'static str, choices: [&'static str; 2] },
        #[error("Paste this link again to open it.")]
        UnopenedLink,
        #[error("The pattern cannot be read. {0}")]
        UnreadablePattern(Report),
        #[error("A batch may have 10,000 lines and 2 MB at most. For more, use the cubarium command.")]
        BatchTooLarge,
        #[error("There is no position here, only comments or headings.")]
        EmptyBatch,
        #[error("A seed is a whole number of up to 19 digits. The same seed gives the same scrambles.")]
        BadSeed,
    }
}
