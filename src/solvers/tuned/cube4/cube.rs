//! The cube as three lists of 24, derived from the puzzle's geometry.
//!
//! A centre, a wing, and a corner with one side marked can each lie in 24 ways, one for each
//! rotation of the cube. So all three share one numbering, `8 * axis + 4 * side + quadrant`:
//! the faces come in the order R L U D F B, and their quadrants clockwise. The corner and the wing
//! of one number touch.

use std::array::from_fn;
use std::sync::LazyLock;

use twisty::{PieceKind, Position, Puzzle, PuzzleKind, Rotation, Turn, notation};

use super::moves;
use search::rank;

pub(super) const SLOTS: usize = 24;

/// The piece in each slot.
pub(super) type Pieces = [u8; SLOTS];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Cube {
    pub(super) corners: Pieces,
    pub(super) wings: Pieces,
    pub(super) centres: Pieces,
}

pub(super) static GEOMETRY: LazyLock<Geometry> = LazyLock::new(Geometry::new);

pub(super) struct Geometry {
    pub(super) turns: [Turn; moves::COUNT],
    /// The solved cube after each move.
    pub(super) moves: [Cube; moves::COUNT],
    /// For each wing, the other wing of its edge.
    pub(super) mates: Pieces,
    /// The solved cube's pieces of any one kind, in each way of holding it. The first is upright.
    pub(super) rotations: [Pieces; SLOTS],
    large: Numbering,
    /// The 3x3x3, whose pieces get a number for each corner side, wing or centre they stand for.
    small: Numbering,
}

impl Geometry {
    fn new() -> Self {
        let [large, small] = [PuzzleKind::Cube4Super, PuzzleKind::Tartan].map(Numbering::new);
        let blocks = notation::turns(PuzzleKind::Cube4, "R L Rw U D Uw F B Fw");
        let turns = from_fn(|turn| {
            blocks[moves::block(turn)].with_amount(moves::quarters(turn) as i64, large.puzzle)
        });
        let moves = turns.map(|turn| large.read(&Position::from_turns(PuzzleKind::Cube4, &[turn])));
        let edge = |wing| small.piece(PieceKind::Edge, wing);
        let mate = |wing| (0..SLOTS).find(|&other| other != wing && edge(other) == edge(wing));
        let mates = from_fn(|wing| mate(wing).expect("two wings to an edge") as u8);
        let rotated = |frame| large.read(&Position::rotated(PuzzleKind::Cube4, frame)).centres;
        let rotations = large.frames.map(rotated);
        Self { turns, moves, mates, rotations, large, small }
    }

    /// The puzzle's own number for a piece.
    pub(super) fn piece(&self, kind: PieceKind, number: usize) -> usize {
        self.large.piece(kind, number)
    }

    /// Where each of the cube's 48 symmetries takes the wing slots and the centre slots.
    pub(super) fn symmetries(&self) -> impl Iterator<Item = (Pieces, Pieces)> {
        let opposites = |kind| -> Pieces {
            let place = |slot| self.large.puzzle.pieces[self.piece(kind, slot)].centre;
            let opposite = |slot| (0..SLOTS).find(|&far| (place(slot) + place(far)).length() < 0.1);
            from_fn(|slot| opposite(slot).expect("a slot across the cube") as u8)
        };
        let (wings, centres) = (opposites(PieceKind::Edge), opposites(PieceKind::Centre));
        self.rotations.into_iter().flat_map(move |turned| {
            [(turned, turned), (permute(&turned, &wings), permute(&turned, &centres))]
        })
    }
}

impl Cube {
    pub(super) fn new(position: &Position) -> Self {
        GEOMETRY.large.read(position)
    }

    pub(super) fn after(&self, turns: &[u8]) -> Self {
        turns.iter().fold(*self, |cube, &turn| {
            let step = &GEOMETRY.moves[usize::from(turn)];
            Self {
                corners: permute(&cube.corners, &step.corners),
                wings: permute(&cube.wings, &step.wings),
                centres: permute(&cube.centres, &step.centres),
            }
        })
    }

