//! The Solve room's formats: what is typed or pasted into it, its links, and its saves.

mod case;
mod foreign;
mod input;
#[cfg(feature = "search")]
pub mod job;
pub mod messages;
#[cfg(test)]
mod tests;
mod work;

pub use case::{Case, Entry};
pub use foreign::twizzle_link;
pub use input::{Pasted, identify, read_position, read_stickers, sticker_string};
pub use twisty::stickers::read_moves;
pub use work::{Answer, Work};
