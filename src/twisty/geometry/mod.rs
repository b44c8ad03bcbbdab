//! From a solid and its cuts to faces, stickers, pieces and rotations. All floats live here.

mod cutting;
mod faces;
mod parts;
mod polygon;
mod rotations;

pub(crate) use cutting::Cut;
pub(crate) use faces::unfold;
pub use parts::{Face, Piece, Sticker};
pub(crate) use polygon::coincide;
pub use rotations::{Rotation, Rotations};
