//! The Tartan room's state: what it saves, and what its links hold.

mod links;
mod model;
mod packing;
#[cfg(test)]
mod tests;

pub use model::{Playback, SEAM_FILTERS, STICKER_WIDTHS, Search, Tab, TartanState};
