//! The Sudorubikube: its numbers on a paper net, on the cube, and on pages to print.

mod glyph;
mod look;
mod net;
mod pages;

pub use look::{Frame, Ink, Look, Looks, Wash};
pub use net::{centre, face, net};
pub use pages::{answer_page, puzzle_page, sticker_page};
