//! Any moves, rewritten in the turns that a solution may hold.
//!
//! A move is a turn of an outer block at each cut that it shears, and a rotation of the whole
//! puzzle. The rotations are left out, and the moves after them renamed to suit.

use twisty::{Puzzle, Rotation, Turn, sequence};

/// Generators, simplified, that do what `turns` do but may leave the puzzle held another way.
/// They are no longer than `turns` in either metric.
pub(crate) fn in_generators(puzzle: &Puzzle, turns: &[Turn]) -> Vec<Turn> {
    let (group, generators) = (&puzzle.rotations, puzzle.generators());
    let (mut rewritten, mut left_out) = (Vec::new(), Rotation::IDENTITY);
    for &turn in turns {
        let turn = puzzle.rotate_turn(turn, group.inverse(left_out));
        let (all, mut rotation) = (puzzle.grip(turn).all_layers(), 0);
        let steps = |layer: u32| i64::from(turn.amount) * i64::from(turn.layers >> layer & 1 == 1);
        let cuts = all.ilog2();
        for cut in (0..cuts).filter(|&cut| steps(cut) != steps(cut + 1)) {
            let shear = steps(cut) - steps(cut + 1);
            let near = Turn { layers: all >> (cuts - cut), ..turn }.with_amount(shear, puzzle);
            let rest = Turn { layers: all ^ near.layers, ..near }.inverse(puzzle);
            let far = rest.seen_from_opposite(puzzle);
            // A cut always gets the same generator, so that `Rw Lw'` cancels on a 4x4x4.
            let block = generators.iter().find_map(|generator| {
                let mut blocks = [Some(near), far].into_iter().flatten();
                blocks.find(|&block| Turn { amount: 1, ..block } == *generator)
            });
            let block = block.expect("a generator at every cut");
            rotation += if block == near { 0 } else { shear };
            rewritten.push(block);
        }
        let rotation = puzzle.rotation_of(turn.with_amount(rotation + steps(cuts), puzzle));
        left_out = group.then(rotation, left_out);
    }
    sequence::simplify(puzzle, &rewritten)
}

#[cfg(test)]
mod tests {
    use rand::Rng;
    use twisty::{Metric, Position, PuzzleKind, notation, random};

    use super::*;

    #[test]
    fn any_layers_become_generators_that_do_the_same_in_no_more_moves() {
        let mut random = random::seeded(1);
        let kinds =
            PuzzleKind::ALL.into_iter().chain([5, 8].into_iter().flat_map(PuzzleKind::cube));
        for kind in kinds.cycle().take(400) {
            let puzzle = Puzzle::get(kind);
            let turns = [(); 12].map(|()| {
                let grip = random.random_range(0..puzzle.grips.len() as u8);
                let layers = random.random_range(1..=puzzle.grips[usize::from(grip)].all_layers());
                Turn { grip, layers, amount: 1 }.with_amount(random.random_range(1..5), puzzle)
            });
            let rewritten = in_generators(puzzle, &turns);
            let [given, made] = [&turns[..], &rewritten].map(|it| Position::from_turns(kind, it));
            let mut holds = puzzle.rotations.all().map(|hold| Position::rotated(kind, hold));
            assert!(holds.any(|hold| made.then(&hold) == given), "{kind}");
            let generators = puzzle.generators();
            assert!(rewritten.iter().all(|&turn| generators.contains(&Turn { amount: 1, ..turn })));
            for metric in Metric::ALL {
                assert!(metric.length(puzzle, &rewritten) <= metric.length(puzzle, &turns));
            }
        }
    }

    #[test]
    fn moves_cancel_across_rotations() {
        for (kind, moves, expected) in [
            (PuzzleKind::Cube3, "R y F' U", "U"),
            (PuzzleKind::Cube3, "Rw U", "L F"),
            (PuzzleKind::Cube2, "R L' U", "F"),
            (PuzzleKind::Cube4, "Rw Lw' U", "F"),
        ] {
            let rewritten = in_generators(Puzzle::get(kind), &notation::turns(kind, moves));
            assert_eq!(rewritten, notation::turns(kind, expected), "{moves}");
        }
    }
}
