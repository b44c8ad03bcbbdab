//! A completed cube, and the rearrangement that leads to it.

use twisty::{PieceKind, Position, Rotation};

use crate::{Alphabet, CELLS, Cells, Cube, Geometry, KIND, Order, PIECES, Sticker};

/// Two solutions with the same numbers but different blanks are different: so are their messages.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Solution {
    pub numbers: [u8; CELLS],
    pub blanks: Cells,
}

impl Solution {
    /// The unscrambled cube before it is filled in.
    pub fn givens(&self) -> Cube {
        let mut cube = Cube::default();
        for cell in (Cells::ALL - self.blanks).iter() {
            cube.stickers[cell] = Sticker::new(self.numbers[cell], 0);
        }
        cube
    }

    /// Whether every unit holds 1 to 16, and turns take the cube to these givens.
    pub fn solves(&self, cube: &Cube) -> bool {
        self.numbers.iter().all(|number| (1..=16).contains(number))
            && Geometry::get().conflicts(&self.numbers).is_empty()
            && cube.route(self).is_some()
    }

    /// What the blanks spell.
    pub fn letters(&self, order: Order, alphabet: &Alphabet) -> String {
        let blanks = order.cells().into_iter().filter(|&cell| self.blanks.contains(cell));
        blanks.map(|cell| alphabet.letter(self.numbers[cell])).collect()
    }

    /// The cells that differ in their number, or in being blank.
    pub fn differences(&self, other: &Self) -> Cells {
        let differs = |&cell: &usize| {
            self.numbers[cell] != other.numbers[cell]
                || self.blanks.contains(cell) != other.blanks.contains(cell)
        };
        (0..CELLS).filter(differs).collect()
    }
}

impl Cube {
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
        // Two corners or centres that look alike can change places unseen, which corrects the parity.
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
