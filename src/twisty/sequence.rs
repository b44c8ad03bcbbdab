//! Operations on a list of turns.

use glam::Vec3;

use crate::{Puzzle, Turn};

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
