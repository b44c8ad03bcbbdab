//! The God's numbers room: its links, and how it writes large numbers.

mod digits;
mod view;

pub use digits::{grouped, logarithm, short, superscript};
pub use view::{Section, View};
