//! The parts that every solver is made of. None of them knows a puzzle.
//!
//! A *coordinate* is a number that sums up one aspect of a position, and a *move* is an index into
//! the solver's own list of turns. A solver numbers its coordinates with [`rank`], steps them with a
//! [`MoveTable`], shrinks them with [`SymmetryClasses`], learns their [`Distances`] from a
//! [`fill::Space`], and then walks a [`Tree`] of [`Sequences`] with [`DepthFirst`], perhaps keeping a
//! [`Beam`].

mod beam;
mod depth_first;
mod distances;
mod fill;
mod frontier;
mod move_table;
pub(crate) mod rank;
mod sequences;
mod symmetry;

pub(crate) use beam::Beam;
pub(crate) use depth_first::{Children, DepthFirst, Tree};
pub(crate) use distances::{Bytes, Distances, Nibbles};
pub(crate) use fill::{Fill, Flat, Product};
pub(crate) use frontier::{Frontier, sift};
pub(crate) use move_table::{Entry, MoveTable};
pub(crate) use sequences::{MoveSet, Sequences, members};
pub(crate) use symmetry::SymmetryClasses;
