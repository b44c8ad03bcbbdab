//! How many positions a set of moves reaches, and how far away they are.
//!
//! [`Generators`] are the moves. As permutations of a puzzle's points they make a [`Group`], whose
//! order comes from a stabilizer chain. A [`Census`] then visits the positions breadth first, and
//! [`bound`] counts canonical sequences where a census could never finish.

mod assembly;
pub mod bound;
mod census;
mod generators;
mod grid;
mod group;
mod hashed;
mod key_set;
mod limits;
#[cfg(test)]
mod tests;

pub use assembly::PieceSet;
pub use census::{Census, Plan, Stop};
pub use generators::Generators;
pub use grid::{Grid, GridIndex};
pub use group::{Group, Move};
pub use limits::{MAX_DEPTH, MEMORY_LIMIT};
