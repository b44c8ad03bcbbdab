//! The rotations of a solid, as a group that acts on faces, stickers and slots.

use std::f32::consts::TAU;

use glam::{Mat3, Vec3};
use serde::{Deserialize, Serialize};

use super::{Face, Grip, Piece, Sticker, coincide};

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
    stickers: Vec<u8>,
    slots: Vec<u8>,
}

/// All 12, 24 or 60 rotations.
#[derive(Debug)]
pub struct Rotations {
    entries: Vec<Entry>,
}

impl Rotations {
    pub(crate) fn new(
        faces: &[Face],
        stickers: &[Sticker],
        pieces: &[Piece],
        grips: &[Grip],
    ) -> Self {
        let matrices = generate(faces, grips);
        let per_face = stickers.len() / faces.len();
        let entry = |matrix: Mat3| {
            let face_images: Vec<u8> =
                faces.iter().map(|face| face_at(faces, matrix * face.normal)).collect();
            let sticker_image = |sticker: &Sticker| {
                let (first, centre) =
                    (usize::from(face_images[sticker.face]) * per_face, matrix * sticker.centre);
                let image = (first..first + per_face)
                    .find(|&other| coincide(stickers[other].centre, centre));
                image.expect("the cuts have the solid's symmetry") as u8
            };
            let sticker_images: Vec<u8> = stickers.iter().map(sticker_image).collect();
            let slot = |piece: &Piece| {
                stickers[usize::from(sticker_images[piece.stickers[0]])].piece as u8
            };
            let slots = pieces.iter().map(slot).collect();
            let (inverse, products) = (Rotation::IDENTITY, Vec::new());
            Entry { matrix, inverse, products, faces: face_images, stickers: sticker_images, slots }
        };
        let mut entries: Vec<Entry> = matrices.into_iter().map(entry).collect();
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
        self.all().find(|&rotation| self.matrix(rotation).abs_diff_eq(wanted, super::TOLERANCE))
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
    usize::from(first_face) * 12 + usize::from(second_face)
}

fn generate(faces: &[Face], grips: &[Grip]) -> Vec<Mat3> {
    let steps: Vec<Mat3> = grips.iter().map(|grip| clockwise(grip.axis, grip.order)).collect();
    let mut seen = [false; 144];
    seen[key(0, 1)] = true;
    let mut matrices = vec![Mat3::IDENTITY];
    let mut next = 0;
    while let Some(&known) = matrices.get(next) {
        for product in steps.iter().map(|&step| step * known) {
            let image = |face: usize| face_at(faces, product * faces[face].normal);
            if !std::mem::replace(&mut seen[key(image(0), image(1))], true) {
                matrices.push(product);
            }
        }
        next += 1;
    }
    matrices
}

fn multiply(entries: &mut [Entry]) {
    let mut by_key = [Rotation::IDENTITY; 144];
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
