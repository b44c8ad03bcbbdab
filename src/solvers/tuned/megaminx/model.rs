//! The Megaminx's moves and its 120 symmetries, as permutations of the places of its stickers.

use twisty::{Metric, PieceKind, Position, Puzzle, PuzzleKind, Turn, sequence};

use crate::Solution;

/// Faces as the bits of a mask.
pub(super) type Faces = u16;
/// For each edge and corner, the place of its first sticker.
pub(super) type Pieces = [u8; PIECES];
/// Where each place goes. It has an entry for every byte, which spares the bounds checks.
type Permutation = [u8; 256];

const PIECES: usize = 50;

/// A rotation of the puzzle, perhaps in a mirror. It conjugates the *real* puzzle into one as seen.
pub(super) struct Symmetry {
    forward: Permutation,
    backward: Permutation,
    /// The real face behind each face that is seen, and likewise each move.
    real_faces: Vec<usize>,
    pub(super) real_moves: Vec<u8>,
}

impl Symmetry {
    pub(super) fn real_faces(&self, seen: Faces) -> Faces {
        let faces = self.real_faces.iter().enumerate();
        faces.fold(0, |set, (face, real)| set | (seen >> face & 1) << real)
    }
}

pub(super) struct Model {
    pub(super) puzzle: &'static Puzzle,
    pub(super) metric: Metric,
    /// The moves that count 1, face by face, with one clockwise step first.
    pub(super) turns: Vec<Turn>,
    moves: Vec<Permutation>,
    /// For each face, itself and the five around it.
    neighbourhoods: Vec<Faces>,
    /// The 60 rotations, then their mirror images.
    pub(super) symmetries: Vec<Symmetry>,
    first_stickers: Vec<usize>,
    /// For each sticker, its piece's index in [`Pieces`] and its own index on that piece.
    owners: Vec<(usize, usize)>,
    /// The next place clockwise on the same piece.
    clockwise: Permutation,
}

impl Model {
    pub(super) fn new(metric: Metric) -> Self {
        let puzzle = Puzzle::get(PuzzleKind::Megaminx);
        let powers = puzzle.generators().into_iter().flat_map(|turn| turn.powers(puzzle));
        let turns: Vec<Turn> = powers.filter(|&turn| metric.length(puzzle, &[turn]) == 1).collect();
        let moving = puzzle.pieces.iter().filter(|piece| piece.kind != PieceKind::Centre);
        let (mut owners, mut clockwise) = (vec![(0, 0); puzzle.stickers.len()], [0; 256]);
        for (index, piece) in moving.clone().enumerate() {
            for (side, &sticker) in piece.stickers.iter().enumerate() {
                owners[sticker] = (index, side);
                clockwise[sticker] = piece.stickers[(side + 1) % piece.stickers.len()] as u8;
            }
        }
        let neighbourhood = |face: usize| {
            let slots = (0..puzzle.pieces.len()).map(|slot| faces_of(puzzle, slot));
            slots.filter(|faces| faces >> face & 1 == 1).fold(0, |all, faces| all | faces)
        };
        Self {
            puzzle,
            metric,
            moves: turns.iter().map(|&turn| permutation_of(puzzle, turn)).collect(),
            neighbourhoods: (0..puzzle.faces.len()).map(neighbourhood).collect(),
            symmetries: symmetries(puzzle, &turns),
            turns,
            first_stickers: moving.map(|piece| piece.stickers[0]).collect(),
            owners,
            clockwise,
        }
    }

    pub(super) fn pieces(&self, position: &Position) -> Pieces {
        std::array::from_fn(|piece| {
            let sticker = self.first_stickers[piece];
            let rotation = position.rotations()[self.puzzle.stickers[sticker].piece];
            self.puzzle.rotations.sticker(rotation, sticker) as u8
        })
    }

    /// Moves whatever lies at these places.
    #[inline]
    pub(super) fn turn(&self, places: &mut [u8], turn: u8) {
        let permutation = &self.moves[usize::from(turn)];
        for place in places {
            *place = permutation[usize::from(*place)];
        }
    }

