//! Where every piece is, and which way up.

use puzzles::Anchor;
use serde::{Deserialize, Serialize};

use crate::notation::WrittenTurn;
use crate::{PieceKind, Puzzle, PuzzleKind, Rotation, Turn};

/// Past this many turns, it is quicker to sort the slots into layers first.
const MANY_TURNS: usize = 100;

/// For each piece, the rotation of the whole solid that carries it from its home to where it is.
///
/// That one number fixes the piece's slot, its twist, and the place and spin of its stickers.
/// `==` tells apart even positions that look alike; [`Position::looks_like`] does not.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position {
    kind: PuzzleKind,
    rotations: Vec<Rotation>,
}

/// What is seen at one place on the puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facelet {
    /// The sticker that lies here. Its face is its colour.
    pub sticker: usize,
    /// What carried it here. [`Puzzle::spin`] gives its angle on the net.
    pub rotation: Rotation,
}

impl Position {
    pub fn solved(kind: PuzzleKind) -> Self {
        Self::rotated(kind, Rotation::IDENTITY)
    }

    /// The solved puzzle, held another way.
    pub fn rotated(kind: PuzzleKind, rotation: Rotation) -> Self {
        Self { kind, rotations: vec![rotation; Puzzle::get(kind).pieces.len()] }
    }

    pub fn from_turns(kind: PuzzleKind, turns: &[Turn]) -> Self {
        Self::solved(kind).after(turns)
    }

    /// The puzzle taken apart and put together with these rotations, if no two pieces collide.
    /// Turning may not reach the result.
    pub fn assemble(kind: PuzzleKind, rotations: Vec<Rotation>) -> Option<Self> {
        let puzzle = Puzzle::get(kind);
        let mut taken = vec![false; puzzle.pieces.len()];
        let mut fits = |(piece, &rotation): (usize, &Rotation)| {
            rotation.index() < puzzle.rotations.count()
                && !std::mem::replace(&mut taken[puzzle.rotations.slot(rotation, piece)], true)
        };
        let whole =
            rotations.len() == puzzle.pieces.len() && rotations.iter().enumerate().all(&mut fits);
        whole.then_some(Self { kind, rotations })
    }

    pub fn kind(&self) -> PuzzleKind {
        self.kind
    }

