//! The search for patterns. Only jobs call it.
//!
//! A position is one rotation for each slot, with the centres at home, such that no two cubies
//! share a home, the twists and the flips cancel, and corners, edges and centres have one parity.
//! Any other way of holding the cube is a recolouring of such a position.

mod by_seams;
mod completion;
mod family;
mod ranking;
mod slots;

pub use by_seams::{SeamCensus, SeamFilter, census};
pub use completion::{Completions, complete};
pub use family::Family;
pub use ranking::best;
