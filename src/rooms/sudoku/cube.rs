//! A cube with numbers on it, and where its pieces can stand.

use twisty::{PieceKind, Position, Rotation};

use crate::{CELLS, Geometry, KIND, PIECES, Solution, Sticker};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cube {
    pub stickers: [Sticker; CELLS],
    /// If not, every piece is known to be at home, and only the blanks are left to fill in.
    pub scrambled: bool,
}

impl Default for Cube {
    fn default() -> Self {
        Self { stickers: [Sticker::BLANK; CELLS], scrambled: true }
    }
}

impl Cube {
    /// The cells that a rotation carries a piece to, with what they then show.
    #[inline]
    pub fn carried(
        &self,
        piece: usize,
        rotation: Rotation,
    ) -> impl Iterator<Item = (usize, Sticker)> {
        let geometry = Geometry::get();
        geometry.slot_cells(piece).iter().map(move |&cell| {
            let (image, spin) = geometry.carry(rotation, cell);
            (image, self.stickers[cell].turned(spin))
        })
    }

    /// The cube after the turns that make a position.
    #[must_use]
    pub fn after(&self, position: &Position) -> Self {
        let mut turned = self.clone();
        for (piece, &rotation) in position.rotations().iter().enumerate() {
            for (cell, sticker) in self.carried(piece, rotation) {
                turned.stickers[cell] = sticker;
            }
        }
        turned
    }

    pub fn is_blank(&self, piece: usize) -> bool {
        Geometry::get().slot_cells(piece).iter().all(|&cell| self.stickers[cell].is_blank())
    }

    /// A bit for each rotation that is open to a piece and leaves all its numbers upright.
    fn home_bits(&self, piece: usize) -> u32 {
        let geometry = Geometry::get();
        let open = if self.scrambled { u32::MAX } else { 1 << Rotation::IDENTITY.index() };
        let cells = geometry.slot_cells(piece).iter();
        cells.fold(open, |open, &cell| open & geometry.uprighting(cell, self.stickers[cell]))
    }

    pub fn is_home(&self, piece: usize, rotation: Rotation) -> bool {
        self.home_bits(piece) >> rotation.index() & 1 == 1
    }

    /// The rotations that take a piece to a home.
    pub fn homes(&self, piece: usize) -> impl Iterator<Item = Rotation> + use<> {
        let homes = self.home_bits(piece);
        Geometry::get().rotations().all().filter(move |at| homes >> at.index() & 1 == 1)
    }

    /// The pieces that cannot stand upright anywhere.
    pub fn impossible_pieces(&self) -> Vec<usize> {
        (0..PIECES).filter(|&piece| self.homes(piece).next().is_none()).collect()
    }

    /// A rearrangement that turns can make and that shows a solution's givens, if there is one.
    pub fn route(&self, solution: &Solution) -> Option<Position> {
        let group = Geometry::get().rotations();
        let goal = solution.givens().stickers;
        let fitting = |piece: usize, into: &dyn Fn(usize) -> bool| {
            self.homes(piece).find(|&rotation| {
                into(group.slot(rotation, piece))
                    && self.carried(piece, rotation).all(|(cell, shown)| goal[cell] == shown)
            })
        };
        let (mut rotations, mut slots, mut filled) = (Vec::new(), [0; PIECES], [false; PIECES]);
        for (piece, slot) in slots.iter_mut().enumerate() {
            let rotation = fitting(piece, &|slot| !filled[slot])?;
            rotations.push(rotation);
            *slot = group.slot(rotation, piece);
            filled[*slot] = true;
        }
        if let Some(position) = self.lawful(rotations.clone()) {
            return Some(position);
        }
        // Two corners or centres that look alike can change places unseen, which mends parity.
        let bound = (0..PIECES).filter(|&piece| Geometry::get().kind(piece) != PieceKind::Edge);
        for second in bound {
            for first in 0..second {
                let into_slot_of = |piece, other: usize| fitting(piece, &|at| at == slots[other]);
                if let Some(swapped) = into_slot_of(first, second).zip(into_slot_of(second, first))
                {
                    (rotations[first], rotations[second]) = swapped;
                    return self.lawful(rotations);
                }
            }
        }
        None
    }

    /// The arrangement, if turns can reach it once a blank corner has been twisted to suit.
    fn lawful(&self, mut rotations: Vec<Rotation>) -> Option<Position> {
        let geometry = Geometry::get();
        let reached = |rotations: &[Rotation]| {
            Position::assemble(KIND, rotations.to_vec()).filter(|position| position.check().is_ok())
        };
        let is_loose = |piece| geometry.kind(piece) == PieceKind::Corner && self.is_blank(piece);
        let Some(corner) = (0..PIECES).find(|&piece| is_loose(piece)) else {
            return reached(&rotations);
        };
        let slot = geometry.rotations().slot(rotations[corner], corner);
        self.homes(corner).find_map(|twist| {
            rotations[corner] = twist;
            (geometry.rotations().slot(twist, corner) == slot).then(|| reached(&rotations))?
        })
    }
}
