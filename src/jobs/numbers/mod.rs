//! The jobs of the God's numbers room.

mod bounds;
mod census;
mod overview;
#[cfg(test)]
mod tests;

use protocol::Failure;
use protocol::numbers::{Request, Space};
use search::counting::Generators;
use twisty::{Metric, PuzzleKind};

use crate::Context;

pub(crate) async fn run(request: Request, context: &Context<'_>) -> Result<(), Failure> {
    match request {
        Request::Overview => overview::run(context).await,
        Request::Census { space, depth, only_whole } => {
            census::count(context, space, depth, only_whole).await
        }
        Request::Examples { space, distance, page } => {
            census::examples(context, space, distance as usize, page).await
        }
        Request::Bound { puzzle, tips } => bounds::lower(context, &whole(puzzle, tips)).await,
        Request::Staged { puzzle, seed } => bounds::staged(context, puzzle, seed).await,
        Request::FirstStep => {
            bounds::first_step(context).await;
            Ok(())
        }
    }
}

/// A puzzle with its usual moves and metric.
fn whole(puzzle: PuzzleKind, tips: bool) -> Space {
    Space { puzzle, moves: None, tips, metric: Metric::Htm }
}

fn generators(space: &Space) -> Result<Generators, Failure> {
    let generators = match &space.moves {
        Some(text) => Generators::parse(space.puzzle, text)?,
        None => Generators::standard(space.puzzle),
    };
    Ok(if space.tips { generators.with_tips() } else { generators })
}
