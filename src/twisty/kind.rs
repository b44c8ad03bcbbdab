//! The eight puzzles by name.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum PuzzleKind {
    #[serde(rename = "2x2x2")]
    Cube2,
    #[serde(rename = "3x3x3")]
    Cube3,
    #[serde(rename = "4x4x4")]
    Cube4,
    #[serde(rename = "pyraminx")]
    Pyraminx,
    #[serde(rename = "skewb")]
    Skewb,
    #[serde(rename = "megaminx")]
    Megaminx,
    /// The 3x3x3 on which centre twists show.
    #[serde(rename = "tartan")]
    Tartan,
    /// The 4x4x4 whose centres all differ.
    #[serde(rename = "4x4x4-super")]
    Cube4Super,
}

impl PuzzleKind {
    pub const ALL: [Self; 8] = [
        Self::Cube2,
        Self::Cube3,
        Self::Cube4,
        Self::Pyraminx,
        Self::Skewb,
        Self::Megaminx,
        Self::Tartan,
        Self::Cube4Super,
    ];

    /// The name in routes and on the command line.
    pub fn name(self) -> &'static str {
        ["2x2x2", "3x3x3", "4x4x4", "pyraminx", "skewb", "megaminx", "tartan", "4x4x4-super"]
            [self as usize]
    }

    /// The name in a sentence.
    pub fn title(self) -> &'static str {
        ["2x2x2", "3x3x3", "4x4x4", "Pyraminx", "Skewb", "Megaminx", "Tartan", "4x4x4 supercube"]
            [self as usize]
    }

    /// The puzzle with the same mechanism and plain colours.
    pub fn plain(self) -> Self {
        match self {
            Self::Tartan => Self::Cube3,
            Self::Cube4Super => Self::Cube4,
            plain => plain,
        }
    }

    /// The puzzle with the same mechanism whose centres show the most.
    pub fn supercube(self) -> Self {
        match self {
            Self::Cube3 => Self::Tartan,
            Self::Cube4 => Self::Cube4Super,
            other => other,
        }
    }

    /// Whether every position can be counted, so that every solution is optimal.
    pub fn is_small(self) -> bool {
        matches!(self, Self::Cube2 | Self::Pyraminx | Self::Skewb)
    }

    /// Whether every piece, and every twist of it, looks different.
    pub fn is_supercube(self) -> bool {
        self != self.plain()
    }

    /// The `n` of an n x n x n cube.
    pub fn cube_size(self) -> Option<u8> {
        match self.plain() {
            Self::Cube2 => Some(2),
            Self::Cube3 => Some(3),
            Self::Cube4 => Some(4),
            _ => None,
        }
    }
}

impl fmt::Display for PuzzleKind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("There is no puzzle called \"{0}\". Choose from: {names}.", names = PuzzleKind::ALL.map(PuzzleKind::name).join(", "))]
pub struct UnknownPuzzle(pub String);

impl FromStr for PuzzleKind {
    type Err = UnknownPuzzle;

    fn from_str(name: &str) -> Result<Self, UnknownPuzzle> {
        let known = Self::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name));
        known.ok_or_else(|| UnknownPuzzle(name.chars().take(40).collect()))
    }
}
