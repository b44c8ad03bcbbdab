//! The moves that a request allows.

use errors::Report;
use search::counting::Generators;
use twisty::{Metric, PuzzleKind};

use crate::messages::Space;

/// A puzzle with its usual moves and metric.
pub(super) fn whole(puzzle: PuzzleKind, tips: bool) -> Space {
    Space { puzzle, moves: None, tips, metric: Metric::Htm }
}

pub(super) fn generators(space: &Space) -> Result<Generators, Report> {
    let generators = Generators::chosen(space.puzzle, space.moves.as_deref())?;
    Ok(if space.tips { generators.with_tips() } else { generators })
}
