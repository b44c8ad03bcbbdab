//! The parts that every solver is made of. None of them knows a puzzle.
//!
//! A *coordinate* is a number that sums up one aspect of a position, and a *move* is an index into
//! the solver's own list of turns. A solver numbers its coordinates with [`rank`], steps them with a
//! [`MoveTable`], shrinks them with [`SymmetryClasses`], learns their [`Distances`] from a [`Space`],
//! and then walks a [`Tree`] of [`Sequences`] with [`DepthFirst`], perhaps keeping a [`Beam`].

mod beam;
mod depth_first;
mod distances;
mod fill;
mod frontier;
mod move_table;
pub mod rank;
mod sequences;
mod symmetry;

pub use beam::Beam;
pub use depth_first::{Children, DepthFirst, Tree, shortest};
pub use distances::{Bytes, Distances, Nibbles};
pub use fill::{Fill, Flat, Product, Space};
pub use frontier::{Frontier, sift};
pub use move_table::{Entry, MoveTable};
pub use sequences::{MoveSet, Sequences, members};
pub use symmetry::SymmetryClasses;
