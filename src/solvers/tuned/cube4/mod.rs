//! The 4x4x4 and its supercube, by reduction to a 3x3x3.
//!
//! The chain of subgroups is that of Chen Shuang's three-phase solver, after Charles Tsai:
//!
//! | phase | leaves the cube | quarter turns left | search |
//! |---|---|---|---|
//! | 1 | *gathered*: two opposite colours of centre on one axis | faces, `Rw` | [`phase_one`] |
//! | 2 | *sorted*: centres on their axes, wings split and even | `U D F B` | [`phase_two`], [`starts`] |
//! | 3 | *reduced*: centres solved, wings paired, no parity | faces | [`phase_three`] |
//! | 4 | solved | | [`phase_four`] |
//!
//! The two cubes differ only in which [`centres`] count as the same, and in the last phase. A cube
//! that is only lightly scrambled needs none of this: see [`exact`] and [`adjacency_beam`].

mod adjacency;
mod adjacency_beam;
mod centres;
mod cube;
mod exact;
mod first_step;
mod heuristic;
mod identical;
mod masks;
mod moves;
mod pairing;
mod perimeter;
mod phase_four;
mod phase_one;
mod phase_three;
mod phase_two;
mod schedule;
mod scores;
mod solver;
mod starts;
mod tables;
#[cfg(test)]
mod tests;
mod variant;

pub use first_step::FirstStep;
pub(crate) use solver::ReductionSolver;
