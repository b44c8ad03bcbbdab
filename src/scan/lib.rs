//! From pictures of a puzzle's faces, in any order and any way up, to a painting with confidences.
//!
//! `grid` finds a face in one picture and keeps its raw colours. No colour is named until every
//! face is in: `naming` then groups the colours, arranges the faces and assigns whole pieces.

mod capture;
mod face;
#[cfg(feature = "search")]
mod grid;
mod layout;
#[cfg(feature = "search")]
mod naming;
#[cfg(test)]
mod tests;

pub use capture::{Capture, Steadiness};
pub use face::{Doubt, Face, Image, Reading, Rgb, Scan};
pub use layout::Layout;
#[cfg(feature = "search")]
pub use {grid::find_faces, grid::sample_face, naming::name_colours};

/// Whether a puzzle's stickers are plain colours, and few enough for a camera to tell apart.
pub fn can_scan(kind: twisty::PuzzleKind) -> bool {
    !kind.is_supercube() && kind.cube_size().is_none_or(|size| size <= 7)
}
