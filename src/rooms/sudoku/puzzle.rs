//! A puzzle as its setter hands it out. It holds neither its solution nor its message.

use crate::{Alphabet, Cube, Order};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Puzzle {
    pub cube: Cube,
    pub title: String,
    pub order: Order,
    pub alphabet: Alphabet,
    pub answers: Answers,
    /// The setter asks that players get no hints and no solver.
    pub hides_help: bool,
}

impl Puzzle {
    /// In characters.
    pub const LONGEST_TITLE: usize = 200;

    /// The title, or what to call a puzzle that has none.
    pub fn name(&self) -> &str {
        if self.title.is_empty() { "Sudorubikube" } else { &self.title }
    }
}

/// The accepted answers to the riddle that the message poses, as salted hashes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answers {
    pub salt: [u8; 8],
    pub hashes: Vec<[u8; 8]>,
}

impl Answers {
    pub const MOST: usize = 32;
}
