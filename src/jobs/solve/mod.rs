//! The Solve room's jobs.

mod goal;
mod scramble;
mod search;
#[cfg(test)]
mod tests;

use formats::solve::{Entry, read_position};
use protocol::Failure;
use protocol::solve::{Effort, Reading, Reply, Request};
use twisty::notation::Dialect;
use twisty::{Metric, Painting, PuzzleKind};

pub(crate) use self::goal::Goal;
pub(crate) use self::search::solve;
use crate::{Context, solvers};

pub(crate) async fn run(request: Request, context: &Context<'_>) -> Result<(), Failure> {
    match request {
        Request::Solve { position, pattern, effort } => {
            let goal = Goal::pattern(position, pattern)?;
            let reply = &mut |solution: &_| context.reply(Reply::Solution(Clone::clone(solution)));
            if effort.time_ms.is_some() {
                solve(context, &goal, effort, reply).await?;
            } else {
                reply(&solve(context, &goal, effort, &mut |_| {}).await?);
            }
        }
        Request::Batch { puzzle, lines, reading, effort } => {
            batch(context, puzzle, &lines, reading, effort).await
        }
        Request::AllOptimal { position, pattern, metric } => {
            all_optimal(context, &Goal::pattern(position, pattern)?, metric).await?
        }
        Request::Scramble { puzzle, count, seed } => {
            scramble::run(context, puzzle, count, seed).await?
        }
        Request::Repairs(painting) => repairs(context, &painting).await,
    }
    Ok(())
}

async fn batch(
    context: &Context<'_>,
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
            solve(context, &Goal::pattern(position, None)?, effort, &mut |_| {}).await
        };
        let outcome = answer.await.map_err(|Failure(reason)| reason);
        context.reply(Reply::Line { outcome, note });
        context.meter.spend(1_000 + line.len() as u64).await;
    }
}

async fn all_optimal(context: &Context<'_>, goal: &Goal, metric: Metric) -> Result<(), Failure> {
    let problem = goal.problem(Effort { metric, ..Effort::default() });
    if !problem.position.kind().is_small() {
        return Err(Failure(
            "Only the 2x2x2, the Pyraminx and the Skewb have all their shortest solutions listed."
                .to_owned(),
        ));
    }
    let solutions = solvers::small::all_optimal(context, &problem).await;
    solutions.iter().try_for_each(|turns| goal.replay(turns))?;
    context.reply(Reply::AllOptimal(solutions));
    Ok(())
}

async fn repairs(context: &Context<'_>, painting: &Painting) {
    let candidates = painting.candidate_repairs();
    let mut repairs = Vec::new();
    for (tried, &repair) in (0..).zip(&candidates) {
        context.meter.report("Looking for a repair", tried, candidates.len() as u64);
        context.meter.spend(2_000).await;
        if painting.repaired(repair).read().is_ok() {
            repairs.push(repair);
        }
    }
    context.reply(Reply::Repairs(repairs));
}
