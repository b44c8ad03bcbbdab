//! Sticker strings: one symbol a sticker, in the order of [`crate::Puzzle::stickers`].
//!
//! Numbered centres add a digit each. Plaids have their own letters, in the `plaid` crate; here
//! such a puzzle is a picture cube, and only its colours are read and written.

mod read;
mod recognise;
pub(crate) mod tokens;
mod write;

pub use read::{Stickers, cube_with, read};
pub use recognise::{read_moves, resembles_stickers};
pub use write::write;
