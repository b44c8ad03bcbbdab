//! A breadth-first search that gives every position two bits in a grid.
//!
//! A position's row is its state in one projection of the puzzle, and its column its state in
//! another.

mod bfs;
mod cells;
mod coordinate;
mod shape;
mod split;
mod table;
mod transpose;

pub use cells::GridIndex;
pub(super) use shape::Shape;
pub use table::Grid;
