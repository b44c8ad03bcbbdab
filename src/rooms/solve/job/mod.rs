//! The Solve room's jobs.

#[cfg(test)]
mod tests;

use crate::messages::{Reading, Reply, Request};
use crate::{Entry, read_position};
use errors::Failure;
use solvers::Effort;
use twisty::notation::Dialect;
use twisty::{Painting, PuzzleKind};

use solvers::{Goal, all_optimal, scrambles, solve};

type Job<'a> = solvers::Job<'a, Reply>;

pub async fn run(request: Request, job: &Job<'_>) -> Result<(), Failure> {
    match request {
        Request::Solve { position, pattern, effort } => {
            let goal = Goal::pattern(position, pattern)?;
            let reply = &mut |solution: &_| job.reply(Reply::Solution(Clone::clone(solution)));
            if effort.time_ms.is_some() {
                solve(job, &goal, effort, reply).await?;
            } else {
                reply(&solve(job, &goal, effort, &mut |_| {}).await?);
            }
        }
        Request::Batch { puzzle, lines, reading, effort } => {
            batch(job, puzzle, &lines, reading, effort).await
        }
        Request::AllOptimal { position, pattern, metric } => {
            let goal = Goal::pattern(position, pattern)?;
            job.reply(Reply::AllOptimal(all_optimal(job, &goal, metric).await?));
        }
        Request::Scramble { puzzle, count, seed } => {
            scrambles(job, puzzle, count, seed, &|turns| job.reply(Reply::Scramble(turns))).await?
        }
        Request::Repairs(painting) => repairs(job, &painting).await,
    }
    Ok(())
}

async fn batch(
    job: &Job<'_>,
    puzzle: PuzzleKind,
    lines: &[String],
    reading: Reading,
    effort: Effort,
) {
    let (entry, dialect) = match reading {
        Reading::Moves(dialect) => (Some(Entry::Moves), dialect),
        Reading::Stickers => (Some(Entry::Stickers), Dialect::Sign),
        Reading::Anything(dialect) => (None, dialect),
    };
    for line in lines {
        let mut note = None;
        let answer = async {
            let position;
            (position, note) = read_position(puzzle, line, entry, dialect).map_err(Failure)?;
            Ok(solve(job, &Goal::pattern(position, None)?, effort, &mut |_| {}).await?)
        };
        let outcome = answer.await.map_err(|Failure(reason)| reason);
        job.reply(Reply::Line { outcome, note });
        job.meter.spend(1_000 + line.len() as u64).await;
    }
}

async fn repairs(job: &Job<'_>, painting: &Painting) {
    let candidates = painting.candidate_repairs();
    let mut repairs = Vec::new();
    for (tried, &repair) in (0..).zip(&candidates) {
        job.meter.report("Looking for a repair", tried, candidates.len() as u64);
        job.meter.spend(2_000).await;
        if painting.repaired(repair).read().is_ok() {
            repairs.push(repair);
        }
    }
    job.reply(Reply::Repairs(repairs));
}
