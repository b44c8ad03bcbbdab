//! The cube's 48 symmetries, and their 33 kinds of subgroup.
//!
//! A position has a symmetry if that recolours its picture just as it recolours the solved cube's.

use glam::Vec3;
use twisty::{Position, PuzzleKind, Rotation, notation};

use crate::square_at;
use crate::{Cubies, Hue, SQUARES, puzzle, square_centre};

/// A rotation, perhaps followed by reflection through the centre. Every mirror is one of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Isometry {
    pub rotation: Rotation,
    pub inverts: bool,
}

impl Isometry {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let both = |rotation| [false, true].map(|inverts| Self { rotation, inverts });
        puzzle().rotations.all().flat_map(both)
    }

    pub(crate) fn then(self, next: Self) -> Self {
        let rotation = puzzle().rotations.then(self.rotation, next.rotation);
        Self { rotation, inverts: self.inverts != next.inverts }
    }

    fn point(self, point: Vec3) -> Vec3 {
        puzzle().rotations.matrix(self.rotation) * if self.inverts { -point } else { point }
    }

    pub(crate) fn slot(self, slot: usize) -> usize {
        let square = 4 * puzzle().pieces[slot].stickers[0];
        puzzle().stickers[square_at(self.point(square_centre(square))) / 4].piece
    }

    /// The rotation that does to the moved cube what this one did before.
    pub(crate) fn conjugate(self, rotation: Rotation) -> Rotation {
        let group = &puzzle().rotations;
        group.then(group.then(group.inverse(self.rotation), rotation), self.rotation)
    }

    /// A picture after it has been moved, square by square.
    pub fn picture(self, hues: &[Hue]) -> Vec<Hue> {
        let mut moved = hues.to_vec();
        for square in 0..SQUARES {
            moved[square_at(self.point(square_centre(square)))] = hues[square];
        }
        moved
    }

    /// The same pattern, made on the moved cube.
    pub(crate) fn pattern(self, cubies: &Cubies) -> Cubies {
        let mut moved = Cubies::default();
        for (slot, rotation) in cubies.0.iter().enumerate() {
            moved.0[self.slot(slot)] = rotation.map(|rotation| self.conjugate(rotation));
        }
        moved
    }
}

/// How many of the 48 symmetries a position has.
pub fn count(position: &Position) -> usize {
    let cubies = Cubies::of(&position.as_held());
    Isometry::all().filter(|isometry| isometry.pattern(&cubies) == cubies).count()
}

/// Each kind of subgroup: its order, Schoenflies symbol and description, and its generators as
/// rotations in move notation, where `-` adds reflection through the centre. Links store a
/// position in this list.
pub const CLASSES: [(&str, &str); 33] = [
    ("48, Oh: every symmetry", "x,y,-"),
    ("24, Td: a tetrahedron's", "x y,-y"),
    ("24, O: every rotation", "x,y"),
    ("24, Th: a tetrahedron's rotations, and inversion", "x y,y2,-"),
    ("16, D4h: a square prism's", "y,x2,-"),
    ("12, T: a tetrahedron's rotations", "x y,y2"),
    ("12, D3d: all that keep a long diagonal", "x y,y x2,-"),
    ("8, D2d: two edge axes, two face mirrors", "-y,y x2"),
    ("8, D4: a square prism's rotations", "y,x2"),
    ("8, C4v: a square pyramid's", "y,-x2"),
    ("8, C4h: a 4-fold axis and the mirror across it", "y,-"),
    ("8, D2h: a face mirror, two diagonal mirrors", "y2,y x2,-"),
    ("8, D2h: three face mirrors", "y2,x2,-"),
    ("8, D2d: three face axes, two diagonal mirrors", "-y,x2"),
    ("6, C3v: a 3-fold axis in three mirrors", "x y,-y x2"),
    ("6, S6: a 3-fold axis and inversion", "x y,-"),
    ("6, D3: a 3-fold axis, three edge axes", "x y,y x2"),
    ("4, C2v: an edge axis in two mirrors", "y x2,-y2"),
    ("4, D2: a face axis, two edge axes", "y2,y x2"),
    ("4, C2h: a face axis and the mirror across it", "y2,-"),
    ("4, S4: a quarter turn with a reflection", "-y"),
    ("4, C2v: two face mirrors", "y2,-x2"),
    ("4, C2v: two diagonal mirrors", "y2,-y x2"),
    ("4, C2h: an edge axis and the mirror across it", "y x2,-"),
    ("4, D2: three face axes", "x2,y2"),
    ("4, C4: one 4-fold axis", "y"),
    ("3, C3: one 3-fold axis", "x y"),
    ("2, C2: a half turn about an edge", "y x2"),
    ("2, C2: a half turn about a face", "y2"),
    ("2, Cs: a face mirror", "-y2"),
    ("2, Cs: a diagonal mirror", "-y x2"),
    ("2, Ci: inversion through the centre", "-"),
    ("1, C1: none at all", ""),
];

/// One subgroup of a class in [`CLASSES`].
pub fn subgroup(class: usize) -> Vec<Isometry> {
    let generator = |text: &str| {
        let turns = notation::turns(PuzzleKind::Tartan, text.trim_start_matches('-'));
        let rotation = Position::from_turns(PuzzleKind::Tartan, &turns).rotations()[0];
        Isometry { rotation, inverts: text.starts_with('-') }
    };
    let generators: Vec<Isometry> = CLASSES[class].1.split(',').map(generator).collect();
    let mut members = vec![Isometry::default()];
    let mut next = 0;
    while let Some(&known) = members.get(next) {
        for product in generators.iter().map(|&generator| known.then(generator)) {
            if !members.contains(&product) {
                members.push(product);
            }
        }
        next += 1;
    }
    members
}

/// Every subgroup of a class: the same symmetry, about each choice of axes.
pub fn conjugates(class: usize) -> Vec<Vec<Isometry>> {
    let first = subgroup(class);
    let mut found: Vec<Vec<Isometry>> = Vec::new();
    for by in Isometry::all() {
        let moved =
            |member: &Isometry| Isometry { rotation: by.conjugate(member.rotation), ..*member };
        let group: Vec<Isometry> = first.iter().map(moved).collect();
        if !found.iter().any(|known| group.iter().all(|member| known.contains(member))) {
            found.push(group);
        }
    }
    found
}
