//! Random-state scrambles: a uniformly random position, solved and read backwards.

use crate::Effort;
use errors::Report;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use twisty::{Puzzle, PuzzleKind, Turn, random, sequence};

use super::{Goal, solve};
use crate::Context;

/// How far from solved a scramble must be, by article 4b3 of the WCA Regulations.
/// Every solver is exact at so short a distance. The Pyraminx's tips count.
fn least_distance(kind: PuzzleKind) -> usize {
    match kind {
        PuzzleKind::Cube2 => 4,
        PuzzleKind::Pyraminx => 6,
        PuzzleKind::Skewb => 7,
        _ => 2,
    }
}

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
        if solution.turns.len() >= least_distance(kind) {
            made_one(scramble(Puzzle::get(kind), &solution.turns));
            made += 1;
        }
        context.meter.spend(2_000).await;
    }
    Ok(())
}

/// Tips commute with every turn, and scramblers expect them last.
fn scramble(puzzle: &Puzzle, solution: &[Turn]) -> Vec<Turn> {
    let mut turns = sequence::invert(puzzle, solution);
    if puzzle.kind == PuzzleKind::Pyraminx {
        turns.sort_by_key(|turn| (turn.layers == 0b1).then_some(turn.grip));
    }
    turns
}
