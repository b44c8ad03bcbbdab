//! Solving, hinting at and making Sudorubikubes. A puzzle goes to the worker in its text format.

use crate::state::{Made, Wish};
use crate::{Puzzle, Sheet, Solution};
use codec::link::{BitReader, BitWriter, Pack};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use twisty::Turn;

/// Where the page and the command stop counting a bad puzzle's solutions.
pub const MOST_SOLUTIONS: u32 = 1000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    /// Replies with [`Reply::Read`].
    Read(String),
    /// Replies with [`Reply::Verdict`], having counted up to `most` solutions, and at least two.
    Solve { puzzle: String, most: u32 },
    /// Replies with [`Reply::Steps`], from an empty sheet to the only solution.
    Explain(String),
    /// Replies with [`Reply::Turns`].
    Unscramble(String),
    /// Replies with [`Reply::Steps`]: none if the sheet is finished.
    Hint { puzzle: String, sheet: Option<Box<Bits<Sheet>>> },
    /// Replies with [`Reply::Accepted`].
    Guess { puzzle: String, guess: String },
    /// Replies with [`Reply::Fit`], and again if a short search then learns more.
    Check(Wish),
    /// Replies with [`Reply::Made`]. If the time runs out it fails, after replying with the puzzle
    /// that came nearest to the level, if there is one. A seed gives the same puzzle everywhere.
    Make { wish: Wish, seed: [u8; 32], seconds: u32 },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reply {
    Read(Box<Bits<Puzzle>>),
    Verdict(Box<Verdict>),
    /// A nudge for a hint, or the level for an explanation, and the steps.
    Steps(String, Vec<Step>),
    /// They leave the cube as the solution's net shows it.
    Turns(Vec<Turn>),
    Accepted(bool),
    Fit(Fit),
    /// The puzzle, and its text.
    Made(Box<Bits<Made>>, String),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Verdict {
    pub puzzle: Bits<Puzzle>,
    pub count: u32,
    /// Whether there are no more than `count`.
    pub is_exact: bool,
    /// The first two, replayed.
    pub solutions: Vec<Bits<Solution>>,
    /// The cells of pieces that cannot stand upright anywhere.
    pub impossible: Vec<u8>,
    /// Why there is no solution, or where two differ.
    pub remark: String,
}

impl Verdict {
    pub fn status(&self) -> &'static str {
        match self.count {
            0 if self.impossible.is_empty() => "none",
            0 => "impossible piece",
            1 => "unique",
            _ => "several",
        }
    }

    /// Such as `2`, or `at least 1000`.
    pub fn count_in_words(&self) -> String {
        format!("{}{}", if self.is_exact { "" } else { "at least " }, self.count)
    }
}

/// One deduction.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Step {
    pub title: String,
    pub text: String,
    /// The cells to light on the answer, and on the printed puzzle.
    pub cells: Vec<u8>,
    pub printed: Vec<u8>,
    /// The sheet once the step is taken.
    pub sheet: Bits<Sheet>,
}

/// Whether a message can be hidden.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Fit {
    /// Whether the wish certainly cannot be met.
    pub is_refused: bool,
    pub remark: String,
    /// The message's characters that are in the way, counted from 0.
    pub obstacles: Vec<u32>,
    /// What the words are to follow: the message, perhaps less a word that is only begun.
    pub stem: String,
    /// Words that the message could go on with.
    pub words: Vec<String>,
}

/// A value sent as its packed bits, which costs the page less code than a derived layout.
#[derive(Clone, Debug)]
pub struct Bits<T>(pub T);

impl<T: Pack> Serialize for Bits<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut bits = BitWriter::default();
        self.0.pack(&mut bits);
        serializer.serialize_bytes(&bits.into_bytes())
    }
}

impl<'de, T: Pack> Deserialize<'de> for Bits<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = Vec::<u8>::deserialize(deserializer)?;
        T::unpack(T::VERSION, &mut BitReader::new(&bytes)).map(Self).map_err(de::Error::custom)
    }
}
