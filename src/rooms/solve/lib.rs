//! The Solve room's formats: what is typed or pasted into it, its links, and its saves.

mod batch_state;
mod case;
#[cfg(feature = "search")]
pub mod job;
pub mod messages;
mod reader;
mod scramble_set;
mod state;
mod sticker_text;
#[cfg(test)]
mod tests;

pub use batch_state::{BATCH_TIMES, BatchSolution, BatchState};
pub use case::{Case, Entry};
pub use reader::{
    BatchEntry, BatchSplitter, Content, Given, Pasted, Problem, share_link, twizzle_link,
};
pub use scramble_set::{SCRAMBLE_COUNTS, ScrambleSet};
pub use state::{Answer, SolveState};
pub use sticker_text::{read_stickers, sticker_string};
