//! Twisty puzzles: geometry, stickers, moves, notation and validation.
//!
//! A puzzle is a solid cut by planes. [`Puzzle`] derives its stickers, pieces and turns from its
//! definition once, and from then on everything is an index: floats never enter a [`Position`].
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

pub mod analysis;
mod geometry;
mod laws;
mod layout;
pub mod mask;
mod names;
pub mod notation;
pub mod painting;
mod playhead;
mod position;
mod puzzle;
pub mod random;
pub mod sequence;
pub mod stickers;
mod turn;

pub use errors::painting::BrokenLaw;
pub use geometry::{Face, Piece, Rotation, Rotations, Sticker};
pub use layout::{OrbitLayout, OrbitState};
pub use mask::Mask;
pub use painting::Painting;
pub use playhead::Playhead;
pub use position::{Facelet, Position};
pub use puzzle::{Orbit, Puzzle};
pub use puzzles::{Grip, Layers, PieceKind, PuzzleKind};
pub use turn::{Metric, Turn};
