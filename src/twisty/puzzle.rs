//! Everything about a puzzle that does not change as it is turned.

use std::collections::BTreeSet;

use puzzles::{Definition, PerPuzzle};

use crate::geometry::{self, Cut};
use crate::{Face, Grip, Piece, PieceKind, PuzzleKind, Rotation, Rotations, Sticker, Turn};

/// Slots among which pieces can move, as the whole puzzle is turned and rotated.
#[derive(Debug)]
pub struct Orbit {
    pub kind: PieceKind,
    /// In the puzzle's order.
    pub slots: Vec<usize>,
}

#[derive(Debug)]
pub struct Puzzle {
    pub kind: PuzzleKind,
    pub definition: &'static Definition,
    pub faces: Vec<Face>,
    pub stickers: Vec<Sticker>,
    pub pieces: Vec<Piece>,
    pub orbits: Vec<Orbit>,
    pub grips: Vec<Grip>,
    pub rotations: Rotations,
    /// One clockwise step about each grip.
    steps: Vec<Rotation>,
    /// For each grip, the layer that holds each slot.
    layers: Vec<Vec<u8>>,
}

impl Puzzle {
    /// The puzzle of that kind, derived on first use.
    pub fn get(kind: PuzzleKind) -> &'static Self {
        static PUZZLES: PerPuzzle<Box<Puzzle>> = PerPuzzle::new();
        PUZZLES.get_or_init(kind, || Box::new(Self::derive(kind)))
    }

    fn derive(kind: PuzzleKind) -> Self {
        let definition = kind.definition();
        let (faces, grips) = (geometry::unfold(&definition.solid), definition.solid.grips.clone());
        let cut = Cut::new(&faces, &grips);
        let rotations = Rotations::new(&faces, &cut, &grips);
        let Cut { stickers, pieces, .. } = cut;
        let step = |grip: &Grip| rotations.about(grip.axis, grip.order).expect("a generator");
        let layers = |grip: &Grip| pieces.iter().map(|piece| grip.layer_at(piece.centre)).collect();
        let (steps, layers) =
            (grips.iter().map(step).collect(), grips.iter().map(layers).collect());
        let orbits = orbits(&pieces, &rotations);
        Self { kind, definition, faces, stickers, pieces, orbits, grips, rotations, steps, layers }
    }

    pub fn stickers_per_face(&self) -> usize {
        self.stickers.len() / self.faces.len()
    }

    pub fn face_named(&self, name: &str) -> Option<usize> {
        self.faces.iter().position(|face| face.name == name)
    }

    /// For a name that the definition gives.
    pub(crate) fn grip_named(&self, name: &str) -> u8 {
        self.grips.iter().position(|grip| grip.name == name).expect("a grip of the puzzle") as u8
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

    /// The smallest orbit of a kind: on a big odd cube, the middle edges or the fixed centres.
    pub fn orbit(&self, kind: PieceKind) -> Option<&Orbit> {
        self.orbits.iter().filter(|orbit| orbit.kind == kind).min_by_key(|orbit| orbit.slots.len())
    }

    /// The slots of [`Puzzle::orbit`], or none.
    pub fn orbit_slots(&self, kind: PieceKind) -> &[usize] {
        self.orbit(kind).map_or(&[], |orbit| &orbit.slots)
    }

    pub fn orbit_stickers(&self, orbit: &Orbit) -> impl Iterator<Item = usize> {
        orbit.slots.iter().flat_map(|&slot| &self.pieces[slot].stickers).copied()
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
        let grips = 0..self.definition.solving_grips;
        let turns = |&layers| grips.clone().map(move |grip| Turn { grip, layers, amount: 1 });
        self.definition.solving_layers.iter().flat_map(turns).collect()
    }

    /// Whether a turn moves nothing but a tip.
    pub fn is_tip_turn(&self, turn: Turn) -> bool {
        turn.layers == 0b1 && self.orbit(PieceKind::Tip).is_some()
    }

    /// Whether a turn moves the piece in this slot.
    #[inline]
    pub fn moves_slot(&self, turn: Turn, slot: usize) -> bool {
        turn.layers >> self.layers[usize::from(turn.grip)][slot] & 1 == 1
    }

    /// The slots in each layer of a grip.
    pub(crate) fn layer_slots(&self, grip: usize) -> Vec<Vec<usize>> {
        let mut slots = vec![Vec::new(); self.grips[grip].layer_count().into()];
        for (slot, &layer) in self.layers[grip].iter().enumerate() {
            slots[usize::from(layer)].push(slot);
        }
        slots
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
            // Some grips, such as a Skewb's x, have no named opposite.
            None => Turn { grip: along(-axis).expect("an axis of the puzzle") as u8, ..turn }
                .inverse(self),
        }
    }
}

fn orbits(pieces: &[Piece], rotations: &Rotations) -> Vec<Orbit> {
    let is_first =
        |&slot: &usize| rotations.all().all(|rotation| rotations.slot(rotation, slot) >= slot);
    let orbit = |first: usize| {
        let slots: BTreeSet<_> =
            rotations.all().map(|rotation| rotations.slot(rotation, first)).collect();
        Orbit { kind: pieces[first].kind, slots: slots.into_iter().collect() }
    };
    (0..pieces.len()).filter(is_first).map(orbit).collect()
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind
    }
}
