//! Every almost perfect cube of order 4: 1 to 64, with all 72 lines but the space diagonals at 130.
//!
//! 192 rearrangements of the cells keep every line: the 48 symmetries, each with or without the two
//! middle slices swapped on every axis, and with or without each outer slice swapped with its
//! neighbour. [`search`] finds one cube of each such *family*, and a [`Catalogue`] gives the rest.

mod catalogue;
mod parameters;
mod search;

pub use catalogue::{Catalogue, Selection, largest_miss};
pub use search::search;

#[cfg(test)]
mod tests;
