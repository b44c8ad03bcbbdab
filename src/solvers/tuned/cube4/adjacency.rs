//! A heuristic that counts correctly joined neighbours.
//!
//! An *adjacency* is a pair of pieces that touch on the solved cube. A face turn breaks four
//! between a corner and a wing and eight between a wing and a centre. A wide turn breaks four
//! between wings and eight between centres.

use super::cube::{Cube, GEOMETRY, Pieces, SLOTS};
use super::identical::IdenticalPieces;

/// The 24 adjacencies that rotations of the cube make of one.
struct Family {
    /// For each slot, the slot that it touches.
    neighbours: Pieces,
    /// For each piece, the mask of pieces that look right beside it.
    fits: [u32; 32],
}

impl Family {
    /// The family of the adjacency from slot 0 to `neighbour`, given the classes at its two ends.
    fn new(neighbour: u8, [first, second]: [&Pieces; 2]) -> Self {
        let mut family = Self { neighbours: [0; SLOTS], fits: [0; 32] };
        for rotation in &GEOMETRY.rotations {
            let [from, to] = [0, neighbour].map(|slot| usize::from(rotation[usize::from(slot)]));
            family.neighbours[from] = to as u8;
            let alike =
                second.iter().rfold(0, |mask, &class| mask << 1 | u32::from(class == second[to]));
            for piece in (0..SLOTS).filter(|&piece| first[piece] == first[from]) {
                family.fits[piece] |= alike;
            }
        }
        family
    }

    #[inline]
    fn broken(&self, first: &Pieces, second: &Pieces) -> u8 {
        let mut whole = 0;
        for (&piece, &neighbour) in first.iter().zip(&self.neighbours) {
            whole += self.fits[usize::from(piece % 32)] >> second[usize::from(neighbour)] & 1;
        }
        SLOTS as u8 - whole as u8
    }
}

/// Broken adjacencies of the kinds that face turns break, and of those that wide turns break.
pub(super) type Broken = [u8; 2];

pub(super) struct Adjacencies {
    corner_wing: Family,
    /// Each adjacency is here twice, once from either end.
    wing_wing: Family,
    wing_centre: [Family; 2],
    centre_centre: Family,
}

impl Adjacencies {
    pub(super) fn new(IdenticalPieces { wings, centres, .. }: &IdenticalPieces) -> Self {
        let (corners, mate) = (&GEOMETRY.rotations[0], GEOMETRY.mates[0]);
        let clockwise = |slot: u8| slot / 4 * 4 + (slot + 1) % 4;
        Self {
            corner_wing: Family::new(0, [corners, wings]),
            wing_wing: Family::new(mate, [wings, wings]),
            wing_centre: [0, clockwise(mate)].map(|centre| Family::new(centre, [wings, centres])),
            centre_centre: Family::new(clockwise(0), [centres, centres]),
        }
    }

    /// The broken adjacencies among corners and wings that a face turn, or a wide turn, can join.
    #[inline]
    pub(super) fn broken_without_centres(
        &self,
        corners: &Pieces,
        wings: &Pieces,
        is_wide: bool,
    ) -> u8 {
        if is_wide {
            self.wing_wing.broken(wings, wings) / 2
        } else {
            self.corner_wing.broken(corners, wings)
        }
    }

    /// All the broken adjacencies that a face turn, or a wide turn, can join. Those without a
    /// centre count twice, since centres that look alike often touch by chance.
    #[inline]
    pub(super) fn broken(&self, cube: &Cube, is_wide: bool) -> u8 {
        let at_centres = if is_wide {
            self.centre_centre.broken(&cube.centres, &cube.centres)
        } else {
            self.wing_centre.iter().map(|family| family.broken(&cube.wings, &cube.centres)).sum()
        };
        2 * self.broken_without_centres(&cube.corners, &cube.wings, is_wide) + at_centres
    }
}

#[cfg(test)]
mod tests {
    use super::super::moves;
    use super::super::variant::Variant;
    use super::*;

    #[test]
    fn a_move_breaks_twelve_adjacencies_of_its_own_kinds() {
        let adjacencies = Adjacencies::new(&IdenticalPieces::new(Variant::Super, None));
        for (turn, cube) in GEOMETRY.moves.iter().enumerate() {
            let is_wide = moves::is_wide(turn);
            assert_eq!(adjacencies.broken_without_centres(&cube.corners, &cube.wings, is_wide), 4);
            assert_eq!(
                [is_wide, !is_wide].map(|kind| adjacencies.broken(cube, kind)),
                [2 * 4 + 8, 0]
            );
        }
    }
}
