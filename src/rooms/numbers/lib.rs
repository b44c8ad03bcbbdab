//! The God's numbers room: its links, its cited bounds, its jobs, and how it writes large numbers.

mod cited;
mod digits;
#[cfg(feature = "search")]
pub mod job;
mod measures;
pub mod messages;
mod own_puzzle;
mod selection;

pub use cited::{Cited, cited, staged_puzzles};
pub use digits::{brief, logarithm, short};
pub use measures::{has_tips, smallest_turns, title};
pub use own_puzzle::OwnPuzzle;
pub use selection::{Section, Selection};
