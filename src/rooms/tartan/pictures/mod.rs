//! The pictures of the Tartan's room.

mod diagrams;
mod patchwork;
mod pattern;
mod sheet;

pub use diagrams::{plaid, six_plaids, table};
pub use pattern::{Canvas, seam_marks, thumbnail};
pub use sheet::{on_net, sheet};
