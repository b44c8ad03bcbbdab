//! A text that has been read as moves.

use errors::Located;
use errors::notation::{NotationError, NotationNote};

use super::dialect::Dialect;
use super::tree::{Node, WrittenTurn};
use super::vocabulary::Vocabulary;
use super::{meaning, syntax};
use crate::{Position, Puzzle, PuzzleKind, Turn};

/// A puzzle's limits are these for every so many of its stickers, as its solutions grow with them.
const STICKERS_PER_SHARE: usize = 3_000;
const BYTES_PER_SHARE: usize = 200_000;
const TURNS_PER_SHARE: u64 = 100_000;

fn shares(kind: PuzzleKind) -> usize {
    Puzzle::get(kind).stickers.len().div_ceil(STICKERS_PER_SHARE)
}

/// The longest text that is read.
pub fn max_text_bytes(kind: PuzzleKind) -> usize {
    BYTES_PER_SHARE * shares(kind)
}

/// Moves as they were written, with their brackets.
#[derive(Clone, Debug, PartialEq)]
pub struct Sequence {
    kind: PuzzleKind,
    root: Node<WrittenTurn>,
    /// The dialect that was used: `Rr` in the text overrides the one asked for.
    pub dialect: Dialect,
    /// How whatever has two meanings was read.
    pub notes: Vec<NotationNote>,
}

pub fn parse(
    kind: PuzzleKind,
    text: &str,
    dialect: Dialect,
) -> Result<Sequence, Located<NotationError>> {
    parse_with_niss(kind, text, dialect, false)
}

/// Moves on the inverse stand in `^( )`. Fewest-moves solvers write them in plain round brackets.
pub fn parse_with_niss(
    kind: PuzzleKind,
    text: &str,
    dialect: Dialect,
    brackets_are_niss: bool,
) -> Result<Sequence, Located<NotationError>> {
    let limit = max_text_bytes(kind);
    if text.len() > limit {
        return Err(Located::new(text, 0..0, NotationError::TextTooLong(limit)));
    }
    let vocabulary = Vocabulary::of(kind);
    let (written, notes) = syntax::parse(text, vocabulary, brackets_are_niss)?;
    let mut reader = meaning::Reader::new(vocabulary, text, dialect, &written);
    let root = written.try_map(&mut |written| reader.turns(written))?;
    Ok(Sequence { kind, root, dialect: reader.dialect, notes: [reader.notes, notes].concat() })
}

/// The turns of a sequence that is written in the source code.
///
/// # Panics
/// If the text is not valid notation.
pub fn turns(kind: PuzzleKind, text: &str) -> Vec<Turn> {
    let turns = parse(kind, text, Dialect::Sign).ok().and_then(|sequence| sequence.turns().ok());
    turns.unwrap_or_else(|| panic!("not a sequence of moves: {text}"))
}

impl Sequence {
    /// The notes as one paragraph, if there are any.
    pub fn note(&self) -> Option<String> {
        self.notes.iter().map(ToString::to_string).reduce(|all, note| format!("{all} {note}"))
    }

    /// What the moves do to a solved puzzle. It is exact even if they are too many to write out.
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
        let part = |root: &Node<WrittenTurn>| Self {
            kind: self.kind,
            root: root.clone(),
            dialect: self.dialect,
            notes: Vec::new(),
        };
        parts.iter().map(part).collect()
    }

    /// Every turn in order, with brackets written out and empty turns such as `R4` dropped.
    pub fn turns(&self) -> Result<Vec<Turn>, NotationError> {
        let (written, puzzle) = (self.written_turns()?, Puzzle::get(self.kind));
        let premoves = written.iter().rev().filter(|it| it.is_on_inverse);
        let others = written.iter().filter(|it| !it.is_on_inverse).map(|it| it.turn);
        Ok(premoves.map(|it| it.turn.inverse(puzzle)).chain(others).collect())
    }

    /// The same in the order of the text, where moves on the inverse are not yet brought forward.
    pub fn written_turns(&self) -> Result<Vec<WrittenTurn>, NotationError> {
        let limit = TURNS_PER_SHARE * shares(self.kind) as u64;
        if self.root.expanded_length() > limit {
            return Err(NotationError::TooManyMoves(limit));
        }
        Ok(self.root.expand(Puzzle::get(self.kind)))
    }
}
