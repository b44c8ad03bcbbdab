//! The two laws that part the arrangements that turns reach from those that need a screwdriver.
//!
//! The corners' twists add up to a multiple of three, and the corners and centres together move by
//! an even permutation. Edges are free.

use twisty::{PieceKind, Rotation};

use super::pieces::Pieces;
use super::search::Constraint;
use crate::cells::bits;
use crate::{Geometry, PIECES};

#[derive(Clone, Copy)]
pub(super) struct Satisfied {
    twist: bool,
    parity: bool,
}

impl Satisfied {
    pub(super) const BOTH: Self = Self { twist: true, parity: true };

    /// A blank corner can be twisted unseen, and two pieces that look alike can be swapped.
    pub(super) fn by_look_alikes(pieces: &Pieces) -> Self {
        let mut classes = pieces.classes.iter().filter(|class| class.kind != PieceKind::Edge);
        Self {
            twist: classes.clone().any(|class| class.kind == PieceKind::Corner && class.is_blank),
            parity: classes.any(|class| class.members.count_ones() > 1),
        }
    }
}

/// Checks each law as soon as all the pieces that it concerns are placed. `unplaced` has a bit for
/// each class, and `taken` a bit for each home of each class.
pub(super) fn check(
    lawful: &mut Satisfied,
    pieces: &Pieces,
    unplaced: u64,
    taken: &[u32],
) -> Result<(), Constraint> {
    let geometry = Geometry::get();
    let placements = |wanted| placements(pieces, unplaced, taken, wanted);
    if !lawful.twist
        && let Some(corners) = placements(|kind| kind == PieceKind::Corner)
    {
        let twist = |&(piece, rotation): &(usize, Rotation)| {
            let (cell, _) = geometry.carry(rotation, geometry.slot_cells(piece)[0]);
            geometry.slot_cells(geometry.slot(cell)).iter().position(|&known| known == cell)
        };
        if corners.iter().filter_map(twist).sum::<usize>() % 3 != 0 {
            return Err(Constraint::Slot(corners[0].0));
        }
        lawful.twist = true;
    }
    if !lawful.parity
        && let Some(bound) = placements(|kind| kind != PieceKind::Edge)
    {
        let mut slots: [usize; PIECES] = std::array::from_fn(|slot| slot);
        for &(piece, rotation) in &bound {
            slots[piece] = geometry.rotations().slot(rotation, piece);
        }
        if is_odd(slots) {
            return Err(Constraint::Slot(bound[0].0));
        }
        lawful.parity = true;
    }
    Ok(())
}

/// Each piece of some kinds with its rotation, once all of them are placed.
fn placements(
    pieces: &Pieces,
    unplaced: u64,
    taken: &[u32],
    wanted: fn(PieceKind) -> bool,
) -> Option<Vec<(usize, Rotation)>> {
    if bits(unplaced).any(|class| wanted(pieces.classes[class].kind)) {
        return None;
    }
    let mut placements = Vec::with_capacity(32);
    for (index, class) in pieces.classes.iter().enumerate().filter(|(_, class)| wanted(class.kind))
    {
        for (piece, home) in bits(class.members).zip(bits(taken[index])) {
            placements.push((piece, pieces.rotation(piece, &pieces.homes(index)[home])));
        }
    }
    Some(placements)
}

fn is_odd(mut slots: [usize; PIECES]) -> bool {
    let mut odd = false;
    for piece in 0..PIECES {
        while slots[piece] != piece {
            let slot = slots[piece];
            slots.swap(piece, slot);
            odd = !odd;
        }
    }
    odd
}
