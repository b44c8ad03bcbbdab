//! Each puzzle as plain data: its solid, cuts, laws, notation, colours and holding words.
//!
//! `twisty` derives a working model from a [`Definition`]. Other crates read a definition's fields,
//! and never ask which puzzle it is.

pub mod colours;
mod definition;
mod families;
pub mod goals;
mod kind;
pub mod methods;
pub mod notation;
mod presentation;
mod registry;
mod solid;

pub use definition::{Anchor, Definition, Law, PieceKind, StickerStyle};
pub use kind::{BigCubeSize, PuzzleKind};
pub use presentation::{Appearance, Controls, Guide, Key, Neighbour, Solving, Stop};
pub use registry::PerPuzzle;
pub use solid::{Grip, Layers, Side, Solid};
