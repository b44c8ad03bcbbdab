//! Random-state scrambles: a uniformly random position, solved and read backwards.

use errors::Report;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use twisty::{Puzzle, PuzzleKind, Turn, random, sequence};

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

/// Tips commute with every turn, and scramblers expect them last.
fn scramble(puzzle: &Puzzle, solution: &[Turn]) -> Vec<Turn> {
    let mut turns = sequence::invert(puzzle, solution);
    turns.sort_by_key(|&turn| puzzle.is_tip_turn(turn).then_some(turn.grip));
    turns
}
