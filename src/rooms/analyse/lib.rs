//! The Analyse room: a solve as its author writes it, and the searches that go with it.

mod algorithms;
mod analysis;
#[cfg(feature = "search")]
pub mod job;
mod links;
pub mod messages;
mod options;
mod scramble_set;
mod script;
#[cfg(test)]
mod tests;

pub use algorithms::AlgorithmSearch;
pub use analysis::{Analysis, Reveal};
pub use links::{Linked, frame_html, play_route};
pub use options::{ANSWER_COUNTS, GoalChoice, SearchOptions};
pub use scramble_set::{SCRAMBLE_COUNTS, ScrambleSet};
pub use script::Script;
