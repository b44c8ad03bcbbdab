//! The 3x3x3 and the Tartan, by Kociemba's two-phase method with the refinements of Chen Shuang's
//! min2phase: six views of the cube, and moves tried before the scramble as well as after it.
//!
//! Phase one reaches the subgroup `<U, D, R2, L2, F2, B2>`, and phase two solves the cube within it.
//! Each phase meets its goal halfway: it knows every state a few moves from the goal, up to
//! symmetry, and searches only the moves before those. The Tartan is the same search, over
//! coordinates that also see the twists of the centres.

mod ball;
mod bloom;
pub(crate) mod coordinates;
mod cubies;
mod exhaustive;
pub(crate) mod group;
pub(crate) mod lanes;
mod moves;
mod phase;
mod phase_one;
mod phase_two;
mod reduced;
mod solve;
mod sweep;
mod tables;
#[cfg(test)]
mod tests;
mod two_phase;
mod views;

pub(crate) use cubies::Cubies;
pub(crate) use group::Group;
pub use solve::solve;
pub use tables::Tables;
pub(crate) use two_phase::TwoPhase;
