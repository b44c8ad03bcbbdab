//! Twisty puzzles: geometry, stickers, moves, notation and validation.
//!
//! A puzzle is a solid cut by planes. [`Puzzle`] derives its stickers, pieces and turns from that
//! description once, and from then on everything is an index: floats never enter a [`Position`].
//!
//! # Numbering and order
//!
//! ```text
//!        y (U)              faces     cubes and Skewb: U R F D L B;  Pyraminx: F L R D
//!        |                            Megaminx: U F R BR BL L FR DR B DL FL D
//!        +--- x (R)         stickers  face by face, in the order of the sticker string
//!       /                   pieces    in the order of their first stickers
//!      z (F)                slots     a slot has the number of the piece whose home it is
//! ```
//!
//! Products read left to right, as moves do: `a.then(b)` is `a` first. A positive amount is
//! clockwise, seen from outside.

mod geometry;
mod kind;
mod layout;
pub mod notation;
mod position;
mod puzzle;
pub mod sequence;
mod text_error;
mod turn;

pub use geometry::{Face, Grip, Piece, PieceKind, Rotation, Rotations, Sticker};
pub use kind::{PuzzleKind, UnknownPuzzle};
pub use layout::{Layout, Orbit};
pub use position::{Facelet, Position};
pub use puzzle::Puzzle;
pub use text_error::TextError;
pub use turn::{Metric, Turn};
