//! What is asked of the finder, and what it answers.

use serde::{Deserialize, Serialize};
use twisty::{Mask, Metric, Position, Puzzle, Turn};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub position: Position,
    /// Any one of them will do.
    pub goals: Vec<Target>,
    /// The home faces whose colours a named goal may be on. With none, it is as the puzzle is held.
    pub colours: Option<Vec<u8>>,
    /// Such as `R U M`. Empty for those that the goal is usually solved with.
    pub moves: String,
    /// Turns that are free before and after, if not the goal's usual ones.
    pub adjust: Option<String>,
    pub counting: Counting,
    /// Whether moves may be made on the inverse too.
    pub niss: bool,
    pub count: u32,
    /// Whether each variant gets `count` answers of its own.
    pub each: bool,
    pub max_length: Option<u8>,
}

impl Question {
    /// One shortest answer, for the puzzle as it is held.
    pub fn new(position: Position, goal: &str) -> Self {
        Self {
            position,
            goals: vec![Target::Named(goal.to_owned())],
            colours: None,
            moves: String::new(),
            adjust: None,
            counting: Counting::default(),
            niss: false,
            count: 1,
            each: false,
            max_length: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Target {
    /// One of the definition's goals, or a subgroup such as `<R,U>`.
    Named(String),
    Mask(Mask),
}

/// A metric in which a slice may count 1. Rotations and free turns never count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Counting {
    #[default]
    Stm,
    Htm,
    Qtm,
}

impl Counting {
    /// Links number them in this order.
    pub const ALL: [Self; 3] = [Self::Stm, Self::Htm, Self::Qtm];

    pub fn name(self) -> &'static str {
        ["stm", "htm", "qtm"][self as usize]
    }

    pub fn length(self, puzzle: &Puzzle, turns: &[Turn]) -> usize {
        match self {
            Self::Stm => turns.iter().filter(|turn| !turn.is_rotation(puzzle)).count(),
            Self::Htm => Metric::Htm.length(puzzle, turns),
            Self::Qtm => Metric::Qtm.length(puzzle, turns),
        }
    }
}

/// A goal on one colour, slot or axis.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variant {
    pub title: String,
    /// The home faces that tell it from the others: those of its colour, and then of its slot.
    pub colours: Vec<Vec<u8>>,
    /// For each sticker, whether it matters. Empty unless each variant has its own answers.
    pub wanted: Vec<bool>,
}

/// An answer. None leaves this crate before its text has been read back and replayed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Found {
    pub variant: usize,
    /// With its rotations and free turns, and its moves on the inverse in `^( )`.
    pub moves: String,
    pub length: u32,
    /// Lower is easier on the fingers.
    pub ease: u32,
    /// The goal that usually follows.
    pub next: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    /// Comes once, before any answer.
    Variants(Vec<Variant>),
    Found(Found),
}

/// The positions from which practice scrambles are drawn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Drill {
    #[default]
    Any,
    /// Those in which a named goal, on the colour of a home face, needs just so many moves.
    Step { goal: String, colour: u8, length: u8 },
    /// Those that leave one case of a set.
    Case { set: usize, case: usize },
}
