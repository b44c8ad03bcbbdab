//! Runs a solver until its length guarantee is met and its time is up, replaying each answer.

use std::cell::Cell;
use std::ops::ControlFlow;

use errors::Report;
use errors::solver::SolverError;
use twisty::{Metric, Turn, sequence};

use crate::{Context, Effort, Goal, Solution, Stage, tuned};

/// The best answer found. `improved` sees each one on the way that meets the guarantee.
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
    if let Some(halves) = goal.by_way_of_solved() {
        return Box::pin(by_way_of_solved(context, goal, halves, effort, improved)).await;
    }
    let problem = goal.problem(effort);
    let solver = tuned::solver(problem.position.kind())?;
    let known = || goal.known_below(usize::MAX, effort.metric);
    let mut first = solver.first_answer(context, &problem, &known).await;
    if let Some(first) = &first {
        goal.replay(&first.turns)?;
        improved(first);
        if !first.is_provisional {
            return Ok(first.clone());
        }
    }
    solver.prepare(context, &problem).await;

    let deadline = effort.time_ms.map(|time| context.host.now_ms() + time);
    let has_answer = Cell::new(false);
    let is_enough =
        || has_answer.get() && deadline.is_none_or(|deadline| context.host.now_ms() >= deadline);
    let mut best = Err(SolverError::NoAnswer.into());
    let mut found = |found: Solution| {
        if let Err(fault) = goal.replay(&found.turns) {
            best = Err(fault);
            return ControlFlow::Break(());
        }
        // A few pieces out of place take fewer commutators than any reduction has moves.
        let first = first.take().filter(|first| first.turns.len() < found.turns.len());
        let found = first.map_or(found, |first| Solution { is_provisional: false, ..first });
        let Some(solution) = improvement(goal, effort.metric, best.as_ref().ok(), found) else {
            return ControlFlow::Continue(());
        };
        if solver.meets_guarantee(&problem, &solution) {
            has_answer.set(true);
            improved(&solution);
        }
        let is_over = solution.optimal || is_enough();
        best = Ok(solution);
        if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    context.meter.report("Searching", 0, 0);
    context.meter.until(solver.solve(context, &problem, &mut found), &is_enough).await;
    best
}

/// Solves the start, and then makes the pattern by solving it backwards.
async fn by_way_of_solved(
    context: &Context<'_>,
    goal: &Goal,
    [start, pattern]: [Goal; 2],
    effort: Effort,
    improved: &mut dyn FnMut(&Solution),
) -> Result<Solution, Report> {
    let (puzzle, group) = (goal.puzzle(), &goal.puzzle().rotations);
    let effort = Effort { time_ms: effort.time_ms.map(|time| time / 2.0), ..effort };
    let there = solve(context, &start, effort, &mut |_| {}).await?;
    let back = solve(context, &pattern, effort, &mut |_| {}).await?.turns;
    let rotation =
        group.then(group.inverse(pattern.hold_after(&back)), start.hold_after(&there.turns));
    let making = sequence::rotate(puzzle, &sequence::invert(puzzle, &back), rotation);
    let mut stages = there.stages;
    if !stages.is_empty() {
        stages.push(Stage { label: "Make the pattern".to_owned(), turn_count: making.len() });
    }
    let turns = [there.turns, making].concat();
    goal.replay(&turns)?;
    let solution = goal.known_below(turns.len(), effort.metric);
    let solution = solution.unwrap_or_else(|| Solution { stages, ..Solution::new(puzzle, turns) });
    improved(&solution);
    Ok(solution)
}

/// The new best answer, if what the solver found changes it.
fn improvement(
    goal: &Goal,
    metric: Metric,
    best: Option<&Solution>,
    found: Solution,
) -> Option<Solution> {
    let length = |solution: &Solution| metric.length(goal.puzzle(), &solution.turns);
    match best {
        None if found.optimal => Some(found),
        // The known moves wait for the search's first answer, which may be far shorter.
        None => Some(goal.known_below(length(&found), metric).unwrap_or(found)),
        Some(best) if length(&found) < length(best) => Some(found),
        // A proof of the length is a proof of the answer that is already shown.
        Some(best) => (found.optimal && length(&found) == length(best))
            .then(|| Solution { optimal: true, ..best.clone() }),
    }
}

/// Every shortest solution, up to the order of turns that commute.
pub async fn all_optimal(
    context: &Context<'_>,
    goal: &Goal,
    metric: Metric,
) -> Result<Vec<Vec<Turn>>, Report> {
    let problem = goal.problem(Effort { metric, ..Effort::default() });
    let listing = tuned::solver(problem.position.kind())?.all_optimal(context, &problem);
    let solutions = listing.ok_or(SolverError::TooLargeToList)?.await;
    solutions.iter().try_for_each(|turns| goal.replay(turns))?;
    Ok(solutions)
}
