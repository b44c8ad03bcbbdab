//! The Sudorubikube's links and saves. `docs/formats.md` specifies their bits.

mod fields;
mod gallery;
mod game;
mod puzzle_text;
mod setter;
#[cfg(test)]
mod tests;

pub use gallery::{example, gallery, guided};
pub use game::{Game, Preferences};
pub use puzzle_text::PuzzleText;
pub use setter::{Length, Made, MakeForm, MakeOptions};
