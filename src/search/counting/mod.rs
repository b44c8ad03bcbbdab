//! How many positions a set of moves reaches, and how far away they are.
//!
//! [`Generators`] are the moves. As permutations of a puzzle's marks they make a [`Group`], whose
//! size comes from a stabilizer chain. A [`Census`] then visits the positions breadth first, and
//! [`bound`] counts sequences where a census could never finish.

mod assembly;
pub mod bound;
mod census;
pub mod centres;
mod chain;
mod generators;
mod grid;
mod group;
mod key_set;
mod layers;
mod marks;
mod permutation;

pub use assembly::PieceSet;
pub use census::{Census, MAX_DEPTH, MEMORY_LIMIT, Plan, Stop};
pub use generators::{Generators, GeneratorsError};
pub(crate) use grid::{Grid, Place};
pub use group::Group;
pub(crate) use group::Move;

#[cfg(test)]
mod tests;
