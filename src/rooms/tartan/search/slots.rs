//! The rotations that each slot may take.

use plaid::puzzle;
use twisty::{PieceKind, Rotation};

pub(super) const SLOTS: usize = 26;

/// A set of rotations for each slot, as bits.
pub(super) type RotationSets = [u32; SLOTS];

/// The home of the cubie that has come to a slot with this rotation.
pub(super) fn home(slot: usize, rotation: Rotation) -> usize {
    let group = &puzzle().rotations;
    group.slot(group.inverse(rotation), slot)
}

/// Every rotation that a slot's cubie can have.
pub(super) fn free_choices() -> RotationSets {
    std::array::from_fn(|slot| {
        let roams = puzzle().pieces[slot].kind != PieceKind::Centre;
        rotations_where(|rotation| roams || home(slot, rotation) == slot)
    })
}

pub(super) fn rotations_where(wanted: impl Fn(Rotation) -> bool) -> u32 {
    let rotations = puzzle().rotations.all().filter(|&rotation| wanted(rotation));
    rotations.map(|rotation| 1 << rotation.index()).sum()
}