    pub fn puzzle(&self) -> &'static Puzzle {
        Puzzle::get(self.kind)
    }

    /// The same position on a puzzle with the same mechanism, such as the 3x3x3 and the Tartan.
    #[must_use]
    pub fn as_kind(&self, kind: PuzzleKind) -> Self {
        assert!(kind.plain() == self.kind.plain(), "the mechanisms differ");
        Self { kind, rotations: self.rotations.clone() }
    }

    /// Each piece's rotation.
    pub fn rotations(&self) -> &[Rotation] {
        &self.rotations
    }

    /// The slot that a piece is in.
    pub fn slot_of(&self, piece: usize) -> usize {
        self.puzzle().rotations.slot(self.rotations[piece], piece)
    }

    pub fn turn(&mut self, turn: Turn) {
        let puzzle = self.puzzle();
        let step = puzzle.rotation_of(turn);
        for (piece, rotation) in self.rotations.iter_mut().enumerate() {
            if puzzle.moves_slot(turn, puzzle.rotations.slot(*rotation, piece)) {
                *rotation = puzzle.rotations.then(*rotation, step);
            }
        }
    }

    #[must_use]
    pub fn after(&self, turns: &[Turn]) -> Self {
        if turns.len() > MANY_TURNS {
            return self.after_many(turns);
        }
        let mut position = self.clone();
        turns.iter().for_each(|&turn| position.turn(turn));
        position
    }

    /// Lists each layer's slots first, so that a turn visits only the pieces that it moves.
    fn after_many(&self, turns: &[Turn]) -> Self {
        let (puzzle, group) = (self.puzzle(), &self.puzzle().rotations);
        let layers = Vec::from_iter((0..puzzle.grips.len()).map(|grip| puzzle.layer_slots(grip)));
        // The inverse has a rotation for each slot, and not for each piece.
        let (mut by_slot, mut moved) = (self.inverse().rotations, Vec::new());
        // Outer blocks of one grip often add up to a thin slice.
        for run in turns.chunk_by(|a, b| a.grip == b.grip) {
            for (layer, slots) in layers[usize::from(run[0].grip)].iter().enumerate() {
                let turning = run.iter().filter(|turn| turn.layers >> layer & 1 == 1);
                let steps: i64 = turning.map(|turn| i64::from(turn.amount)).sum();
                if steps != 0 {
                    let back = puzzle.rotation_of(run[0].with_amount(-steps, puzzle));
                    let source = |&slot: &usize| group.then(back, by_slot[group.slot(back, slot)]);
                    moved.extend(slots.iter().map(source));
                    slots.iter().zip(moved.drain(..)).for_each(|(&slot, it)| by_slot[slot] = it);
                }
            }
        }
        Self { kind: self.kind, rotations: by_slot }.inverse()
    }

    /// The position after a turn on its inverse: as if that were undone before all else.
    #[must_use]
    pub fn after_on_inverse(&self, turns: &[Turn]) -> Self {
        Self::from_turns(self.kind, turns).inverse().then(self)
    }

    /// The position after some moves as they were written, on the inverse or not.
    #[must_use]
    pub fn after_written(&self, written: &[WrittenTurn]) -> Self {
        let side = |is_on_inverse: bool| -> Vec<Turn> {
            written
                .iter()
                .filter(|it| it.is_on_inverse == is_on_inverse)
                .map(|it| it.turn)
                .collect()
        };
        self.after_on_inverse(&side(true)).after(&side(false))
    }

    /// The position after a rotation of the whole puzzle.
    #[must_use]
    pub fn held(&self, rotation: Rotation) -> Self {
        self.then(&Self::rotated(self.kind, rotation))
    }

    /// The same puzzle, whose piece `p` is our piece `rotations.slot(renaming, p)`.
    #[must_use]
    pub fn renamed(&self, renaming: Rotation) -> Self {
        Self::rotated(self.kind, renaming).then(self)
    }

    /// This position, followed by the moves that make `next`.
    #[must_use]
    pub fn then(&self, next: &Self) -> Self {
        let group = &self.puzzle().rotations;
        let carry =
            |(piece, &rotation)| group.then(rotation, next.rotations[group.slot(rotation, piece)]);
        Self { kind: self.kind, rotations: self.rotations.iter().enumerate().map(carry).collect() }
    }

    #[must_use]
    pub fn inverse(&self) -> Self {
        let group = &self.puzzle().rotations;
        let mut inverse = self.clone();
        for (piece, &rotation) in self.rotations.iter().enumerate() {
            inverse.rotations[group.slot(rotation, piece)] = group.inverse(rotation);
        }
        inverse
    }

    /// Repeats by squaring, so the cost grows only with the number of digits.
    #[must_use]
    pub fn power(&self, exponent: i64) -> Self {
        let mut square = if exponent < 0 { self.inverse() } else { self.clone() };
        let mut product = Self::solved(self.kind);
        let mut bits = exponent.unsigned_abs();
        while bits != 0 {
            if bits & 1 == 1 {
                product = product.then(&square);
            }
            square = square.then(&square);
            bits >>= 1;
        }
        product
    }

    /// What lies at each sticker's place.
    pub fn facelets(&self) -> Vec<Facelet> {
        let puzzle = self.puzzle();
        let mut facelets = vec![Facelet::default(); puzzle.stickers.len()];
        for (sticker, home) in puzzle.stickers.iter().enumerate() {
            let rotation = self.rotations[home.piece];
            facelets[puzzle.rotations.sticker(rotation, sticker)] = Facelet { sticker, rotation };
        }
        facelets
    }

    /// The home face of the sticker at each place.
    pub fn colours(&self) -> Vec<u8> {
        let stickers = &self.puzzle().stickers;
        self.facelets().iter().map(|facelet| stickers[facelet.sticker].face as u8).collect()
    }

    /// Whether the two pictures are the same, as they are held.
    pub fn looks_like(&self, other: &Self) -> bool {
        if self.kind.is_supercube() { self == other } else { self.colours() == other.colours() }
    }

    /// Whether the puzzle looks like a pattern, held any way up.
    pub fn shows(&self, pattern: &Self) -> bool {
        self.in_any_hold(|held| held.looks_like(pattern))
    }

    /// Whether the puzzle looks solved, held any way up.
    pub fn is_solved(&self) -> bool {
        // A corner shows its whole rotation, which a plain centre does not.
        let mut corners = self.puzzle().slots(PieceKind::Corner);
        corners.next().is_some_and(|corner| {
            self.looks_like(&Self::rotated(self.kind, self.rotations[corner]))
        })
    }

    /// The same puzzle with its pieces renamed, so that what face turns never move is at home.
    ///
    /// That is the definition's [`Anchor`]. The turns that solve the result solve `self` as it is
    /// held.
    #[must_use]
    pub fn as_held(&self) -> Self {
        self.renamed(self.renaming())
    }

    /// The rotation that [`Position::as_held`] puts first: its piece `p` is our piece
    /// `rotations.slot(renaming, p)`.
    pub fn renaming(&self) -> Rotation {
        let puzzle = self.puzzle();
        let group = &puzzle.rotations;
        let renamed =
            |renaming, piece| group.then(renaming, self.rotations[group.slot(renaming, piece)]);
        let renaming = match puzzle.definition.anchor {
            Anchor::Core(kind) => {
                let home = |renaming, piece| group.slot(renamed(renaming, piece), piece) == piece;
                let core = puzzle.orbit_slots(kind);
                group.all().find(|&renaming| core.iter().all(|&piece| home(renaming, piece)))
            }
            Anchor::Corner(faces) => {
                let is_between = |face: usize| faces.contains(&puzzle.faces[face].name);
                let corner = puzzle
                    .slots(PieceKind::Corner)
                    .find(|&slot| puzzle.faces_of(slot).all(is_between));
                Some(self.renaming_by(corner.expect("three faces that meet")))
            }
        };
        // Only a wrongly assembled puzzle has none.
        renaming.unwrap_or_default()
    }

    /// The renaming that makes the piece in a slot its own, and untwisted.
    pub fn renaming_by(&self, slot: usize) -> Rotation {
        self.inverse().rotations[slot]
    }

    /// Whether some rotation of the whole puzzle makes this pass a test.
    pub fn in_any_hold(&self, test: impl Fn(&Self) -> bool) -> bool {
        self.puzzle().rotations.all().any(|hold| test(&self.held(hold)))
    }
}
