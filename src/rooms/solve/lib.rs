//! The Solve room's formats: what is typed or pasted into it, its links, and its saves.

mod batch_state;
mod case;
#[cfg(feature = "search")]
pub mod job;
pub mod messages;
mod reader;
mod slips;
mod state;
mod sticker_text;
#[cfg(test)]
mod tests;

pub use batch_state::{BATCH_TIMES, BatchSolution, BatchState};
pub use case::{Case, Entry};
pub use reader::{
    BatchEntry, BatchSplitter, Content, Given, Pasted, Problem, Reconstruction, share_link,
    twizzle_link,
};
pub use slips::{Slip, likeliest_first, slips};
pub use state::{Answer, Learning, SolveState};
pub use sticker_text::{read_stickers, sticker_string};
