//! Searching for the Tartan's patterns.

use crate::{Hue, PlaidError};
use serde::{Deserialize, Serialize};
use twisty::Position;

/// The most patterns in one reply.
pub const PAGE_SIZE: usize = 12;

/// Each gets one [`Reply`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// The best by seams, and the best with every rotation as a symmetry.
    Gallery,
    /// Every position with at least this many seams lined up, or with none given, every position
    /// with all 48 seams between corners and edges lined up.
    Seams(Option<u8>),
    /// The positions with a symmetry from [`crate::symmetry::CLASSES`]: one page of the list, or
    /// with a seed, a uniform sample.
    Symmetric { class: u8, page: u32, seed: Option<u32> },
    /// The positions that agree with a drawing, which has a colour or none for each square.
    Complete(Vec<Option<Hue>>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    /// How many positions there are, in digits.
    pub count: String,
    /// For a symmetry, how many there are on an ordinary cube.
    pub ordinary_count: String,
    /// For seams, each number of them that occurs, greatest first, and how many positions have it.
    pub by_seams: Vec<(usize, usize)>,
    pub patterns: Vec<Pattern>,
    /// Whether a list has another page.
    pub has_more: bool,
    /// Why a drawing cannot be completed.
    pub error: Option<PlaidError>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pattern {
    pub position: Position,
    /// How many of the 48 symmetries it has.
    pub symmetries: usize,
}
