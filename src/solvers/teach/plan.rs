//! Chooses the colour to build on, and goes through a method's stages.

use std::cmp::Reverse;

use errors::Report;
use errors::solver::SolverError;
use puzzles::methods::{Method, Stage};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use twisty::{Mask, Position, PuzzleKind, Rotation, Turn, sequence};

use super::stage::StageMoves;
use super::{Action, Lesson, Step, mask_after};
use crate::Context;
use crate::scramble::scramble_on_colour;

/// Fewer pieces than this are in place by luck, and no reason to start on an unusual colour.
const LEAST_HEAD_START: usize = 2;

/// A lesson that has been replayed. It builds on the colour of the home face `bottom`, unless
/// more is done on another.
pub async fn teach(
    context: &Context<'_>,
    position: &Position,
    method: usize,
    bottom: usize,
) -> Result<Lesson, Report> {
    position.check()?;
    let stages = position.kind().definition().methods[method].stages;
    let hold = best_hold(position, stages, bottom);
    let renaming = position.after(&hold).renaming();
    let mut planner = Planner { position: position.after(&hold), renaming, steps: Vec::new() };
    for stage in 0..stages.len() {
        planner.plan(context, &stages[..=stage]).await?;
    }
    let mut steps = planner.steps;
    if let Some(&Step { stage, .. }) = steps.first().filter(|_| !hold.is_empty()) {
        let (pieces, places) = Default::default();
        steps.insert(0, Step { stage, turns: hold, action: Action::Hold, pieces, places });
    }
    let lesson = Lesson { puzzle: position.kind(), method, renaming, steps };
    if position.after(&lesson.turns()).is_solved() {
        Ok(lesson)
    } else {
        Err(SolverError::FailedReplay.into())
    }
}

fn best_hold(position: &Position, stages: &[Stage], bottom: usize) -> Vec<Turn> {
    let (puzzle, kind) = (position.puzzle(), position.kind());
    let masks: Vec<_> =
        (1..=stages.len()).map(|count| mask_after(kind, &stages[..count])).collect();
    let merit = |(_, hold): &(Rotation, Vec<Turn>)| {
        let (renaming, held) = (position.after(hold).renaming(), position.after(hold).as_held());
        let done = masks.iter().take_while(|mask| mask.is_met_by(&held)).count();
        let is_home = |names: &&&str| with_slots(Mask::blank(kind), names).is_met_by(&held);
        let home = stages.get(done).map_or(0, |it| it.one_by_one.iter().filter(is_home).count());
        let lowest = puzzle.rotations.face(renaming, puzzle.face_named("D").unwrap_or_default());
        Reverse((done, if home < LEAST_HEAD_START { 0 } else { home }, lowest == bottom))
    };
    sequence::all_holds(puzzle).into_iter().min_by_key(merit).unwrap_or_default().1
}

fn with_slots(mut mask: Mask, names: &str) -> Mask {
    mask.solve_slots(&mask.puzzle().slots_named(names));
    mask
}

struct Planner {
    /// As it is in the hands.
    position: Position,
    /// Makes the position one about which the method's masks speak, at the start of a stage.
    renaming: Rotation,
    steps: Vec<Step>,
}

impl Planner {
    /// Adds the steps of the last of these stages.
    async fn plan(&mut self, context: &Context<'_>, stages: &[Stage]) -> Result<(), Report> {
        let (puzzle, group) = (self.position.puzzle(), &self.position.puzzle().rotations);
        let (stage, earlier) = stages.split_last().expect("a stage");
        let moves = StageMoves::new(puzzle, stage);
        let before = mask_after(puzzle.kind, earlier);
        let mut mask =
            mask_after(puzzle.kind, &[earlier, &[Stage { one_by_one: &[], ..*stage }]].concat());
        let is_new = |slot: &usize| {
            puzzle.pieces[*slot].stickers.iter().any(|&at| mask.cells()[at] != before.cells()[at])
        };
        let new_slots: Vec<usize> = (0..puzzle.pieces.len()).filter(is_new).collect();
        let mut open =
            if stage.one_by_one.is_empty() { vec![""] } else { stage.one_by_one.to_vec() };
        let mut held = Rotation::IDENTITY;
        while !open.is_empty() {
            let unrotated = self.position.renamed(self.renaming).held(group.inverse(held));
            let masks = open.iter().map(|names| with_slots(mask.clone(), names)).collect();
            let (easiest, way) = moves.easiest(context, &unrotated, held, masks).await?;
            let names = open.remove(easiest);
            let slots = puzzle.slots_named(names);
            let watched = if slots.is_empty() { &new_slots } else { &slots };
            for (action, turns) in way {
                let pieces = watched.iter().map(|&slot| group.slot(self.renaming, slot)).collect();
                let places = slots.iter().map(|&slot| group.slot(held, slot)).collect();
                let rotations = turns.iter().filter(|turn| turn.is_rotation(puzzle));
                held =
                    rotations.fold(held, |held, &turn| group.then(held, puzzle.rotation_of(turn)));
                self.position = self.position.after(&turns);
                self.steps.push(Step { stage: earlier.len(), turns, action, pieces, places });
            }
            mask = with_slots(mask, names);
        }
        // A finished stage looks the same from every side, so the next can start from this one.
        self.renaming = group.then(group.inverse(held), self.renaming);
        Ok(())
    }
}

/// A scramble that leaves the earlier stages done, on the colour of the home face `bottom`, and
/// this one to do.
pub async fn scramble_for_stage(
    context: &Context<'_>,
    kind: PuzzleKind,
    (method, stage): (&Method, usize),
    bottom: usize,
    seed: [u8; 32],
) -> Result<Vec<Turn>, Report> {
    let [before, after] = [stage, stage + 1].map(|count| mask_after(kind, &method.stages[..count]));
    let generator = &mut ChaCha8Rng::from_seed(seed);
    let mut drawn = std::iter::repeat_with(|| before.random(generator));
    let position = drawn.find(|position| !after.is_met_by(position)).expect("no end of tries");
    let lowest = position.puzzle().face_named("D").unwrap_or_default();
    scramble_on_colour(context, &position, lowest, bottom).await
}
