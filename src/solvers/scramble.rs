//! Random-state scrambles: a uniformly random position, solved and read backwards.

use errors::Report;
use errors::solver::SolverError;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use twisty::{Position, Puzzle, PuzzleKind, Rotation, Turn, random, sequence};

use crate::{Context, Effort, Goal, solve};

pub async fn scrambles(
    context: &Context<'_>,
    kind: PuzzleKind,
    count: u32,
    seed: [u8; 32],
    made_one: &dyn Fn(Vec<Turn>),
) -> Result<(), Report> {
    let mut generator = ChaCha8Rng::from_seed(seed);
    let mut made = 0;
    while made < count {
        let goal = Goal::pattern(random::position(kind, &mut generator), None)?;
        let solution = solve(context, &goal, Effort::default(), &mut |_| {}).await?;
        // Every solver is exact at so short a distance. Tips count.
        if solution.turns.len() >= kind.definition().least_scramble_distance {
            made_one(scramble(Puzzle::get(kind), &solution.turns));
            made += 1;
        }
        context.meter.spend(2_000).await;
    }
    Ok(())
}

/// A scramble that makes a position, but with the colour of the home face `colour` in the part
/// that the face `face` has in it.
pub(crate) async fn scramble_on_colour(
    context: &Context<'_>,
    position: &Position,
    face: usize,
    colour: usize,
) -> Result<Vec<Turn>, Report> {
    let (puzzle, group) = (position.puzzle(), &position.puzzle().rotations);
    let rotation = rotation_between(puzzle, face, colour);
    let recoloured = position.renamed(group.inverse(rotation));
    // A scramble leaves the anchor at home, so only one hold of the position can be made.
    let held = group.all().map(|hold| recoloured.held(hold));
    let held = held.into_iter().find(|held| held.renaming() == Rotation::IDENTITY);
    let goal = Goal::pattern(held.ok_or(SolverError::FailedReplay)?, None)?;
    Ok(scramble(puzzle, &solve(context, &goal, Effort::default(), &mut |_| {}).await?.turns))
}

/// The first rotation that takes one face to another.
fn rotation_between(puzzle: &Puzzle, from: usize, to: usize) -> Rotation {
    let group = &puzzle.rotations;
    group.all().find(|&rotation| group.face(rotation, from) == to).unwrap_or_default()
}

/// Tips commute with every turn, and scramblers expect them last.
fn scramble(puzzle: &Puzzle, solution: &[Turn]) -> Vec<Turn> {
    let mut turns = sequence::invert(puzzle, solution);
    turns.sort_by_key(|&turn| puzzle.is_tip_turn(turn).then_some(turn.grip));
    turns
}