    /// The cube held so that `axis` becomes its x axis.
    pub(super) fn held_by(mut self, axis: usize) -> Self {
        for pieces in [&mut self.corners, &mut self.wings, &mut self.centres] {
            pieces.rotate_left(8 * axis);
        }
        self
    }

    /// Whether it takes an odd number of swaps to bring the corners home.
    pub(super) fn has_odd_corners(&self) -> bool {
        // A swap of two corners is three swaps of their sides, and a twist is even.
        rank::is_odd(&self.corners)
    }

    /// The 3x3x3 or Tartan that a cube with paired edges and finished centres turns like.
    pub(super) fn reduced(&self, kind: PuzzleKind) -> Position {
        let small = &GEOMETRY.small;
        let group = &small.puzzle.rotations;
        let mut rotations = vec![Rotation::IDENTITY; small.puzzle.pieces.len()];
        for (kind, pieces) in KINDS.into_iter().zip([&self.corners, &self.wings, &self.centres]) {
            for (&frame, &piece) in small.frames.iter().zip(pieces) {
                let home = small.frames[usize::from(piece)];
                rotations[small.piece(kind, piece.into())] = group.then(group.inverse(home), frame);
            }
        }
        Position::assemble(kind, rotations).expect("a reduced cube").as_held()
    }
}

/// The pieces after the move that turns the solved cube's into `step`.
#[inline]
pub(super) fn permute(pieces: &Pieces, step: &Pieces) -> Pieces {
    let mut permuted = [0; SLOTS];
    for (piece, &from) in permuted.iter_mut().zip(step) {
        *piece = pieces[usize::from(from)];
    }
    permuted
}

/// The slot of each piece.
pub(super) fn places(pieces: &Pieces) -> Pieces {
    let mut places = [0; SLOTS];
    (0..).zip(pieces).for_each(|(slot, &piece)| places[usize::from(piece)] = slot);
    places
}

const KINDS: [PieceKind; 3] = [PieceKind::Corner, PieceKind::Edge, PieceKind::Centre];

struct Numbering {
    puzzle: &'static Puzzle,
    /// The rotation that takes slot 0 to each slot.
    frames: [Rotation; SLOTS],
    /// The piece of each kind that has the number 0.
    firsts: [usize; 3],
}

impl Numbering {
    fn new(kind: PuzzleKind) -> Self {
        let puzzle = Puzzle::get(kind);
        let group = &puzzle.rotations;
        let [x, y, z] = ["R", "U", "F"]
            .map(|name| puzzle.faces[puzzle.face_named(name).expect("a face of a cube")].normal);
        let frames = from_fn(|slot| {
            [(x, 4, slot % 4), (y, 2, slot / 4 % 2), (-x - y - z, 3, slot / 8)]
                .map(|(axis, order, steps)| {
                    group.power(group.about(axis, order).expect("a symmetry"), steps as u8)
                })
                .into_iter()
                .fold(Rotation::IDENTITY, |frame, step| group.then(frame, step))
        });
        // The URF corner, and the pieces of the UR edge and the R face that lie nearest to it.
        let reach = |&piece: &usize| puzzle.pieces[piece].centre.dot(4.0 * x + 2.0 * y + z);
        let firsts = KINDS.map(|kind| {
            puzzle.slots(kind).max_by(|a, b| reach(a).total_cmp(&reach(b))).expect("such pieces")
        });
        Self { puzzle, frames, firsts }
    }

    fn piece(&self, kind: PieceKind, number: usize) -> usize {
        self.puzzle.rotations.slot(self.frames[number], self.firsts[kind as usize])
    }

    fn read(&self, position: &Position) -> Cube {
        let [corners, wings, centres] = KINDS.map(|kind| {
            places(&from_fn(|number| {
                let rotation = position.rotations()[self.piece(kind, number)];
                let frame = self.puzzle.rotations.then(self.frames[number], rotation);
                self.frames.iter().position(|&known| known == frame).expect("a slot") as u8
            }))
        });
        Cube { corners, wings, centres }
    }
}
