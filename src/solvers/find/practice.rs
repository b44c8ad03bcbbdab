//! Scrambles that are uniformly random among those with a chosen step or case.

use std::ops::ControlFlow::Break;

use errors::Report;
use errors::find::FindError;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use search::finder::{Goal, fits};
use twisty::{Position, Puzzle, PuzzleKind, Rotation, Turn, notation, random};

use super::cases::{ADJUST, cases};
use super::task::Task;
use super::variants::{Placement, goal_named, goal_of};
use super::{Drill, Question};
use crate::scramble::scramble_on_colour;
use crate::{Context, scrambles};

/// For each scramble. A cross of 8 moves takes about 4,000.
const MOST_TRIES: usize = 200_000;

pub async fn practice(
    context: &Context<'_>,
    kind: PuzzleKind,
    drill: &Drill,
    count: u32,
    seed: [u8; 32],
    made_one: &dyn Fn(Vec<Turn>),
) -> Result<(), Report> {
    let (puzzle, generator) = (Puzzle::get(kind), &mut ChaCha8Rng::from_seed(seed));
    match *drill {
        Drill::Any => scrambles(context, kind, count, seed, made_one).await?,
        Drill::Case { set, case } => {
            let all = kind.definition().case_sets.get(set).map(|set| cases(kind, set));
            let case = all.and_then(|all| all.into_iter().nth(case)).ok_or(FindError::NotAStep)?;
            let adjust = Position::from_turns(kind, &notation::turns(kind, ADJUST));
            for _ in 0..count {
                let [before, after] = [(); 2].map(|()| adjust.power(generator.random_range(0..4)));
                let solved = case.goal.random(generator).then(&before);
                let position = solved.then(&case.position).then(&after);
                made_one(scramble_on_colour(context, &position, 0, 0).await?);
            }
        }
        Drill::Step { ref goal, colour, length } => {
            fits(puzzle)?;
            let named = goal_named(puzzle, goal)?;
            let word = named.named_by.split_whitespace().next().ok_or(FindError::NotAStep)?;
            let question = Question::new(Position::solved(kind), goal);
            let placement = Placement::new(&question.position, named, Vec::new());
            let before = match named.after {
                Some(name) => Some(
                    goal_of(context, puzzle, goal_named(puzzle, name)?, Rotation::IDENTITY).await?,
                ),
                None => None,
            };
            let task = placement.task(context, &question, named, false).await?;
            let (step, face) = (Step { task, before, length }, puzzle.faces_named(word)[0]);
            for _ in 0..count {
                let position = step.draw(context, generator).await?;
                made_one(scramble_on_colour(context, &position, face, colour.into()).await?);
            }
        }
    }
    Ok(())
}

struct Step {
    task: Task,
    /// The goal that is met when the step starts.
    before: Option<Goal>,
    length: u8,
}

impl Step {
    /// Takes turns at two ways of drawing. Each is uniform, so whichever succeeds first is too.
    async fn draw(
        &self,
        context: &Context<'_>,
        generator: &mut ChaCha8Rng,
    ) -> Result<Position, FindError> {
        let has_one_ending = self.task.endings.len() * self.task.adjustments.len() == 1;
        for tries in 0..MOST_TRIES {
            context.meter.report("Drawing positions", 0, 0);
            context.meter.spend(500).await;
            let drawn = match tries % 2 == 1 && has_one_ending {
                true => self.near_goal(generator).map(|(position, way)| (position, Some(way))),
                false => self.anywhere(generator).map(|position| (position, None)),
            };
            let Some((position, way)) = drawn else { continue };
            let first = self.first_answer(context, &position).await;
            if first.is_some_and(|first| {
                way.map_or(first.len() == usize::from(self.length), |way| way == first)
            }) {
                return Ok(position);
            }
        }
        Err(FindError::NoneDrawn { length: self.length.into(), tries: MOST_TRIES })
    }

    fn anywhere(&self, generator: &mut ChaCha8Rng) -> Option<Position> {
        match &self.before {
            Some(before) => before.try_random(Rotation::IDENTITY, generator),
            None => Some(random::position(self.task.start.kind(), generator)),
        }
    }

    /// Random moves, undone from a random position that meets the goal. To keep only those that are
    /// the search's first answer gives each position at this distance just one way to be drawn.
    fn near_goal(&self, generator: &mut ChaCha8Rng) -> Option<(Position, Vec<usize>)> {
        let (turns, kind) = (&self.task.moves.turns, self.task.start.kind());
        let any = |_| generator.random_range(0..turns.len() as u32) as usize;
        let way: Vec<usize> = (0..self.length).map(any).collect();
        let made: Vec<Turn> = way.iter().map(|&index| turns[index]).collect();
        let undone = Position::from_turns(kind, &made).inverse();
        let position = self.task.goal.try_random(Rotation::IDENTITY, generator)?.then(&undone);
        let is_ready = self.before.as_ref().is_none_or(|before| before.is_met_by(&position));
        is_ready.then_some((position, way))
    }

    async fn first_answer(&self, context: &Context<'_>, position: &Position) -> Option<Vec<usize>> {
        let (search, mut first) = (self.task.search(context, position, false).await.ok()?, None);
        let mut take = |answer: search::finder::Answer| {
            first = Some(answer.moves);
            Break(())
        };
        for length in 0..=self.length {
            if search.at_cost(length, &context.meter, &mut take).await.is_break() {
                break;
            }
        }
        first
    }
}
