//! The parts that solvers and censuses are made of. None of them names a puzzle.
//!
//! A *coordinate* is a number that sums up one aspect of a position, and a *move* is an index into
//! the solver's own list of turns. A solver numbers its coordinates with [`rank`], steps them with
//! a [`MoveTable`], shrinks them with [`SymmetryClasses`], and bounds their distances with a
//! [`PruningTable`] or a [`BloomFilter`]. It then searches with [`IdaStar`] or a [`Beam`].
//!
//! Nothing here reads a clock or touches storage: a search spends work on a [`meter::Meter`].

mod beam;
mod bloom;
pub mod counting;
mod fill;
pub mod finder;
mod frontier;
mod group;
pub mod hash;
mod ida_star;
mod move_table;
mod pruning_table;
pub mod rank;
mod sequences;
mod symmetry;
mod tables;

pub use beam::{Beam, BeamNode, BeamTree, MAX_SCORE};
pub use bloom::{BloomFilter, Probe, TaggedProbe};
pub use fill::{Fill, Flat, Product, Space};
pub use frontier::{Frontier, retain_batched};
pub use ida_star::{Children, IdaStar, Tree};
pub use move_table::{Entry, MoveTable};
pub use pruning_table::{ByteTable, NibbleTable, PruningTable};
pub use sequences::{CanonicalSequences, MoveSet, members, subset};
pub use symmetry::SymmetryClasses;
pub use tables::{Shared, Tables};
