//! Instructions for someone who holds a real puzzle and knows no notation.
//!
//! They all assume one hold, with the front face towards the holder. Each is complete in itself,
//! since its reader may have come from any other. None names a colour that they did not paint.

mod holds;
mod turns;

pub use holds::{hold_for_painting, hold_for_scrambling, hold_for_turning};
pub use turns::describe;