    /// Where a sticker lies, when both it and its place are named as a symmetry shows them.
    #[inline]
    pub(super) fn conjugate_place(&self, pieces: &Pieces, symmetry: &Symmetry, sticker: u8) -> u8 {
        let (piece, side) = self.owners[usize::from(symmetry.backward[usize::from(sticker)])];
        let place = (0..side).fold(pieces[piece], |place, _| self.clockwise[usize::from(place)]);
        symmetry.forward[usize::from(place)]
    }

    /// The first place of the slot that holds this one.
    #[inline]
    pub(super) fn first_place_in_slot(&self, place: u8) -> u8 {
        self.first_stickers[self.owners[usize::from(place)].0] as u8
    }

    #[inline]
    pub(super) fn face_of(&self, turn: u8) -> usize {
        self.turns[usize::from(turn)].grip.into()
    }

    /// The faces whose turns do not commute with this move, and its own.
    #[inline]
    pub(super) fn faces_disturbed_by(&self, turn: u8) -> Faces {
        self.neighbourhoods[self.face_of(turn)]
    }

    /// Whether two moves are better written as one, or as none.
    pub(super) fn merge(&self, first: u8, second: u8) -> bool {
        self.face_of(first) == self.face_of(second)
            && (self.metric == Metric::Htm || first != second)
    }

    /// The moves as turns, with two steps of one face written as one turn.
    pub(super) fn spell(&self, moves: &[u8]) -> Vec<Turn> {
        let turns: Vec<Turn> = moves.iter().map(|&turn| self.turns[usize::from(turn)]).collect();
        sequence::simplify(self.puzzle, &turns)
    }

    pub(super) fn solution(&self, moves: &[u8]) -> Solution {
        Solution::new(self.puzzle, self.spell(moves))
    }

    pub(super) fn length(&self, solution: &Solution) -> usize {
        self.metric.length(self.puzzle, &solution.turns)
    }
}

pub(super) fn faces_of(puzzle: &Puzzle, slot: usize) -> Faces {
    puzzle.faces_of(slot).fold(0, |faces, face| faces | 1 << face)
}

fn permutation(puzzle: &Puzzle, image: impl Fn(usize) -> usize) -> Permutation {
    std::array::from_fn(
        |place| if place < puzzle.stickers.len() { image(place) } else { place } as u8,
    )
}

fn permutation_of(puzzle: &Puzzle, turn: Turn) -> Permutation {
    let rotation = puzzle.rotation_of(turn);
    permutation(puzzle, |place| match puzzle.moves_slot(turn, puzzle.stickers[place].piece) {
        true => puzzle.rotations.sticker(rotation, place),
        false => place,
    })
}

fn symmetries(puzzle: &Puzzle, turns: &[Turn]) -> Vec<Symmetry> {
    let stickers = &puzzle.stickers;
    // Every mirror image is a rotation of the one that sends each point through the centre.
    let antipodes = permutation(puzzle, |place| {
        let gap = |other: usize| (stickers[place].centre + stickers[other].centre).length();
        (0..stickers.len()).min_by(|&a, &b| gap(a).total_cmp(&gap(b))).unwrap_or(place)
    });
    let symmetry = |mirrored: bool, rotation| {
        let backward = permutation(puzzle, |place| {
            let place = if mirrored { antipodes[place].into() } else { place };
            puzzle.rotations.sticker(rotation, place)
        });
        let mut forward = [0; 256];
        (0..=u8::MAX).zip(backward).for_each(|(seen, real)| forward[usize::from(real)] = seen);
        let real_face =
            |face| stickers[usize::from(backward[face * puzzle.stickers_per_face()])].face;
        let real_faces: Vec<usize> = (0..puzzle.faces.len()).map(real_face).collect();
        let real_move = |seen: &Turn| {
            let grip = real_faces[usize::from(seen.grip)] as u8;
            let real = Turn { grip, ..if mirrored { seen.inverse(puzzle) } else { *seen } };
            turns.iter().position(|&turn| turn == real).expect("symmetries permute the moves") as u8
        };
        let real_moves = turns.iter().map(real_move).collect();
        Symmetry { forward, backward, real_faces, real_moves }
    };
    let rotations = |mirrored| puzzle.rotations.all().map(move |rotation| (mirrored, rotation));
    let all = rotations(false).chain(rotations(true));
    all.map(|(mirrored, rotation)| symmetry(mirrored, rotation)).collect()
}
