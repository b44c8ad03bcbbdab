//! The Sudorubikube: its numbers on a paper net, on the cube, and on pages to print.

mod close_up;
mod drawing;
mod glyph;
mod net;
mod pages;

pub use close_up::{close_up, piece};
pub use drawing::{Background, CellDrawing, Ink, NetDrawing, Outline};
pub use net::{centre, net};
pub use pages::{answer_page, puzzle_page, sticker_page};
