//! Every shortest way to a goal by given moves, on any puzzle.
//!
//! A goal becomes *labels* on the puzzle's points, with 0 for those that do not matter. It is
//! reached when the moves carry the start's labels to the target's. Everything else, such as free
//! turns, a choice of pieces, a subgroup or moves on the inverse, only multiplies the starts.
//!
//! The search meets in the middle. A target's *perimeter* has a Bloom filter for each cost, which
//! holds the hash of every labelling that lies so far from it. A depth-first walk from the start
//! is cut off wherever the filter of its remaining cost lacks it. The perimeter grows whenever that
//! is cheaper than walking, and is kept for the next search, within [`MEMORY_LIMIT`].

mod cache;
mod goal;
mod labels;
mod moves;
mod perimeter;
mod reach;
mod roots;
mod search;
mod subgroup;
#[cfg(test)]
mod tests;
mod walk;

pub use cache::MEMORY_LIMIT;
pub use goal::{Goal, fits};
pub use moves::{MAX_MOVES, Move};
pub use roots::{Answer, Query};
pub use search::Search;
