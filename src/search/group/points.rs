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

pub(crate) struct Points {
    pub(crate) puzzle: &'static Puzzle,
    points: Vec<Point>,
    /// The points of each of the puzzle's slots, clockwise.
    by_slot: Vec<Range<usize>>,
    /// The solved colouring: for each point, the first point that looks the same.
    pub(crate) solved_colours: Vec<u8>,
}

impl Points {
    /// Whether a point's number fits a byte, and a slot's number seven bits. Wider numbers would
    /// slow every census, for puzzles on which none gets beyond a few moves.
    pub(crate) fn fit(puzzle: &Puzzle) -> bool {
        let points = |slot| point_faces(puzzle, slot).len();
        puzzle.pieces.len() < 128 && (0..puzzle.pieces.len()).map(points).sum::<usize>() < 256
    }

    /// # Panics
    /// Unless they [`Points::fit`].
    pub(crate) fn of(puzzle: &'static Puzzle) -> Self {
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

    pub(crate) fn count(&self) -> usize {
        self.points.len()
    }

    /// The points of each slot, lowest first.
    pub(crate) fn slots(&self) -> impl Iterator<Item = Range<usize>> {
        (0..self.count())
            .map(|point| self.siblings(point))
            .enumerate()
            .filter_map(|(point, siblings)| (siblings.start == point).then_some(siblings))
    }

    /// The points of the slot that holds this one.
    pub(crate) fn siblings(&self, point: usize) -> Range<usize> {
        self.by_slot[self.points[point].slot].clone()
    }

    pub(crate) fn slot(&self, point: usize) -> usize {
        self.points[point].slot
    }

    /// The points of one of the puzzle's slots, in the order of its stickers.
    pub(crate) fn of_slot(&self, slot: usize) -> Range<usize> {
        self.by_slot[slot].clone()
    }

    /// Where a rotation takes a point.
    pub(crate) fn image(&self, point: usize, rotation: Rotation) -> usize {
        self.number(self.rotated(self.points[point], rotation))
    }

    pub(crate) fn piece_kind(&self, point: usize) -> PieceKind {
        self.puzzle.pieces[self.points[point].slot].kind
    }

    pub(crate) fn permutation(&self, position: &Position) -> Permutation {
        self.mapped(|point| self.rotated(point, position.rotations()[point.slot]))
    }

    /// A position with this permutation. A plain centre's twist is left to chance.
    pub(crate) fn position(&self, permutation: &Permutation) -> Position {
        let rotation = |piece: usize| {
            let point = self.by_slot[piece].start;
            self.puzzle
                .rotations
                .all()
                .find(|&it| self.image(point, it) == permutation.image(point))
        };
        let rotations = (0..self.by_slot.len()).filter_map(rotation).collect();
        Position::assemble(self.puzzle.kind, rotations).expect("a permutation of whole pieces")
    }

    /// The solid's rotations, the identity first.
    pub(crate) fn rotations(&self) -> Vec<Permutation> {
        let rotation = |rotation| self.mapped(|point| self.rotated(point, rotation));
        self.puzzle.rotations.all().map(rotation).collect()
    }

    /// The rotations, and then their mirror images.
    pub(crate) fn symmetries(&self) -> Vec<Permutation> {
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
        Permutation(self.points.iter().map(|&point| self.number(map(point)) as u8).collect())
    }

    fn number(&self, point: Point) -> usize {
        let number = self.by_slot[point.slot].clone().find(|&at| self.points[at] == point);
        number.expect("a symmetry takes points to points")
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
