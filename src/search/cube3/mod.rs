//! The 3x3x3 and the Tartan, by Kociemba's two-phase method with the refinements of Chen Shuang's
//! min2phase: six views of the cube, and moves tried before the scramble as well as after it.
//!
//! Phase one reaches the subgroup `<U, D, R2, L2, F2, B2>`, and phase two solves the cube within it.
//! The Tartan is the same search with more tables, which see the twists of the centres.

pub(crate) mod coordinates;
mod cubies;
mod exhaustive;
pub(crate) mod group;
pub(crate) mod lanes;
mod moves;
mod phase_one;
mod phase_two;
mod pruning;
mod solve;
mod tables;
#[cfg(test)]
mod tests;
mod two_phase;
mod views;

pub(crate) use cubies::Cubies;
pub(crate) use group::Group;
pub use solve::solve;
pub use tables::{Large, Tables};
pub use two_phase::TwoPhase;
