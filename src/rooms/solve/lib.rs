//! The Solve room's formats: what is typed or pasted into it, its links, and its saves.

mod case;
#[cfg(feature = "search")]
pub mod job;
pub mod messages;
mod reader;
mod state;
mod sticker_text;
#[cfg(test)]
mod tests;

pub use case::{Case, Entry};
pub use reader::{
    BatchEntry, BatchSplitter, Content, Given, Pasted, Problem, share_link, twizzle_link,
};
pub use state::{Answer, SolveState};
pub use sticker_text::{read_stickers, sticker_string};
