//! The God's numbers room: its links, and how it writes large numbers.

mod digits;
#[cfg(feature = "search")]
pub mod job;
pub mod messages;
mod view;

pub use digits::{logarithm, short, superscript};
pub use view::{Section, View};
