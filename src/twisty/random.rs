//! Uniformly random positions. A seed gives the same ones on every platform.

use rand::{Rng, RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{Position, Puzzle, PuzzleKind, Rotation};

/// The full-size seed for a seed that a person chose.
pub fn widen_seed(seed: u64) -> [u8; 32] {
    let mut bytes = [0; 32];
    bytes[..8].copy_from_slice(&seed.to_le_bytes());
    bytes
}

pub fn seeded(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::from_seed(widen_seed(seed))
}

/// Takes the puzzle apart and assembles it at random, until the result is legal.
pub fn position(kind: PuzzleKind, generator: &mut impl RngCore) -> Position {
    let puzzle = Puzzle::get(kind);
    let reachable: Vec<Vec<Rotation>> =
        (0..puzzle.pieces.len()).map(|piece| reachable(puzzle, piece)).collect();
    loop {
        let mut taken = vec![false; puzzle.pieces.len()];
        // The number of choices does not depend on the earlier ones, so all assemblies are as
        // likely.
        let place = |(piece, rotations): (usize, &Vec<Rotation>)| loop {
            let rotation = rotations[generator.random_range(0..rotations.len() as u32) as usize];
            if !std::mem::replace(&mut taken[puzzle.rotations.slot(rotation, piece)], true) {
                break rotation;
            }
        };
        let assembly = Position::assemble(kind, reachable.iter().enumerate().map(place).collect());
        // The supercube's laws too, so that the result can stand in for a sequence of turns.
        if let Some(position) =
            assembly.filter(|position| position.as_kind(kind.supercube()).check().is_ok())
        {
            return position.as_held();
        }
    }
}

/// One of the items, if there are any.
pub fn any<'a, T>(items: &'a [T], generator: &mut impl RngCore) -> Option<&'a T> {
    items.get(generator.random_range(0..items.len().max(1) as u32) as usize)
}

/// Every rotation that turning can give one piece.
pub(crate) fn reachable(puzzle: &Puzzle, piece: usize) -> Vec<Rotation> {
    let (group, turns) = (&puzzle.rotations, puzzle.generators());
    let mut found = vec![Rotation::IDENTITY];
    let mut next = 0;
    while let Some(&known) = found.get(next) {
        for &turn in turns.iter().filter(|&&turn| puzzle.moves_slot(turn, group.slot(known, piece)))
        {
            let rotation = group.then(known, puzzle.rotation_of(turn));
            if !found.contains(&rotation) {
                found.push(rotation);
            }
        }
        next += 1;
    }
    found
}
