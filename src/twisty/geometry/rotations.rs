//! The rotations of a solid, as a group that acts on faces, stickers and slots.

use std::f32::consts::TAU;

use glam::{Mat3, Vec3};
use puzzles::Grip;
use serde::{Deserialize, Serialize};

use super::cutting::Cut;
use super::parts::{Face, Sticker};
use super::polygon::{TOLERANCE, coincide};

/// The icosahedron has the most.
const MOST_FACES: usize = 20;
const KEYS: usize = MOST_FACES * MOST_FACES;

/// One rotation of the whole solid. Its number is internal: never store it.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Rotation(u8);

impl Rotation {
    pub const IDENTITY: Self = Self(0);

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

#[derive(Debug)]
struct Entry {
    matrix: Mat3,
    inverse: Rotation,
    /// This rotation followed by each one.
    products: Vec<Rotation>,
    faces: Vec<u8>,
    stickers: Vec<u16>,
    slots: Vec<u16>,
}

impl Entry {
    /// The images are found by geometry.
    fn measured(matrix: Mat3, faces: &[Face], cut: &Cut<'_>) -> Self {
        let faces: Vec<u8> =
            faces.iter().map(|face| face_at(faces, matrix * face.normal)).collect();
        let image = |sticker: &Sticker| {
            let image = cut.sticker_at(faces[sticker.face].into(), matrix * sticker.centre);
            image.expect("the cuts have the solid's symmetry")
        };
        let stickers: Vec<usize> = cut.stickers.iter().map(image).collect();
        let slots = cut.pieces.iter().map(|piece| cut.stickers[stickers[piece.stickers[0]]].piece);
        let narrow = |index: usize| u16::try_from(index).expect("fewer than 65,536 stickers");
        let (slots, stickers) =
            (slots.map(narrow).collect(), stickers.iter().copied().map(narrow).collect());
        Self { matrix, inverse: Rotation::IDENTITY, products: Vec::new(), faces, stickers, slots }
    }

    /// This rotation and then another, which is far quicker than measuring their product.
    fn then(&self, next: &Self) -> Self {
        fn carried<T: Copy + Into<usize>>(first: &[T], next: &[T]) -> Vec<T> {
            first.iter().map(|&image| next[image.into()]).collect()
        }
        Self {
            matrix: next.matrix * self.matrix,
            inverse: Rotation::IDENTITY,
            products: Vec::new(),
            faces: carried(&self.faces, &next.faces),
            stickers: carried(&self.stickers, &next.stickers),
            slots: carried(&self.slots, &next.slots),
        }
    }
}

/// All 12, 24 or 60 rotations.
#[derive(Debug)]
pub struct Rotations {
    entries: Vec<Entry>,
}

impl Rotations {
    pub(crate) fn new(faces: &[Face], cut: &Cut<'_>, grips: &[Grip]) -> Self {
        let step = |grip: &Grip| Entry::measured(clockwise(grip.axis, grip.order), faces, cut);
        let steps: Vec<Entry> = grips.iter().map(step).collect();
        let mut entries = vec![Entry::measured(Mat3::IDENTITY, faces, cut)];
        let mut seen = [false; KEYS];
        seen[key(0, 1)] = true;
        let mut next = 0;
        while next < entries.len() {
            for step in &steps {
                let [a, b] = [0, 1].map(|face| step.faces[usize::from(entries[next].faces[face])]);
                if !std::mem::replace(&mut seen[key(a, b)], true) {
                    entries.push(entries[next].then(step));
                }
            }
            next += 1;
        }
        multiply(&mut entries);
        Self { entries }
    }

    pub fn count(&self) -> usize {
        self.entries.len()
    }

    /// Every rotation, the identity first.
    pub fn all(&self) -> impl Iterator<Item = Rotation> + Clone + use<> {
        (0..self.entries.len() as u8).map(Rotation)
    }

    #[inline]
    pub fn then(&self, first: Rotation, second: Rotation) -> Rotation {
        self.entries[first.index()].products[second.index()]
    }

    #[inline]
    pub fn inverse(&self, rotation: Rotation) -> Rotation {
        self.entries[rotation.index()].inverse
    }

    pub fn power(&self, rotation: Rotation, exponent: u8) -> Rotation {
        (0..exponent).fold(Rotation::IDENTITY, |product, _| self.then(product, rotation))
    }

    pub fn matrix(&self, rotation: Rotation) -> Mat3 {
        self.entries[rotation.index()].matrix
    }

    /// Where the rotation takes a face.
    #[inline]
    pub fn face(&self, rotation: Rotation, face: usize) -> usize {
        usize::from(self.entries[rotation.index()].faces[face])
    }

    /// Where the rotation takes a sticker.
    #[inline]
    pub fn sticker(&self, rotation: Rotation, sticker: usize) -> usize {
        usize::from(self.entries[rotation.index()].stickers[sticker])
    }

    /// Where the rotation takes the piece in a slot.
    #[inline]
    pub fn slot(&self, rotation: Rotation, slot: usize) -> usize {
        usize::from(self.entries[rotation.index()].slots[slot])
    }

    /// The clockwise rotation by `1 / order` of a full turn, if the solid has it.
    pub fn about(&self, axis: Vec3, order: u8) -> Option<Rotation> {
        let wanted = clockwise(axis, order);
        self.all().find(|&rotation| self.matrix(rotation).abs_diff_eq(wanted, TOLERANCE))
    }
}

fn clockwise(axis: Vec3, order: u8) -> Mat3 {
    Mat3::from_axis_angle(axis.normalize(), -TAU / f32::from(order))
}

fn face_at(faces: &[Face], normal: Vec3) -> u8 {
    faces.iter().position(|face| coincide(face.normal, normal)).expect("a rotation of the solid")
        as u8
}

/// A rotation is known by where it takes the first two faces, which always touch.
fn key(first_face: u8, second_face: u8) -> usize {
    usize::from(first_face) * MOST_FACES + usize::from(second_face)
}

fn multiply(entries: &mut [Entry]) {
    let mut by_key = [Rotation::IDENTITY; KEYS];
    for (number, entry) in (0..).zip(entries.iter()) {
        by_key[key(entry.faces[0], entry.faces[1])] = Rotation(number);
    }
    for first in 0..entries.len() {
        let [a, b] = [0, 1].map(|face| usize::from(entries[first].faces[face]));
        let products: Vec<Rotation> =
            entries.iter().map(|second| by_key[key(second.faces[a], second.faces[b])]).collect();
        let inverse = products.iter().position(|&product| product == Rotation::IDENTITY);
        entries[first].inverse = Rotation(inverse.expect("a group") as u8);
        entries[first].products = products;
    }
}
