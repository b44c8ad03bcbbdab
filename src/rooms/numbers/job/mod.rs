//! The jobs of the God's numbers room.

mod bounds;
mod census;
mod cubes;
mod overview;
mod space;
#[cfg(test)]
mod tests;

use errors::Report;
use solvers::Job;

use crate::messages::{Reply, Request};
use space::whole;

pub async fn run(request: Request, job: &Job<'_, Reply>) -> Result<(), Report> {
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
        Request::CubeBounds(sizes) => {
            cubes::bounds(job, &sizes).await;
            Ok(())
        }
        Request::Measure { puzzle, seed } => cubes::measure(job, puzzle, seed).await,
        Request::FirstStep => {
            bounds::first_step(job).await;
            Ok(())
        }
    }
}
