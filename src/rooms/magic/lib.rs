//! Magic cubes: checking, constructing and counting.
//!
//! A cell is `[plane, row, column]`, each from 0. Text for people counts them from 1.
//!
//! The searches and the constructions need the feature `search`, which the page lacks.

#[cfg(feature = "search")]
pub mod census;
mod class;
#[cfg(feature = "search")]
pub mod construct;
mod cube;
#[cfg(test)]
mod equations;
pub mod existence;
pub mod four;
mod inventory;
#[cfg(feature = "search")]
pub mod job;
mod layers;
mod lines;
pub mod messages;
pub mod pictures;
#[cfg(feature = "search")]
pub mod published;
mod square;
pub mod state;
mod sums;
mod symmetry;
pub mod text;

pub use class::Class;
pub use cube::{Axis, Cell, Cube, ORDERS};
pub use existence::{Existence, Kind};
pub use inventory::Inventory;
pub use layers::Form;
pub use lines::{Family, Line};
pub use square::{MagicSquare, SquareLines};
pub use sums::Sums;
pub use symmetry::Symmetry;
