//! Operations on a list of turns.

use glam::Vec3;

use crate::{Puzzle, Rotation, Turn};

/// The turns that undo these.
pub fn invert(puzzle: &Puzzle, turns: &[Turn]) -> Vec<Turn> {
    turns.iter().rev().map(|turn| turn.inverse(puzzle)).collect()
}

/// The turns as a mirror between left and right shows them.
pub fn mirror(puzzle: &Puzzle, turns: &[Turn]) -> Vec<Turn> {
    let reflect = |axis: Vec3| axis.reflect(puzzle.definition.solid.mirror);
    let mirrored = |&turn| puzzle.turn_about(reflect(puzzle.grip(turn).axis), turn).inverse(puzzle);
    turns.iter().map(mirrored).collect()
}

/// Whether two turns commute because they share an axis or move no piece in common.
pub fn commute(puzzle: &Puzzle, a: Turn, b: Turn) -> bool {
    a.grip == b.grip
        || puzzle.opposite_grip(a.grip) == Some(b.grip)
        || !(0..puzzle.pieces.len())
            .any(|slot| puzzle.moves_slot(a, slot) && puzzle.moves_slot(b, slot))
}

/// Merges turns of the same layers, across any turns between them that commute with them.
pub fn simplify(puzzle: &Puzzle, turns: &[Turn]) -> Vec<Turn> {
    let mut kept: Vec<Turn> = Vec::new();
    for &turn in turns {
        let ends = [Some(turn), turn.seen_from_opposite(puzzle)];
        let mut reachable = kept
            .iter()
            .enumerate()
            .rev()
            .take_while(|(_, earlier)| commute(puzzle, **earlier, turn));
        let merge = reachable.find_map(|(at, earlier)| {
            let same = ends
                .into_iter()
                .flatten()
                .find(|end| (end.grip, end.layers) == (earlier.grip, earlier.layers))?;
            Some((at, earlier.with_amount(i64::from(earlier.amount + same.amount), puzzle)))
        });
        match merge {
            Some((at, Turn { amount: 0, .. })) => drop(kept.remove(at)),
            Some((at, merged)) => kept[at] = merged,
            None if turn.amount != 0 => kept.push(turn),
            None => {}
        }
    }
    kept
}

/// The turns that do, after the whole puzzle is rotated, what these did before.
pub fn rotate(puzzle: &Puzzle, turns: &[Turn], rotation: Rotation) -> Vec<Turn> {
    turns.iter().map(|&turn| puzzle.rotate_turn(turn, rotation)).collect()
}

/// Every rotation that some rotating turns can make, with the fewest that do, simplest first.
pub fn holds(puzzle: &Puzzle, rotating: &[Turn]) -> Vec<(Rotation, Vec<Turn>)> {
    let mut found = vec![(Rotation::IDENTITY, Vec::new())];
    let mut next = 0;
    while let Some((known, turns)) = found.get(next).cloned() {
        let powers = |turn: &Turn| {
            let turn = *turn;
            [1, -1, 2, -2].map(|power| turn.with_amount(power * i64::from(turn.amount), puzzle))
        };
        for turn in rotating.iter().flat_map(powers) {
            let rotation = puzzle.rotations.then(known, puzzle.rotation_of(turn));
            if found.iter().all(|(other, _)| *other != rotation) {
                found.push((rotation, [&turns[..], &[turn]].concat()));
            }
        }
        next += 1;
    }
    found
}

/// Every way to hold the puzzle, as [`holds`] lists them.
pub fn all_holds(puzzle: &Puzzle) -> Vec<(Rotation, Vec<Turn>)> {
    let whole =
        |grip: u8| Turn { grip, layers: puzzle.grips[usize::from(grip)].all_layers(), amount: 1 };
    holds(puzzle, &(0..puzzle.grips.len() as u8).map(whole).collect::<Vec<_>>())
}
