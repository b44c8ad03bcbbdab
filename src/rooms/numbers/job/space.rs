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
    let generators = match &space.moves {
        Some(text) => Generators::parse(space.puzzle, text).map_err(untyped)?,
        None => Generators::standard(space.puzzle),
    };
    Ok(if space.tips { generators.with_tips() } else { generators })
}

pub(super) fn untyped(words: impl ToString) -> Report {
    Report { code: String::new(), message: words.to_string(), place: None }
}
