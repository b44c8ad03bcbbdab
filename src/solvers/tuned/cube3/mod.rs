//! The 3x3x3 and the Tartan, by Kociemba's two-phase method with the refinements of Chen Shuang's
//! min2phase: three axes and their inverses, and pre-moves.
//!
//! Phase one reaches the subgroup `<U, D, R2, L2, F2, B2>`, and phase two solves the cube within
//! it. Each phase meets its goal halfway: it knows every state a few moves from the goal, up to
//! symmetry, and searches only the moves before those. The Tartan is the same search, over
//! coordinates that also see the twists of the centres.

mod batched;
mod conjugates;
pub(crate) mod coordinates;
mod cubie_cube;
mod exhaustive;
pub(crate) mod group;
pub(crate) mod lanes;
mod moves;
mod near_solved;
mod phase;
mod phase_one;
mod phase_two;
mod pruning;
mod schedule;
mod shared_search;
mod solver;
mod sym_coordinate;
mod tables;
#[cfg(test)]
mod tests;
mod two_phase;

pub(crate) use cubie_cube::CubieCube;
pub(crate) use group::CubeGroup;
pub(crate) use near_solved::{NearSolved, NearSolvedSearch};
pub(crate) use shared_search::{MOST_CUBES, Reduced, SharedSearch};
pub(crate) use solver::{TwoPhaseSolver, grown, solve_with_small_tables};
pub(crate) use tables::TwoPhaseTables;
pub(crate) use two_phase::TwoPhase;
