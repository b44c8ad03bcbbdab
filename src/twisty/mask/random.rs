//! Random positions that meet a mask.

use rand::RngCore;

use super::{Cell, Mask};
use crate::random::{any, reachable};
use crate::{Position, Rotation};

impl Mask {
    /// One try at a legal position, with its anchor at home, that meets the mask after `ending`.
    /// If the mask leaves no choice of which pieces it is about, all are equally likely.
    pub fn try_random(&self, ending: Rotation, generator: &mut impl RngCore) -> Option<Position> {
        let (puzzle, group) = (self.puzzle(), &self.puzzle().rotations);
        let mut taken = vec![false; puzzle.pieces.len()];
        let place = |piece: usize| {
            let stickers = &puzzle.pieces[piece].stickers;
            let mut ways = reachable(puzzle, piece);
            ways.retain(|&rotation| {
                let end = group.then(rotation, ending);
                let keeps_its_role = |&sticker: &usize| {
                    (self.cells[sticker] == Cell::Any)
                        == (self.cells[group.sticker(end, sticker)] == Cell::Any)
                };
                !taken[group.slot(rotation, piece)]
                    && self.admits(piece, end)
                    && stickers.iter().all(keeps_its_role)
            });
            let rotation = *any(&ways, generator)?;
            taken[group.slot(rotation, piece)] = true;
            Some(rotation)
        };
        let rotations = (0..puzzle.pieces.len()).map(place).collect::<Option<_>>()?;
        let position = Position::assemble(self.kind, rotations)?;
        let is_legal = position.as_kind(self.kind.supercube()).check().is_ok();
        (is_legal && position.renaming() == Rotation::IDENTITY).then_some(position)
    }

    /// A position that meets the mask. The solved one must.
    pub fn random(&self, generator: &mut impl RngCore) -> Position {
        std::iter::repeat_with(|| self.try_random(Rotation::IDENTITY, generator))
            .flatten()
            .next()
            .expect("no end of tries")
    }
}
