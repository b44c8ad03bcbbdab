//! The chain of subgroups: which faces each phase may turn, and which pieces it solves.

use twisty::PieceKind;

use super::coordinate::Aspect;
use super::model::{Faces, Model, Symmetry, faces_of};

/// Each phase turns the first so many of these faces.
const FACE_ORDER: [&str; 12] = ["U", "R", "F", "L", "BR", "BL", "FR", "FL", "DR", "DL", "B", "D"];

/// The faces that a phase turns, its shape, its share of the work in percent, and its label.
pub(super) const CHAIN: [(usize, Shape, u64, &str); 9] = [
    (12, Shape::FirstBlock, 4, "Solve one corner and its three edges"),
    (9, Shape::SmallBlock, 4, "Add a second corner and two edges"),
    (8, Shape::SmallBlock, 4, "Add a third corner and two edges"),
    (7, Shape::LargeBlock, 18, "Finish the first face and the five edges next to it"),
    (6, Shape::SmallBlock, 5, "Add a corner and two edges, leaving five faces to turn"),
    (5, Shape::LargeBlock, 15, "Add two corners and three edges, leaving four faces to turn"),
    (4, Shape::LargeBlock, 15, "Add two corners and three edges, leaving three faces to turn"),
    (3, Shape::BlockAndFlips, 35, "Solve all but two faces, and flip their edges the right way"),
    (2, Shape::TwoFaces, 0, "Finish by turning only those two faces"),
];

/// The two coordinates that index one pruning table.
pub(super) type Pattern = [usize; 2];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    /// A corner and its three edges.
    FirstBlock,
    /// A corner between two edges.
    SmallBlock,
    /// A row of three edges with two corners between them.
    LargeBlock,
    /// The same, and every other edge turned so that two faces can solve it.
    BlockAndFlips,
    TwoFaces,
}

impl Shape {
    /// The coordinates and the patterns, the strongest first. A row's middle edge is `edges[0]`.
    pub(super) fn describe(
        self,
        edges: &[u8],
        corners: &[u8],
        unflipped: Vec<u8>,
    ) -> (Vec<(Aspect, Vec<u8>)>, Vec<Pattern>) {
        use Aspect::{Orientation, Places, Slots};
        let all_corners = (Places, corners.to_vec());
        let pair = |a: usize, b: usize| (Places, vec![edges[a], edges[b]]);
        match self {
            Self::FirstBlock => (
                vec![all_corners, pair(0, 1), pair(0, 2), pair(1, 2)],
                vec![[0, 1], [0, 2], [0, 3]],
            ),
            Self::SmallBlock => (vec![pair(0, 1), all_corners], vec![[1, 0]]),
            Self::LargeBlock => (vec![pair(0, 1), all_corners, pair(0, 2)], vec![[0, 1], [2, 1]]),
            Self::BlockAndFlips => (
                vec![
                    (Places, edges.to_vec()),
                    all_corners,
                    (Orientation, unflipped),
                    (Slots, edges.to_vec()),
                ],
                vec![[0, 1], [3, 2], [1, 2]],
            ),
            Self::TwoFaces => (
                vec![
                    (Slots, corners.to_vec()),
                    (Orientation, corners.to_vec()),
                    (Slots, edges[..5].to_vec()),
                    // The last two edges follow, as every permutation is even.
                    (Slots, edges[5..7].to_vec()),
                ],
                vec![[3, 0], [3, 2], [3, 1]],
            ),
        }
    }
}

/// One way to carry out a phase on the real puzzle.
pub(super) struct Conjugate {
    pub(super) symmetry: usize,
    /// The real faces that are turned, and those that later phases will turn.
    pub(super) turned: Faces,
    pub(super) kept: Faces,
}

pub(super) fn first_faces(model: &Model, count: usize) -> Faces {
    let faces = FACE_ORDER[..count].iter().filter_map(|name| model.puzzle.face_named(name));
    faces.fold(0, |set, face| set | 1 << face)
}

pub(super) fn moves_of(model: &Model, faces: Faces) -> Vec<u8> {
    (0..model.turns.len() as u8).filter(|&turn| faces >> model.face_of(turn) & 1 == 1).collect()
}

/// A sticker of each edge and each corner that the `turned` faces move and the `kept` ones do not.
/// The edges that touch most of those corners come first.
pub(super) fn block(model: &Model, turned: Faces, kept: Faces) -> [Vec<u8>; 2] {
    let puzzle = model.puzzle;
    let faces = |slot: &usize| faces_of(puzzle, *slot);
    let is_solved_here = |slot: &usize| faces(slot) & turned != 0 && faces(slot) & kept == 0;
    let [mut edges, corners] = [PieceKind::Edge, PieceKind::Corner]
        .map(|kind| puzzle.slots(kind).filter(is_solved_here).collect::<Vec<_>>());
    edges.sort_by_key(|edge| {
        corners.iter().filter(|&corner| faces(edge) & !faces(corner) != 0).count()
    });
    [edges, corners]
        .map(|slots| slots.iter().map(|&slot| puzzle.pieces[slot].stickers[0] as u8).collect())
}

/// These stickers, and one of each edge of the last two faces. Those two faces keep the latter
/// among their own places, so they can never flip an edge.
pub(super) fn unflipped(model: &Model, block_edges: &[u8]) -> Vec<u8> {
    let last_faces = first_faces(model, 2);
    let mut stickers = block(model, last_faces, 0)[0][..1].to_vec();
    let mut explored = 0;
    while let Some(&sticker) = stickers.get(explored) {
        for turn in moves_of(model, last_faces) {
            let mut place = [sticker];
            model.turn(&mut place, turn);
            stickers.extend(place.into_iter().find(|place| !stickers.contains(place)));
        }
        explored += 1;
    }
    [&stickers, block_edges].concat()
}

pub(super) fn conjugates(model: &Model, turned: Faces, kept: Faces) -> Vec<Conjugate> {
    let conjugate = |(symmetry, seen): (usize, &Symmetry)| Conjugate {
        symmetry,
        turned: seen.real_faces(turned),
        kept: seen.real_faces(kept),
    };
    let mut conjugates: Vec<Conjugate> =
        model.symmetries.iter().enumerate().map(conjugate).collect();
    conjugates.sort_by_key(|it| (it.turned, it.kept));
    conjugates.dedup_by_key(|it| (it.turned, it.kept));
    conjugates
}
