//! A cube with numbers on it, and where its pieces can stand.

use twisty::{Position, Rotation};

use crate::{CELLS, Geometry, PIECES, Sticker};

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

    /// How many of its numbers are not upright.
    pub fn askew(&self) -> usize {
        self.stickers.iter().filter(|sticker| sticker.spin() != 0).count()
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
}
