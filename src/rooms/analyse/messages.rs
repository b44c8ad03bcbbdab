//! Finding steps and algorithms, and drawing practice scrambles.

use errors::Report;
use serde::{Deserialize, Serialize};
use solvers::find::{Drill, Finding, Found, Question};
use twisty::{PuzzleKind, Turn};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Replies with each [`Reply::Finding`] as it is made.
    Find(Question),
    /// Replies with a [`Reply::Case`] for each answer. A case that has none stops nothing.
    Cases(Vec<(usize, Question)>),
    /// Replies with `count` of [`Reply::Scramble`]. A seed gives the same ones everywhere.
    Practice { puzzle: PuzzleKind, drill: Drill, count: u32, seed: [u8; 32] },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Finding(Finding),
    Case(usize, Result<Found, Report>),
    Scramble(Vec<Turn>),
}
