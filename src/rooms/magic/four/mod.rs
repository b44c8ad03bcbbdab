//! The order-4 construction of entertainmentmathematics.nl: A = B + 16 C.
//!
//! B repeats one magic square P through four planes, and C is a Sudoku cube of the digits 0 to 3.
//! Cubes here are 64 bytes and squares 16, both in reading order.

#[cfg(feature = "search")]
pub mod images;
mod parts;
mod recipe;
#[cfg(feature = "search")]
pub mod search;
#[cfg(test)]
mod tests;
mod typed;

pub use parts::*;
pub use recipe::Recipe;
pub use typed::{read_square, write_square};
