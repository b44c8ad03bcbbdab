//! A puzzle as a set of marks that its moves permute.
//!
//! A piece has one mark for each way in which it can be seen to lie in a slot: one a sticker, and
//! four on a Tartan's centre. So a position is a permutation, and what it looks like is a colouring.

use std::ops::Range;

use twisty::{PieceKind, Position, Puzzle, PuzzleKind, Rotation, Turn};

use super::permutation::Permutation;

#[derive(Clone, Copy, PartialEq)]
struct Mark {
    slot: usize,
    /// The face that the mark lies on or, on a centre that shows its twist, points to.
    face: usize,
}

pub(super) struct Marks {
    pub(super) puzzle: &'static Puzzle,
    marks: Vec<Mark>,
    /// The marks of each of the puzzle's slots, clockwise.
    by_slot: Vec<Range<usize>>,
    /// The solved colouring: for each mark, the first mark that looks the same.
    pub(super) looks: Vec<u8>,
}

impl Marks {
    pub(super) fn of(puzzle: &'static Puzzle) -> Self {
        let is_centre = |slot: usize| puzzle.pieces[slot].kind == PieceKind::Centre;
        // Look-alike pieces come last, where they leave a stabilizer chain the least to search.
        let mut slots: Vec<usize> = (0..puzzle.pieces.len()).collect();
        slots.sort_by_key(|&slot| is_centre(slot));
        let (mut marks, mut by_slot) = (Vec::new(), vec![0..0; slots.len()]);
        for slot in slots {
            let first = marks.len();
            marks.extend(marked_faces(puzzle, slot).into_iter().map(|face| Mark { slot, face }));
            by_slot[slot] = first..marks.len();
        }
        let plain = |mark: &Mark| is_centre(mark.slot) && !puzzle.kind.is_supercube();
        let look = |(number, mark): (usize, &Mark)| {
            let alike = |other: &Mark| plain(mark) && plain(other) && other.face == mark.face;
            marks.iter().position(alike).unwrap_or(number) as u8
        };
        let looks = marks.iter().enumerate().map(look).collect();
        Self { puzzle, marks, by_slot, looks }
    }

    pub(super) fn count(&self) -> usize {
        self.marks.len()
    }

    /// The marks of each slot, lowest first.
    pub(super) fn slots(&self) -> impl Iterator<Item = Range<usize>> {
        (0..self.count())
            .map(|mark| self.siblings(mark))
            .enumerate()
            .filter_map(|(mark, siblings)| (siblings.start == mark).then_some(siblings))
    }

    /// The marks of the slot that holds this one.
    pub(super) fn siblings(&self, mark: usize) -> Range<usize> {
        self.by_slot[self.marks[mark].slot].clone()
    }

    pub(super) fn face(&self, mark: usize) -> usize {
        self.marks[mark].face
    }

    pub(super) fn piece_kind(&self, mark: usize) -> PieceKind {
        self.puzzle.pieces[self.marks[mark].slot].kind
    }

    pub(super) fn permutation(&self, position: &Position) -> Permutation {
        self.mapped(|mark| self.rotated(mark, position.rotations()[mark.slot]))
    }

    /// The solid's rotations, the identity first.
    pub(super) fn rotations(&self) -> Vec<Permutation> {
        let rotation = |rotation| self.mapped(|mark| self.rotated(mark, rotation));
        self.puzzle.rotations.all().map(rotation).collect()
    }

    /// The rotations, and then their mirror images.
    pub(super) fn symmetries(&self) -> Vec<Permutation> {
        let Puzzle { pieces, faces, .. } = self.puzzle;
        let centres: Vec<[f32; 3]> = pieces.iter().map(|piece| piece.centre.into()).collect();
        let normals: Vec<[f32; 3]> = faces.iter().map(|face| face.normal.into()).collect();
        let mirror = self.mapped(|Mark { slot, face }| Mark {
            slot: mirror_image(&centres, slot),
            face: mirror_image(&normals, face),
        });
        let rotations = self.rotations();
        let reflections: Vec<_> = rotations.iter().map(|rotation| mirror.then(rotation)).collect();
        [rotations, reflections].concat()
    }

    fn rotated(&self, Mark { slot, face }: Mark, rotation: Rotation) -> Mark {
        let rotations = &self.puzzle.rotations;
        Mark { slot: rotations.slot(rotation, slot), face: rotations.face(rotation, face) }
    }

    fn mapped(&self, map: impl Fn(Mark) -> Mark) -> Permutation {
        let image = |&mark: &Mark| {
            let image = map(mark);
            let number = self.by_slot[image.slot].clone().find(|&at| self.marks[at] == image);
            number.expect("a symmetry takes marks to marks") as u8
        };
        Permutation(self.marks.iter().map(image).collect())
    }
}

fn marked_faces(puzzle: &Puzzle, slot: usize) -> Vec<usize> {
    let faces: Vec<usize> = puzzle.faces_of(slot).collect();
    match faces[..] {
        [face] if puzzle.kind == PuzzleKind::Tartan => {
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
