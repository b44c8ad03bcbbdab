//! Moves as text: reading what people write, and writing strict notation.
//!
//! `syntax` knows brackets, amounts and comments but no puzzle. `meaning` gives each puzzle's
//! names their turns.

mod characters;
mod meaning;
mod spelling;
mod syntax;
mod tree;

use serde::{Deserialize, Serialize};

use crate::{Position, Puzzle, PuzzleKind, TextError, Turn};
pub use characters::is_blank;
pub use spelling::{spell, spell_turn};
use tree::Node;

/// The longest text that is read, in bytes.
pub const MAX_TEXT_BYTES: usize = 200_000;
/// How deep brackets may nest.
pub(crate) const MAX_NESTING: usize = 100;
/// The most turns that a sequence is written out to. Its position is exact at any length.
pub(crate) const MAX_EXPANDED_TURNS: u64 = 100_000;

/// What a lower-case letter means on the 4x4x4.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Dialect {
    /// `r` turns two layers.
    #[default]
    Sign,
    /// `r` turns the inner layer alone, and `Rr` turns two.
    Slice,
}

impl Dialect {
    /// Links number them in this order.
    pub const ALL: [Self; 2] = [Self::Sign, Self::Slice];

    /// The name in links and on the command line.
    pub fn name(self) -> &'static str {
        ["sign", "slice"][self as usize]
    }
}

/// Moves as they were written, with their brackets.
#[derive(Clone, Debug, PartialEq)]
pub struct Sequence {
    kind: PuzzleKind,
    root: Node<Turn>,
    /// The dialect that was used: `Rr` in the text overrides the one asked for.
    pub dialect: Dialect,
    /// How a name with two meanings was read, in a sentence for the user.
    pub note: Option<String>,
}

pub fn parse(kind: PuzzleKind, text: &str, dialect: Dialect) -> Result<Sequence, TextError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(TextError::too_long(text, MAX_TEXT_BYTES));
    }
    let vocabulary = meaning::Vocabulary::of(kind);
    let written = syntax::parse(text, vocabulary)?;
    let mut reader = meaning::Reader::new(vocabulary, text, dialect, &written);
    let root = written.try_map(&mut |written| reader.turn(written))?;
    Ok(Sequence { kind, root, dialect: reader.dialect, note: reader.note })
}

/// The turns of a sequence that is written in the source code.
///
/// # Panics
/// If the text is not valid notation.
pub fn turns(kind: PuzzleKind, text: &str) -> Vec<Turn> {
    let turns = parse(kind, text, Dialect::Sign).ok().and_then(|sequence| sequence.turns().ok());
    turns.unwrap_or_else(|| panic!("not a sequence of moves: {text}"))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Written out, this is more than the limit of {MAX_EXPANDED_TURNS} moves.")]
pub struct TooLong;

impl Sequence {
    /// What the moves do to a solved puzzle.
    pub fn position(&self) -> Position {
        self.root.position(self.kind)
    }

    /// The moves and bracketed groups at the top level, each as a sequence of its own.
    pub fn parts(&self) -> Vec<Self> {
        let parts = if let Node::List(items) = &self.root {
            &items[..]
        } else {
            std::slice::from_ref(&self.root)
        };
        let part = |root: &Node<Turn>| Self {
            kind: self.kind,
            root: root.clone(),
            dialect: self.dialect,
            note: None,
        };
        parts.iter().map(part).collect()
    }

    /// Every turn in order, with brackets written out and empty turns such as `R4` dropped.
    pub fn turns(&self) -> Result<Vec<Turn>, TooLong> {
        if self.root.expanded_length() > MAX_EXPANDED_TURNS {
            return Err(TooLong);
        }
        Ok(self.root.expand(Puzzle::get(self.kind)))
    }
}
