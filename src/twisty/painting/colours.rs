//! The colours and marks on a puzzle's stickers.

use puzzles::{Anchor, StickerStyle};
use serde::{Deserialize, Serialize};

use super::scheme::Scheme;
use crate::{Orbit, OrbitLayout, PieceKind, Position, Puzzle, PuzzleKind};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Painting {
    pub(super) kind: PuzzleKind,
    pub(super) colours: Vec<Option<u8>>,
    /// One for each sticker, and 0 but on a supercube's centres. See [`Painting::mark`].
    pub(super) marks: Vec<u8>,
}

impl Painting {
    pub fn blank(kind: PuzzleKind) -> Self {
        let count = Puzzle::get(kind).stickers.len();
        Self { kind, colours: vec![None; count], marks: vec![0; count] }
    }

    pub fn of(position: &Position, scheme: &Scheme) -> Self {
        let puzzle = position.puzzle();
        let mut painting = Self::blank(position.kind());
        painting.colours =
            position.colours().iter().map(|&face| Some(scheme.colour(face.into()))).collect();
        let marks: Vec<u8> = match puzzle.definition.stickers {
            StickerStyle::Plaids => {
                OrbitLayout::of(puzzle, PieceKind::Centre).read(&position.as_held()).twists
            }
            StickerStyle::NumberedCentres => OrbitLayout::of(puzzle, PieceKind::Centre)
                .read(position)
                .pieces
                .iter()
                .map(|piece| piece % 4)
                .collect(),
            StickerStyle::Colours => Vec::new(),
        };
        centre_stickers(puzzle)
            .zip(marks)
            .for_each(|(sticker, mark)| painting.marks[sticker] = mark);
        painting
    }

    pub fn kind(&self) -> PuzzleKind {
        self.kind
    }

    pub fn puzzle(&self) -> &'static Puzzle {
        Puzzle::get(self.kind)
    }

    pub fn colours(&self) -> &[Option<u8>] {
        &self.colours
    }

    /// A colour that the puzzle does not have leaves the sticker unpainted.
    pub fn paint(&mut self, sticker: usize, colour: Option<u8>) {
        self.colours[sticker] =
            colour.filter(|&colour| usize::from(colour) < self.puzzle().faces.len());
    }

    /// What a supercube's centre shows besides its colour, from 0 to 3. On the 3x3x3, how many
    /// quarter turns clockwise it is off. On the 4x4x4, which of its home face's centres it is.
    pub fn mark(&self, sticker: usize) -> u8 {
        self.marks[sticker]
    }

    /// Does nothing on a sticker that takes no mark.
    pub fn set_mark(&mut self, sticker: usize, mark: u8) {
        if self.takes_mark(sticker) {
            self.marks[sticker] = mark % 4;
        }
    }

    pub fn takes_mark(&self, sticker: usize) -> bool {
        self.kind.is_supercube() && centre_stickers(self.puzzle()).any(|centre| centre == sticker)
    }

    /// How many stickers have each colour.
    pub fn counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.puzzle().faces.len()];
        self.colours.iter().flatten().for_each(|&colour| counts[usize::from(colour)] += 1);
        counts
    }

    /// How many of an orbit's stickers have each colour, and how many should.
    pub(super) fn orbit_counts(&self, orbit: &Orbit) -> (Vec<usize>, usize) {
        let (puzzle, mut counts) = (self.puzzle(), vec![0; self.puzzle().faces.len()]);
        let colours = puzzle.orbit_stickers(orbit).filter_map(|sticker| self.colours[sticker]);
        colours.for_each(|colour| counts[usize::from(colour)] += 1);
        (counts, puzzle.orbit_stickers(orbit).count() / puzzle.faces.len())
    }

    /// The stickers of a slot that have a colour, as the face that each is on and that colour.
    pub(super) fn painted(&self, slot: usize) -> impl Iterator<Item = (usize, u8)> {
        let puzzle = self.puzzle();
        puzzle.pieces[slot]
            .stickers
            .iter()
            .filter_map(|&sticker| Some((puzzle.stickers[sticker].face, self.colours[sticker]?)))
    }

    /// The rotations that would take the piece in a slot home, judging by its painted stickers.
    pub(super) fn ways_home(
        &self,
        slot: usize,
        scheme: &Scheme,
    ) -> impl Iterator<Item = crate::Rotation> {
        let group = &self.puzzle().rotations;
        let painted: Vec<_> = self.painted(slot).collect();
        group.all().filter(move |&home| {
            painted.iter().all(|&(face, colour)| scheme.colour(group.face(home, face)) == colour)
        })
    }
}

/// The centres of the smallest orbit: those that are fixed, if any are.
pub(super) fn centre_stickers(puzzle: &Puzzle) -> impl Iterator<Item = usize> {
    puzzle.orbit_slots(PieceKind::Centre).iter().map(|&slot| puzzle.pieces[slot].stickers[0])
}

/// Whether the centres are fixed to the core, and so name their faces.
pub fn has_fixed_centres(kind: PuzzleKind) -> bool {
    kind.definition().anchor == Anchor::Core(PieceKind::Centre)
}
