//! The tasks of a proof that a 3x3x3 solution is the shortest.

mod prover;
mod stored_table;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use errors::Report;
use errors::solver::SolverError;
use twisty::{Metric, Position, Puzzle, PuzzleKind, Turn};

use self::prover::shared_tables;
use super::{Reply, Request, TableSize, Task};
use crate::Solution;
use crate::solver::{Problem, Solver};
use crate::tuned::cube3::{TwoPhaseSolver, solve_with_small_tables};
use crate::tuned::optimal::{LONGEST, Outcome, Share};

type Job<'a> = crate::Job<'a, Reply>;

pub async fn run(request: Request, job: &Job<'_>) -> Result<(), Report> {
    let Request { task, best, metric, table } = request;
    let is_face_turn = |turn: &Turn| turn.grip < 6 && turn.layers == 1;
    if !best.iter().all(is_face_turn) {
        return Err(SolverError::NotFaceTurns.into());
    }
    let position = Position::from_turns(PuzzleKind::Cube3, &best).inverse();
    match task {
        Task::Prepare => {
            let not_kept = || job.reply(Reply::NotKept);
            job.reply(Reply::Prepared(prover::obtain(job, metric, table, &not_kept).await?.size));
            Ok(())
        }
        Task::Load => {
            for (number, table) in (0..).zip(shared_tables(job, metric, table).await?.iter()) {
                if !table.load(job).await {
                    job.reply(Reply::Missing(number));
                }
            }
            Ok(())
        }
        Task::Build { table: number, pass, part } => {
            // A second try would spoil the table, and a job that has replied gets none.
            job.reply(Reply::Building);
            let tables = shared_tables(job, metric, table).await?;
            tables[usize::from(number)].build(pass, part, &job.meter).await;
            Ok(())
        }
        Task::Keep { table: number } => {
            let tables = shared_tables(job, metric, table).await?;
            tables[usize::from(number)].keep(job, &|| job.reply(Reply::NotKept)).await
        }
        Task::Shorten { aim, ms } => {
            let problem = Problem { position, metric, alike: None, thorough: false, time_ms: None };
            shorten(job, &problem, table, length(metric, &best), aim, ms).await
        }
        Task::Search { length, share, shares } => {
            if length > LONGEST || share >= shares {
                return Err(SolverError::NoSuchShare.into());
            }
            let (loaded, share) = (
                prover::obtain(job, metric, table, &|| {}).await?,
                Share { index: share.into(), count: shares.into() },
            );
            let Outcome { solution, nodes } =
                loaded.prover.search(&position, length, share, &job.meter).await;
            let is_ruled_out = solution.is_none();
            solution.map_or(Ok(()), |turns| report(job, &position, turns))?;
            job.reply(Reply::Searched { is_ruled_out, nodes: nodes as f64 });
            Ok(())
        }
    }
}

/// One whole round of a proof, with the standard table, for a caller that has ruled out less.
pub(crate) async fn solution_of_length(
    context: &crate::Context<'_>,
    position: &Position,
    metric: Metric,
    length: u8,
) -> Result<Option<Vec<Turn>>, Report> {
    let loaded = prover::obtain(context, metric, TableSize::Standard, &|| {}).await?;
    let whole = Share { index: 0, count: 1 };
    let search = loaded.prover.search(position, length, whole, &context.meter);
    let say_length = || {
        let (done, total) = context.meter.take_progress().map_or((0, 0), |it| (it.done, it.total));
        context.meter.report_numbered("Searching length", length.into(), done, total);
        false
    };
    Ok(context.meter.until(search, say_length).await.and_then(|outcome| outcome.solution))
}

async fn shorten(
    job: &Job<'_>,
    problem: &Problem,
    table: TableSize,
    best_length: usize,
    aim: u8,
    ms: u32,
) -> Result<(), Report> {
    let mut outcome = Ok(());
    let mut found = |Solution { turns, .. }| {
        let length = length(problem.metric, &turns);
        if length < best_length {
            outcome = report(job, &problem.position, turns);
        }
        if outcome.is_ok() && length > aim.into() {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    let search = match table.shortens_with_large_tables() {
        true => TwoPhaseSolver.solve(job, problem, &mut found),
        false => Box::pin(solve_with_small_tables(job, problem, &mut found)),
    };
    job.within_ms(ms.into(), search).await;
    outcome
}

fn report(job: &Job<'_>, position: &Position, turns: Vec<Turn>) -> Result<(), Report> {
    if !position.after(&turns).is_solved() {
        return Err(SolverError::FailedReplay.into());
    }
    job.reply(Reply::Shorter(turns));
    Ok(())
}

fn length(metric: Metric, turns: &[Turn]) -> usize {
    metric.length(Puzzle::get(PuzzleKind::Cube3), turns)
}
