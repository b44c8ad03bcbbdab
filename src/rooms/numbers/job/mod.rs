//! The jobs of the God's numbers room.

mod bounds;
mod census;
mod overview;
#[cfg(test)]
mod tests;

use crate::messages::{Reply, Request, Space};
use errors::Failure;
use search::counting::Generators;
use twisty::{Metric, PuzzleKind};

type Job<'a> = solvers::Job<'a, Reply>;

pub async fn run(request: Request, job: &Job<'_>) -> Result<(), Failure> {
    match request {
        Request::Overview => overview::run(job).await,
        Request::Census { space, depth, only_whole } => {
            census::count(job, space, depth, only_whole).await
        }
        Request::Examples { space, distance, page } => {
            census::examples(job, space, distance as usize, page).await
        }
        Request::Bound { puzzle, tips } => bounds::lower(job, &whole(puzzle, tips)).await,
        Request::Staged { puzzle, seed } => bounds::staged(job, puzzle, seed).await,
        Request::FirstStep => {
            bounds::first_step(job).await;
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
