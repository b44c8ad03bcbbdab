//! Solving, hinting at and making Sudorubikubes. A puzzle goes to the worker in its text format.

use codec::link::{BitReader, BitWriter, Pack};
use errors::Report;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use twisty::Turn;

use crate::state::{Made, MakeOptions};
use crate::{Cells, Sheet, Solution};

/// Where the page and the command stop counting a bad puzzle's solutions.
pub const MOST_SOLUTIONS: u32 = 1000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    /// Replies with [`Reply::Verdict`], having counted up to `most` solutions, and at least two.
    Solve { puzzle: String, most: u32 },
    /// Replies with [`Reply::Explanation`].
    Explain(String),
    /// Replies with [`Reply::Turns`].
    Unscramble(String),
    /// The same for a cube on screen, where any layer can turn. Near home it gives just a few.
    NextTurns(String),
    /// Replies with [`Reply::Hint`], which has no steps if the sheet is finished.
    Hint { puzzle: String, sheet: Option<Box<Sheet>> },
    /// Replies with [`Reply::Checked`], and again if a short search then learns more.
    Check(MakeOptions),
    /// Replies with [`Reply::Made`]. If the time runs out it fails, after replying with the puzzle
    /// that came nearest to the level, if there is one. A seed finds the same puzzle everywhere.
    Make { options: MakeOptions, seed: [u8; 32], seconds: u32 },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reply {
    Verdict(Verdict),
    /// Every step from an empty sheet to the only solution.
    Explanation {
        level: u8,
        steps: Vec<Step>,
    },
    Hint(Hint),
    /// They leave the cube as the solution's net shows it.
    Turns(Vec<Turn>),
    Checked(MessageCheck),
    /// The puzzle, and its text.
    Made(Box<Made>, String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub count: u32,
    /// Whether there are no more than `count`.
    pub is_exact: bool,
    /// The first two, replayed.
    pub solutions: Vec<Solution>,
    /// The cells of pieces that cannot stand upright anywhere.
    pub impossible: Cells,
    /// Why there is no solution, or where two differ.
    pub flaw: Option<Report>,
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
    /// The name of the deduction.
    pub title: String,
    pub text: String,
    /// The cells of the answer that it concerns.
    pub cells: Cells,
    /// The cells of the printed puzzle that it concerns.
    pub printed: Cells,
    /// The sheet once the step is taken.
    pub sheet: Sheet,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hint {
    /// Where to look, and no more.
    pub nudge: String,
    /// The last one changes a piece or a number; the others prepare it.
    pub steps: Vec<Step>,
}

/// Whether a message can be hidden.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct MessageCheck {
    /// Why no puzzle can be made with these options, if that is certain.
    pub error: Option<Report>,
    /// Otherwise, what a short search has found.
    pub outlook: String,
    /// The message's characters that are in the way, counted from 0.
    pub obstacles: Vec<usize>,
    /// What the words are to follow: the message, perhaps less a word that is only begun.
    pub stem: String,
    /// Words that the message could go on with.
    pub words: Vec<String>,
}

/// These travel as their packed bits: a list would cross into JavaScript one number at a time.
macro_rules! serde_by_packing {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let mut bits = BitWriter::default();
                self.pack(&mut bits);
                serializer.serialize_bytes(&bits.into_bytes())
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let bytes = Vec::<u8>::deserialize(deserializer)?;
                Self::unpack(Self::VERSION, &mut BitReader::new(&bytes)).map_err(de::Error::custom)
            }
        }
    )*};
}

serde_by_packing!(Made, Sheet, Solution);
