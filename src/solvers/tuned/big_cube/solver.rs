//! Which search runs when, and for how long.

use std::ops::ControlFlow;

use futures_util::future::LocalBoxFuture;
use twisty::{Metric, Position, Puzzle, PuzzleKind};

use super::cube::{Cube, read_outline};
use super::geometry::Move;
use super::pace::Pace;
use super::plan::{Step, plan};
use super::reduction::{Reduction, reduce};
use super::{commutators, retrace, tables};
use crate::solver::{Found, Problem, Solver};
use crate::tuned::cube3::{self, Reduced, SharedSearch, TwoPhaseSolver};
use crate::{Context, Solution, Stage};

/// Reduction is never quite this many times shorter than commutators.
const GREATEST_GAIN: usize = 10;
/// A reduction gets at most this many times as long as the last, so that answers keep coming.
const GROWTH: f64 = 200.0;
/// The 3x3x3 gets this share of each round, but no more than repays the time.
const FINISH_SHARE: f64 = 0.12;
const LONGEST_FINISH_MS: f64 = 1_000.0;

const COMMUTATOR_STAGES: [&str; 3] = ["Solve the corners", "Solve the edges", "Solve the centres"];
const FINISH_STAGE: &str = "Solve it like a 3x3x3";

pub(crate) struct BigCubeSolver;

impl Solver for BigCubeSolver {
    fn first_answer<'a>(
        &self,
        context: &'a Context,
        problem: &'a Problem,
        known: &'a dyn Fn() -> Option<Solution>,
    ) -> LocalBoxFuture<'a, Option<Solution>> {
        Box::pin(first_answer(context, problem, known))
    }

    fn prepare<'a>(&self, context: &'a Context, problem: &'a Problem) -> LocalBoxFuture<'a, ()> {
        Box::pin(async {
            let cube = Cube::new(&problem.position);
            if cube.reduced().is_none() {
                tables::prepare(context, &plan(&cube)).await;
                cube3::grown(context, PuzzleKind::Cube3, Metric::Htm, problem.thorough).await;
            }
        })
    }

    fn solve<'a>(
        &self,
        context: &'a Context,
        problem: &'a Problem,
        found: Found<'a>,
    ) -> LocalBoxFuture<'a, ()> {
        Box::pin(async {
            match Cube::new(&problem.position).reduced() {
                Some(position) => solve_reduced(context, problem, position, found).await,
                None => drop(solve(context, problem, found).await),
            }
        })
    }
}

async fn first_answer(
    context: &Context<'_>,
    problem: &Problem,
    known: &dyn Fn() -> Option<Solution>,
) -> Option<Solution> {
    let (puzzle, cube) = (problem.position.puzzle(), Cube::new(&problem.position));
    if cube.reduced().is_some() {
        return None;
    }
    if let Some(moves) = retrace::solve(&cube, &context.meter).await {
        let optimal = moves.len() <= 2 && problem.metric == Metric::Htm;
        let retraced = Solution { optimal, ..solution(puzzle, &moves, std::iter::empty()) };
        return Some(known().filter(|known| known.turns.len() < moves.len()).unwrap_or(retraced));
    }
    let (moves, ends) = commutators::solve(&cube, &context.meter).await;
    let stages = COMMUTATOR_STAGES.map(str::to_owned).into_iter().zip(ends);
    Some(match known().filter(|known| known.turns.len() < moves.len()) {
        Some(known) => {
            Solution { is_provisional: known.turns.len() * GREATEST_GAIN > moves.len(), ..known }
        }
        None => Solution { is_provisional: true, ..solution(puzzle, &moves, stages) },
    })
}

/// What is optimal on the 3x3x3 may not be here, where inner layers could help.
async fn solve_reduced(
    context: &Context<'_>,
    problem: &Problem,
    position: Position,
    found: Found<'_>,
) {
    let puzzle = problem.position.puzzle();
    let mut found = |small: Solution| {
        let optimal = small.turns.len() == 1;
        found(Solution { optimal, ..Solution::new(puzzle, small.turns) })
    };
    TwoPhaseSolver.solve(context, &Problem { position, alike: None, ..*problem }, &mut found).await;
}

/// Reduces the cube with narrow beams, and then in rounds with beams as wide as time allows.
async fn solve(context: &Context<'_>, problem: &Problem, found: Found<'_>) -> ControlFlow<()> {
    let (host, meter, cube) = (context.host, &context.meter, Cube::new(&problem.position));
    let small = cube3::grown(context, PuzzleKind::Cube3, Metric::Htm, problem.thorough).await;
    let (steps, mut pace, mut reduced) =
        (plan(&cube), Pace::new(cube.size), SharedSearch::new(&small));
    let mut started = host.now_ms();
    let (deadline, mut best) = (started + problem.time_ms.unwrap_or(0.0), None);
    let mut finish_ms = 0.0;
    loop {
        reduced.enter(reduce(context, &cube, &steps, &mut pace).await);
        let (is_first, reduced_at) = (best.is_none(), host.now_ms());
        let mut shorten = async || {
            let Some((reduction, finish)) = reduced.next(best, meter).await else {
                return ControlFlow::Break(());
            };
            best = Some(reduction.moves.len() + finish.len());
            let mut whole = reduction.clone();
            finish.into_iter().for_each(|turn| whole.turn(Move::from_turn(turn)));
            found(in_stages(problem.position.puzzle(), &whole, &steps))
        };
        if is_first {
            shorten().await?;
        }
        let mut shortening = async || loop {
            shorten().await?;
        };
        if let Some(end) = context.within_ms(finish_ms, shortening()).await {
            return end;
        }
        // Another round must have clearly longer than the last, to stand a chance.
        let (last, left) = (reduced_at - started, deadline - host.now_ms());
        if left < 1.5 * last || (!is_first && !pace.can_widen(&steps)) {
            return shortening().await;
        }
        let round = if left < 4.0 * GROWTH * last { left } else { GROWTH * last };
        (started, finish_ms) = (host.now_ms(), (FINISH_SHARE * round).min(LONGEST_FINISH_MS));
        pace.deadline = Some(started + round - finish_ms);
    }
}

impl Reduced for Reduction {
    type Key = Vec<u8>;

    fn key(&self) -> Vec<u8> {
        self.cube.outline()
    }

    fn length(&self, _: Metric) -> usize {
        self.moves.len()
    }

    fn position(&self, _: PuzzleKind) -> Position {
        read_outline(&self.cube.outline()).expect("the phases leave no parity")
    }
}

fn in_stages(puzzle: &Puzzle, whole: &Reduction, steps: &[Step]) -> Solution {
    let labels = steps.iter().filter_map(|step| match step {
        Step::EndOfStage(label) => Some(label.clone()),
        _ => None,
    });
    let finish = (FINISH_STAGE.to_owned(), whole.moves.len());
    solution(puzzle, &whole.moves, labels.zip(whole.stage_ends.iter().copied()).chain([finish]))
}

fn solution(
    puzzle: &Puzzle,
    moves: &[Move],
    stage_ends: impl Iterator<Item = (String, usize)>,
) -> Solution {
    let turns = moves.iter().map(|turn| turn.to_turn()).collect();
    Solution { stages: Stage::ending_at(stage_ends, moves.len()), ..Solution::new(puzzle, turns) }
}
