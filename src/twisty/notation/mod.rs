//! Moves as text: reading what people write, and writing strict notation.
//!
//! `syntax` knows brackets, amounts and comments. `meaning` gives each name its turn, by the
//! `vocabulary` of the puzzle's definition.

mod characters;
mod cursor;
mod dialect;
mod meaning;
mod parsed;
mod remarks;
mod spelling;
mod syntax;
mod tree;
mod vocabulary;
mod written;

pub use characters::is_blank;
pub use dialect::Dialect;
pub use parsed::{Sequence, max_text_bytes, parse, parse_with_niss, turns};
pub use remarks::label_size;
pub use spelling::{spell, spell_turn};
pub use tree::WrittenTurn;
