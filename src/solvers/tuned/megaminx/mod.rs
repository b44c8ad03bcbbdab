//! The Megaminx, by a multi-phase search down a [`chain`] of subgroups.
//!
//! Each [`phase`] solves the pieces that fewer faces cannot move, until two faces finish the
//! puzzle. One [`multi_phase`] pass hands many solutions of each phase to the next, and passes are
//! repeated with more work. Light scrambles are left to the searches in [`near_solved`].

mod batched;
mod chain;
mod coordinate;
mod filter;
mod model;
mod multi_phase;
mod near_solved;
mod node;
mod phase;
mod solver;
mod tables;
#[cfg(test)]
mod tests;

pub(crate) use solver::MultiPhaseSolver;
