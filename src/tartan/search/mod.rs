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

use crate::symmetry::{self, Isometry};
use crate::{Cubies, lined_up, puzzle};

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
            seen.extend(Isometry::all().map(|isometry| isometry.pattern(&cubies)));
            kept.push((position, seams, symmetry::count(position)));
        }
    }
    kept.sort_by_key(|&(_, seams, symmetries)| std::cmp::Reverse((seams, symmetries)));
    kept.into_iter().take(limit).map(|entry| entry.0.clone()).collect()
}
