//! The search for patterns. Only jobs call it.
//!
//! A position is one rotation for each slot, with the centres at home, such that no two cubies
//! share a home, the twists and the flips cancel, and corners, edges and centres have one parity.
//! Any other way of holding the cube is a recolouring of such a position.

mod completion;
mod family;
mod lining;

pub use completion::{Completions, complete};
pub use family::Family;
pub use lining::{Lining, LiningCensus, census};

use twisty::{PieceKind, Position, Rotation};

use crate::symmetry::Isometry;
use crate::{Cubies, SQUARES, lined_up, puzzle};

const SLOTS: usize = 26;

/// A set of rotations for each slot, as bits.
type Choices = [u32; SLOTS];

/// The home of the cubie that has come to a slot with this rotation.
fn home(slot: usize, rotation: Rotation) -> usize {
    let group = &puzzle().rotations;
    group.slot(group.inverse(rotation), slot)
}

/// Every rotation that a slot's cubie can have.
fn free_choices() -> Choices {
    std::array::from_fn(|slot| {
        let roams = puzzle().pieces[slot].kind != PieceKind::Centre;
        rotations_where(|rotation| roams || home(slot, rotation) == slot)
    })
}

fn rotations_where(wanted: impl Fn(Rotation) -> bool) -> u32 {
    let rotations = puzzle().rotations.all().filter(|&rotation| wanted(rotation));
    rotations.map(|rotation| 1 << rotation.index()).sum()
}

/// The best of some positions, by seams and then by symmetry, without any that is another one
/// turned or mirrored.
pub fn best(positions: &[Position], limit: usize) -> Vec<Position> {
    let mut ranked: Vec<(&Position, usize)> =
        positions.iter().map(|position| (position, lined_up(position).len())).collect();
    ranked.sort_by_key(|entry| std::cmp::Reverse(entry.1));
    let (mut kept, mut seen) = (Vec::new(), Vec::new());
    for (position, seams) in ranked {
        let cubies = Cubies::of(position);
        let is_outranked = kept.get(limit - 1).is_some_and(|&(_, least, _)| seams < least);
        if is_outranked || kept.len() >= 8 * limit {
            break;
        }
        if !seen.contains(&cubies) {
            let copies: Vec<Cubies> =
                Isometry::all().map(|isometry| isometry.pattern(&cubies)).collect();
            let symmetries = copies.iter().filter(|&&copy| copy == cubies).count();
            kept.push((showing_its_flaws(&copies), seams, symmetries));
            seen.extend(copies);
        }
    }
    kept.sort_by_key(|&(_, seams, symmetries)| std::cmp::Reverse((seams, symmetries)));
    kept.into_iter().take(limit).map(|entry| entry.0).collect()
}

/// Of a pattern's copies, one with its broken seams on U, R and F, where a picture shows them.
fn showing_its_flaws(copies: &[Cubies]) -> Position {
    let in_sight = |position: &Position| {
        lined_up(position).iter().filter(|seam| seam.0[0][0] < SQUARES / 2).count()
    };
    let positions = copies.iter().filter_map(|copy| copy.position().ok());
    positions.min_by_key(in_sight).expect("the pattern itself")
}
