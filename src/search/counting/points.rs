//! A puzzle as the points on which its permutation group acts.
//!
//! A piece has one point for each way in which it can be seen to lie in a slot: one a sticker, and
//! four on a centre that shows its twist. So a position is a permutation, and what it looks like is
//! a colouring.

use std::ops::Range;

use twisty::{PieceKind, Position, Puzzle, Rotation, Turn};

use super::permutation::Permutation;

#[derive(Clone, Copy, PartialEq)]
struct Point {
    slot: usize,
    /// The face that the point lies on or, on a centre that shows its twist, points to.
    face: usize,
}

pub(super) struct Points {
    pub(super) puzzle: &'static Puzzle,
    points: Vec<Point>,
    /// The points of each of the puzzle's slots, clockwise.
    by_slot: Vec<Range<usize>>,
    /// The solved colouring: for each point, the first point that looks the same.
    pub(super) solved_colours: Vec<u8>,
}

impl Points {
    /// Whether a point's number fits a byte, and a slot's number seven bits. Wider numbers would
    /// slow every census, for puzzles on which none gets beyond a few moves.
    pub(super) fn fit(puzzle: &Puzzle) -> bool {
        let points = |slot| point_faces(puzzle, slot).len();
        puzzle.pieces.len() < 128 && (0..puzzle.pieces.len()).map(points).sum::<usize>() < 256
    }

    /// # Panics
    /// Unless they [`Points::fit`].
    pub(super) fn of(puzzle: &'static Puzzle) -> Self {
        assert!(Self::fit(puzzle), "too many points");
        let is_centre = |slot: usize| puzzle.pieces[slot].kind == PieceKind::Centre;
        // Look-alike pieces come last, where they leave a stabilizer chain the least to search.
        let mut slots: Vec<usize> = (0..puzzle.pieces.len()).collect();
        slots.sort_by_key(|&slot| is_centre(slot));
        let (mut points, mut by_slot) = (Vec::new(), vec![0..0; slots.len()]);
        for slot in slots {
            let first = points.len();
            points.extend(point_faces(puzzle, slot).into_iter().map(|face| Point { slot, face }));
            by_slot[slot] = first..points.len();
        }
        let plain = |point: &Point| is_centre(point.slot) && !puzzle.kind.is_supercube();
        let look = |(number, point): (usize, &Point)| {
            let alike = |other: &Point| plain(point) && plain(other) && other.face == point.face;
            points.iter().position(alike).unwrap_or(number) as u8
        };
        let solved_colours = points.iter().enumerate().map(look).collect();
        Self { puzzle, points, by_slot, solved_colours }
    }

    pub(super) fn count(&self) -> usize {
        self.points.len()
    }

    /// The points of each slot, lowest first.
    pub(super) fn slots(&self) -> impl Iterator<Item = Range<usize>> {
        (0..self.count())
            .map(|point| self.siblings(point))
            .enumerate()
            .filter_map(|(point, siblings)| (siblings.start == point).then_some(siblings))
    }

    /// The points of the slot that holds this one.
    pub(super) fn siblings(&self, point: usize) -> Range<usize> {
        self.by_slot[self.points[point].slot].clone()
    }

    pub(super) fn piece_kind(&self, point: usize) -> PieceKind {
        self.puzzle.pieces[self.points[point].slot].kind
    }

    pub(super) fn permutation(&self, position: &Position) -> Permutation {
        self.mapped(|point| self.rotated(point, position.rotations()[point.slot]))
    }

    /// The solid's rotations, the identity first.
    pub(super) fn rotations(&self) -> Vec<Permutation> {
        let rotation = |rotation| self.mapped(|point| self.rotated(point, rotation));
        self.puzzle.rotations.all().map(rotation).collect()
    }

    /// The rotations, and then their mirror images.
    pub(super) fn symmetries(&self) -> Vec<Permutation> {
        let Puzzle { pieces, faces, .. } = self.puzzle;
        let centres: Vec<[f32; 3]> = pieces.iter().map(|piece| piece.centre.into()).collect();
        let normals: Vec<[f32; 3]> = faces.iter().map(|face| face.normal.into()).collect();
        let mirror = self.mapped(|Point { slot, face }| Point {
            slot: mirror_image(&centres, slot),
            face: mirror_image(&normals, face),
        });
        let rotations = self.rotations();
        let reflections: Vec<_> = rotations.iter().map(|rotation| mirror.then(rotation)).collect();
        [rotations, reflections].concat()
    }

    fn rotated(&self, Point { slot, face }: Point, rotation: Rotation) -> Point {
        let rotations = &self.puzzle.rotations;
        Point { slot: rotations.slot(rotation, slot), face: rotations.face(rotation, face) }
    }

    fn mapped(&self, map: impl Fn(Point) -> Point) -> Permutation {
        let image = |&point: &Point| {
            let image = map(point);
            let number = self.by_slot[image.slot].clone().find(|&at| self.points[at] == image);
            number.expect("a symmetry takes points to points") as u8
        };
        Permutation(self.points.iter().map(image).collect())
    }
}

fn point_faces(puzzle: &Puzzle, slot: usize) -> Vec<usize> {
    let faces: Vec<usize> = puzzle.faces_of(slot).collect();
    match faces[..] {
        [face] if puzzle.kind.is_supercube() && puzzle.twists(slot).len() > 1 => {
            let turn = |amount| puzzle.rotation_of(Turn { grip: face as u8, layers: 1, amount });
            let neighbour = (face + 1) % puzzle.faces.len();
            (0..4).map(|amount| puzzle.rotations.face(turn(amount), neighbour)).collect()
        }
        _ => faces,
    }
}

/// Which of the points lies opposite this one across the plane between left and right.
fn mirror_image(points: &[[f32; 3]], point: usize) -> usize {
    let [x, y, z] = points[point];
    let opposite = |[a, b, c]: &[f32; 3]| (a + x).abs() + (b - y).abs() + (c - z).abs() < 1e-2;
    points.iter().position(opposite).expect("every puzzle is its own mirror image")
}
