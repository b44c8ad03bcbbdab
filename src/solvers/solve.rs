//! Runs a solver until its promise is kept and its time is up, replaying each answer.

use std::cell::Cell;
use std::ops::ControlFlow;

use crate::{Effort, Solution, Stage};
use errors::Report;
use errors::solver::SolverError;
use twisty::{Metric, PuzzleKind, Turn, notation};

use super::Goal;
use crate::{Context, tuned};

/// No 3x3x3 needs more face turns (Rokicki, Kociemba, Davidson and Dethridge, 2010).
const GODS_NUMBER: usize = 20;

fn keeps_promise(kind: PuzzleKind, metric: Metric, solution: &Solution) -> bool {
    match (kind, metric) {
        (PuzzleKind::Cube3, Metric::Htm) => solution.turns.len() <= GODS_NUMBER,
        _ => solution.optimal || !kind.is_small(),
    }
}

/// The best answer found. `improved` sees each one on the way that keeps the promise.
pub async fn solve(
    context: &Context<'_>,
    goal: &Goal,
    effort: Effort,
    improved: &mut dyn FnMut(&Solution),
) -> Result<Solution, Report> {
    if goal.is_reached_by(&[]) {
        let no_moves = Solution { optimal: true, ..Solution::default() };
        improved(&no_moves);
        return Ok(no_moves);
    }
    let (puzzle, problem) = (goal.puzzle(), goal.problem(effort));
    tuned::prepare(context, &problem).await;

    let deadline = effort.time_ms.map(|time| context.host.now_ms() + time);
    let promise_kept = Cell::new(false);
    let is_enough =
        || promise_kept.get() && deadline.is_none_or(|deadline| context.host.now_ms() >= deadline);
    let length = |turns: &[Turn]| effort.metric.length(puzzle, turns);
    let mut best: Result<Solution, Report> = Err(SolverError::NoAnswer.into());
    let mut found = |mut found: ::search::Solution| {
        if let Err(fault) = goal.replay(&found.turns) {
            best = Err(fault);
            return ControlFlow::Break(());
        }
        match &best {
            Ok(best) if length(&best.turns) > length(&found.turns) => {}
            // A proof of the length is a proof of the answer that is already shown.
            Ok(best) if found.optimal && length(&best.turns) == length(&found.turns) => {
                found = ::search::Solution { turns: best.turns.clone(), stages: vec![], ..found };
            }
            Ok(_) => return ControlFlow::Continue(()),
            Err(_) if found.optimal => {}
            // The known moves wait for the search's first answer, which may be far shorter.
            Err(_) => {
                if let Some(turns) = goal.known_below(length(&found.turns), effort.metric) {
                    found = ::search::Solution { turns, ..Default::default() };
                }
            }
        }
        best = Ok(Solution {
            moves: notation::spell(puzzle, &found.turns),
            stages: found
                .stages
                .iter()
                .map(|stage| Stage { label: stage.label.to_owned(), turn_count: stage.turn_count })
                .collect(),
            turns: found.turns,
            optimal: found.optimal,
        });
        let Ok(solution) = &best else { return ControlFlow::Break(()) };
        if keeps_promise(puzzle.kind, effort.metric, solution) {
            promise_kept.set(true);
            improved(solution);
        }
        if solution.optimal || is_enough() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    context.meter.report("Searching", 0, 0);
    context.meter.until(tuned::solve(context, &problem, &mut found), &is_enough).await;
    best
}

/// Every shortest solution, up to the order of turns that commute.
pub async fn all_optimal(
    context: &Context<'_>,
    goal: &Goal,
    metric: Metric,
) -> Result<Vec<Vec<Turn>>, Report> {
    let problem = goal.problem(Effort { metric, ..Effort::default() });
    if !problem.position.kind().is_small() {
        return Err(SolverError::TooLargeToList.into());
    }
    let solutions = tuned::small::all_optimal(context, &problem).await;
    solutions.iter().try_for_each(|turns| goal.replay(turns))?;
    Ok(solutions)
}
