//! The tasks of a proof that a 3x3x3 solution is the shortest.

mod prover;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use formats::optimal::Task;
use protocol::Failure;
use protocol::optimal::{Reply, Request};
use search::Solution;
use search::optimal::{LONGEST, Outcome, Share};
use twisty::{Metric, Position, Puzzle, PuzzleKind, Turn};

use crate::Context;
use crate::solvers::{self, Problem};

pub(crate) async fn run(request: Request, context: &Context<'_>) -> Result<(), Failure> {
    let Request { task, best, metric, table } = request;
    let is_face_turn = |turn: &Turn| turn.grip < 6 && turn.layers == 1;
    if !best.iter().all(is_face_turn) {
        return Err(Failure("Only a solution in face turns can be proved shortest.".to_owned()));
    }
    let position = Position::from_turns(PuzzleKind::Cube3, &best).inverse();
    match task {
        Task::Prepare => {
            context.reply(Reply::Prepared(prover::obtain(context, metric, table).await?.size));
            Ok(())
        }
        Task::Shorten { aim, ms } => {
            let problem = Problem { position, metric, alike: None, thorough: false };
            shorten(context, &problem, length(metric, &best), aim, ms).await
        }
        Task::Search { length, share, shares } => {
            if length > LONGEST || share >= shares {
                return Err(Failure("That part of the search does not exist.".to_owned()));
            }
            let (kept, share) = (
                prover::obtain(context, metric, table).await?,
                Share { index: share.into(), count: shares.into() },
            );
            let Outcome { solution, nodes } =
                kept.prover.search(&position, length, share, &context.meter).await;
            let is_ruled_out = solution.is_none();
            solution.map_or(Ok(()), |turns| report(context, &position, turns))?;
            context.reply(Reply::Searched { is_ruled_out, nodes: nodes as f64 });
            Ok(())
        }
    }
}

async fn shorten(
    context: &Context<'_>,
    problem: &Problem,
    best_length: usize,
    aim: u8,
    ms: u32,
) -> Result<(), Failure> {
    let mut outcome = Ok(());
    let mut found = |Solution { turns, .. }| {
        let length = length(problem.metric, &turns);
        if length < best_length {
            outcome = report(context, &problem.position, turns);
        }
        if outcome.is_ok() && length > aim.into() {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    context.within_ms(ms.into(), solvers::solve(context, problem, &mut found)).await;
    outcome
}

fn report(context: &Context<'_>, position: &Position, turns: Vec<Turn>) -> Result<(), Failure> {
    if !position.after(&turns).is_solved() {
        return Err(Failure("The search gave a wrong answer, which was thrown away.".to_owned()));
    }
    context.reply(Reply::Shorter(turns));
    Ok(())
}

fn length(metric: Metric, turns: &[Turn]) -> usize {
    metric.length(Puzzle::get(PuzzleKind::Cube3), turns)
}
