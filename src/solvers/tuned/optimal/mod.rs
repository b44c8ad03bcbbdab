//! Shortest solutions of the 3x3x3, and so proofs that none is shorter.
//!
//! The bound is the distance to Kociemba's subgroup `<U, D, R2, L2, F2, B2>`, asked six times:
//! along each axis, as in Reid's solver, and of the inverse too. A bound that is met exactly also
//! says that the solution cannot end with a move of the subgroup, so the [`niss`] search grows a
//! solution from whichever end has fewer moves left, as in Rokicki's nxopt. Where those
//! tables tell no more, `cube3::NearSolved` takes over.

mod coordinates;
mod coset_index;
mod coset_table;
mod expansion;
mod fill;
mod lookups;
mod moves;
mod niss;
mod node;
mod prover;
mod shares;
#[cfg(test)]
mod tests;

pub(crate) use super::cube3::NearSolved;
pub(crate) use coordinates::Refinement;
pub(crate) use coset_index::CosetIndex;
pub(crate) use coset_table::Entries;
pub(crate) use fill::Fill;
pub(crate) use moves::LONGEST;
pub(crate) use niss::Outcome;
pub(crate) use prover::Prover;
pub(crate) use shares::Share;
