//! Everything about a puzzle that does not change as it is turned.

use std::sync::OnceLock;

use crate::geometry::{self, Solid};
use crate::{Face, Grip, Piece, PieceKind, PuzzleKind, Rotation, Rotations, Sticker, Turn};

#[derive(Debug)]
pub struct Puzzle {
    pub kind: PuzzleKind,
    pub faces: Vec<Face>,
    pub stickers: Vec<Sticker>,
    pub pieces: Vec<Piece>,
    /// The faces, in their order, except on the Pyraminx (`U L R B`) and the Skewb
    /// (`U L R B`, their opposites `D UR UL F`, then `x y z`).
    pub grips: Vec<Grip>,
    pub rotations: Rotations,
    /// One clockwise step about each grip.
    steps: Vec<Rotation>,
    /// For each grip, the bit of the layer that holds each slot.
    layer_bits: Vec<Vec<u8>>,
}

impl Puzzle {
    /// The puzzle of that kind, derived on first use.
    pub fn get(kind: PuzzleKind) -> &'static Self {
        static PUZZLES: [OnceLock<Puzzle>; 8] = [const { OnceLock::new() }; 8];
        PUZZLES[kind as usize].get_or_init(|| Self::derive(kind))
    }

    fn derive(kind: PuzzleKind) -> Self {
        let solid = Solid::of(kind);
        let faces = geometry::unfold(&solid);
        let grips = solid.grips;
        let (stickers, pieces) = geometry::cut(&faces, &grips);
        let rotations = Rotations::new(&faces, &stickers, &pieces, &grips);
        let step = |grip: &Grip| rotations.about(grip.axis, grip.order).expect("a generator");
        let bits =
            |grip: &Grip| pieces.iter().map(|piece| 1 << grip.layer_at(piece.centre)).collect();
        let (steps, layer_bits) =
            (grips.iter().map(step).collect(), grips.iter().map(bits).collect());
        Self { kind, faces, stickers, pieces, grips, rotations, steps, layer_bits }
    }

    pub fn stickers_per_face(&self) -> usize {
        self.stickers.len() / self.faces.len()
    }

    pub fn face_named(&self, name: &str) -> Option<usize> {
        self.faces.iter().position(|face| face.name == name)
    }

    pub(crate) fn grip_named(&self, name: &str) -> Option<u8> {
        self.grips.iter().position(|grip| grip.name == name).map(|grip| grip as u8)
    }

    pub fn grip(&self, turn: Turn) -> &Grip {
        &self.grips[usize::from(turn.grip)]
    }

    /// The grip at the other end of the same axis.
    pub fn opposite_grip(&self, grip: u8) -> Option<u8> {
        let axis = self.grips[usize::from(grip)].axis;
        self.grips
            .iter()
            .position(|other| geometry::coincide(other.axis, -axis))
            .map(|other| other as u8)
    }

    /// The faces that a slot touches, clockwise.
    pub fn faces_of(&self, slot: usize) -> impl Iterator<Item = usize> {
        self.pieces[slot].stickers.iter().map(|&sticker| self.stickers[sticker].face)
    }

    /// The slots of one kind, in order.
    pub fn slots(&self, kind: PieceKind) -> impl Iterator<Item = usize> {
        (0..self.pieces.len()).filter(move |&slot| self.pieces[slot].kind == kind)
    }

    /// The rotations that twist the piece in a slot clockwise by 0, 1, ... steps.
    pub fn twists(&self, slot: usize) -> Vec<Rotation> {
        let group = &self.rotations;
        let order =
            group.all().filter(|&rotation| group.slot(rotation, slot) == slot).count() as u8;
        let step = group.about(self.pieces[slot].centre, order).expect("a symmetry of the slot");
        (0..order).map(|steps| group.power(step, steps)).collect()
    }

    /// One clockwise step of each move that solutions may hold: faces, wide turns and tips.
    pub fn generators(&self) -> Vec<Turn> {
        let (grips, masks): (u8, &[u8]) = match self.kind.plain() {
            PuzzleKind::Cube4 => (6, &[0b1, 0b11]),
            PuzzleKind::Pyraminx => (4, &[0b11, 0b1]),
            PuzzleKind::Skewb => (4, &[0b1]),
            _ => (self.grips.len() as u8, &[0b1]),
        };
        masks
            .iter()
            .flat_map(|&layers| (0..grips).map(move |grip| Turn { grip, layers, amount: 1 }))
            .collect()
    }

    /// Whether a turn moves the piece in this slot.
    #[inline]
    pub fn moves_slot(&self, turn: Turn, slot: usize) -> bool {
        self.layer_bits[usize::from(turn.grip)][slot] & turn.layers != 0
    }

    /// The rotation that a turn gives to the pieces that it moves.
    pub fn rotation_of(&self, turn: Turn) -> Rotation {
        let steps = turn.amount.rem_euclid(self.grip(turn).order as i8);
        self.rotations.power(self.steps[usize::from(turn.grip)], steps as u8)
    }

    /// Degrees clockwise by which a picture, upright on `face`, stands turned on the net after a
    /// rotation.
    pub fn spin(&self, rotation: Rotation, face: usize) -> u16 {
        let right = self.rotations.matrix(rotation) * self.faces[face].right;
        let flat = self.faces[self.rotations.face(rotation, face)].flatten(right);
        (flat.y.atan2(flat.x).to_degrees().round() as i16).rem_euclid(360) as u16
    }

    /// The turn that does, after the whole puzzle is rotated, what `turn` did before.
    pub fn rotate_turn(&self, turn: Turn, rotation: Rotation) -> Turn {
        self.turn_about(self.rotations.matrix(rotation) * self.grip(turn).axis, turn)
    }

    /// The same layers and amount about another axis.
    pub(crate) fn turn_about(&self, axis: glam::Vec3, turn: Turn) -> Turn {
        let along = |axis| self.grips.iter().position(|grip| geometry::coincide(grip.axis, axis));
        match along(axis) {
            Some(grip) => Turn { grip: grip as u8, ..turn },
            // The Skewb's x, y and z have no named opposites.
            None => Turn { grip: along(-axis).expect("an axis of the puzzle") as u8, ..turn }
                .inverse(self),
        }
    }
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind
    }
}
