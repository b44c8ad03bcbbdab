//! One reader for every way of giving a position as text: the Moves box, a batch and the command.
//!
//! It finds the position in a line as other tools write it, and notes what it left out.

mod batch;
mod cubies;
mod foreign;
mod pasted;
mod problem;
mod sticker_line;
#[cfg(test)]
mod tests;
mod timer;

pub use batch::{BatchEntry, BatchSplitter};
pub use foreign::{Reconstruction, twizzle_link};
pub use pasted::{Content, Pasted, share_link};
pub use problem::{Given, Problem};
