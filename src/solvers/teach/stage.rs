//! One stage's moves, and the search for its next steps.

use std::ops::ControlFlow::{Break, Continue};

use errors::Report;
use errors::solver::SolverError;
use puzzles::methods::Stage;
use search::finder::{Answer, Goal, Move, Query, Search};
use twisty::{Mask, Position, Puzzle, Rotation, Turn, notation, sequence};

use super::Action;
use crate::Context;
use crate::find::moves::multiples;

/// Dearer than the turns round it, so that no case gets two algorithms where one would do.
const ALGORITHM_COST: usize = 4;
/// Four corner twists and the turns between them cost 24.
const DEAREST: u8 = 40;
/// How many equally cheap answers are compared, for the fewest turns and rotations.
const MOST_COMPARED: usize = 12;

/// What one of the search's moves stands for.
struct Macro {
    /// In the hold in which it is taught, if it is an algorithm.
    turns: Vec<Turn>,
    /// The algorithm's index, its repeats, and that hold.
    algorithm: Option<(usize, u8, Rotation)>,
}

/// A rotation is no move of the search. Instead, each algorithm comes in every hold.
pub(super) struct StageMoves {
    puzzle: &'static Puzzle,
    holds: Vec<(Rotation, Vec<Turn>)>,
    macros: Vec<Macro>,
    moves: Vec<Move>,
}

/// Steps that reach one mask.
type Way = Vec<(Action, Vec<Turn>)>;

impl StageMoves {
    pub(super) fn new(puzzle: &'static Puzzle, stage: &Stage) -> Self {
        let turns = notation::turns(puzzle.kind, stage.moves).into_iter();
        let (rotating, free): (Vec<_>, Vec<_>) = turns.partition(|turn| turn.is_rotation(puzzle));
        let holds = sequence::holds(puzzle, &rotating);
        let free = free.into_iter().flat_map(|turn| multiples(puzzle, turn));
        let mut macros: Vec<_> =
            free.map(|turn| Macro { turns: vec![turn], algorithm: None }).collect();
        for (index, algorithm) in stage.algorithms.iter().enumerate() {
            let once = notation::turns(puzzle.kind, algorithm.moves);
            for &repeats in algorithm.repeats {
                macros.extend(holds.iter().map(|&(hold, _)| Macro {
                    turns: once.repeat(repeats.into()),
                    algorithm: Some((index, repeats, hold)),
                }));
            }
        }
        let as_move = |Macro { turns, algorithm }: &Macro| {
            let (_, repeats, hold) = algorithm.unwrap_or_default();
            let unrotated = sequence::rotate(puzzle, turns, puzzle.rotations.inverse(hold));
            let cost = turns.len().min(ALGORITHM_COST) + usize::from(repeats > 1);
            Move { effect: Position::from_turns(puzzle.kind, &unrotated), cost: cost as u8 }
        };
        Self { puzzle, holds, moves: macros.iter().map(as_move).collect(), macros }
    }

    /// The easiest of some masks to reach, and the way there. The puzzle is in the hold `held`,
    /// which `position` and the masks know nothing of.
    pub(super) async fn easiest(
        &self,
        context: &Context<'_>,
        position: &Position,
        held: Rotation,
        masks: Vec<Mask>,
    ) -> Result<(usize, Way), Report> {
        let (none, mut searches) = (&[Position::solved(position.kind())], Vec::new());
        for goal in &masks.into_iter().map(Goal::Mask).collect::<Vec<_>>() {
            let (moves, openings, endings) = (&self.moves, none, none);
            let query =
                Query { position, goal, moves, openings, endings, niss: false, is_reachable: true };
            searches.push(Search::new(&query, context.tables, &context.meter).await?);
        }
        for cost in 0..=DEAREST {
            let mut ways = Vec::new();
            for (index, search) in searches.iter().enumerate() {
                let mut take = |answer: Answer| {
                    ways.push((index, self.way(&answer.moves, held)));
                    if ways.len() < MOST_COMPARED { Continue(()) } else { Break(()) }
                };
                _ = search.at_cost(cost, &context.meter, &mut take).await;
            }
            let effort = |way: &Way| way.iter().map(|(_, turns)| turns.len()).sum::<usize>();
            if let Some(best) = ways.into_iter().min_by_key(|(_, way)| effort(way)) {
                return Ok(best);
            }
        }
        Err(SolverError::NoAnswer.into())
    }

    /// Splits an answer after each algorithm. A step's rotation comes first, as in the hands.
    fn way(&self, answer: &[usize], mut held: Rotation) -> Way {
        let (puzzle, group) = (self.puzzle, &self.puzzle.rotations);
        let last = answer.iter().rposition(|&at| self.macros[at].algorithm.is_some());
        let (mut steps, mut free) = (Vec::new(), Vec::new());
        for (at, Macro { turns, algorithm }) in
            answer.iter().map(|&it| &self.macros[it]).enumerate()
        {
            let Some((index, repeats, hold)) = *algorithm else {
                free.extend(turns);
                continue;
            };
            let rotating = self.holds.iter().find(|(step, _)| group.then(held, *step) == hold);
            let mut lead = rotating.expect("a hold of the stage").1.clone();
            lead.extend(sequence::rotate(puzzle, &std::mem::take(&mut free), hold));
            let is_last = Some(at) == last;
            let action = Action::Algorithm { index, repeats, lead: lead.len(), is_last };
            steps.push((action, [&lead[..], turns].concat()));
            held = hold;
        }
        if !free.is_empty() {
            let has_algorithms = self.macros.iter().any(|it| it.algorithm.is_some());
            let action = if has_algorithms { Action::LineUp } else { Action::Turns };
            steps.push((action, sequence::rotate(puzzle, &free, held)));
        }
        steps
    }
}
