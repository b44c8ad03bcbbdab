//! A position as permutation and orientation arrays, numbered as a solver likes.

use crate::{Orbit, PieceKind, Position, Puzzle, Rotation};

/// The pieces of one [`OrbitLayout`], slot by slot.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct OrbitState {
    /// The piece in each slot.
    pub pieces: Vec<u8>,
    /// Clockwise steps from the slot's reference sticker to that of the piece in it. For a centre,
    /// steps from upright on the net.
    pub twists: Vec<u8>,
}

/// A numbering of slots of one orbit, each with a reference sticker.
#[derive(Clone, Debug)]
pub struct OrbitLayout {
    puzzle: &'static Puzzle,
    slots: Vec<usize>,
    /// For each slot, the rotation that brings the first slot to it with no twist.
    frames: Vec<Rotation>,
    /// The rotations that twist the first slot's piece by 0, 1, ... steps.
    twists: Vec<Rotation>,
}

impl OrbitLayout {
    /// The slots of [`Puzzle::orbit`].
    ///
    /// # Panics
    /// If the puzzle has no such pieces.
    pub fn of(puzzle: &'static Puzzle, kind: PieceKind) -> Self {
        Self::of_orbit(puzzle, puzzle.orbit(kind).expect("a kind of piece that the puzzle has"))
    }

    /// An orbit's slots in the puzzle's order, with their lowest stickers as references.
    pub fn of_orbit(puzzle: &'static Puzzle, orbit: &Orbit) -> Self {
        let references: Vec<usize> =
            orbit.slots.iter().map(|&slot| puzzle.pieces[slot].stickers[0]).collect();
        Self::from_stickers(puzzle, &references)
    }

    /// Slots named by their faces, the reference face first: `"URF UFL"`, or `"U-BR-R U-R-F"`.
    ///
    /// # Panics
    /// If a name fits no slot. Where it fits several, as on the 4x4x4, the first is taken.
    pub fn named(puzzle: &'static Puzzle, kind: PieceKind, names: &str) -> Self {
        let reference = |name: &str| {
            let face = |name: &str| puzzle.face_named(name).expect("a face of the puzzle");
            let faces: Vec<usize> = if name.contains('-') || kind == PieceKind::Centre {
                name.split('-').map(face).collect()
            } else {
                (0..name.len()).map(|at| face(&name[at..=at])).collect()
            };
            let slot = puzzle
                .slots(kind)
                .find(|&slot| puzzle.faces_of(slot).all(|face| faces.contains(&face)));
            let mut stickers =
                puzzle.pieces[slot.expect("a slot of the puzzle")].stickers.iter().copied();
            stickers
                .find(|&sticker| puzzle.stickers[sticker].face == faces[0])
                .expect("a face of the slot")
        };
        Self::from_stickers(puzzle, &names.split_whitespace().map(reference).collect::<Vec<_>>())
    }

    /// One slot for each reference sticker.
    ///
    /// # Panics
    /// If there are none, or their pieces are of different orbits.
    pub(crate) fn from_stickers(puzzle: &'static Puzzle, references: &[usize]) -> Self {
        let group = &puzzle.rotations;
        let slots: Vec<usize> =
            references.iter().map(|&sticker| puzzle.stickers[sticker].piece).collect();
        let (first_slot, first_sticker) = (slots[0], references[0]);
        let reaching =
            |slot| group.all().filter(move |&rotation| group.slot(rotation, first_slot) == slot);
        let frame = |(&slot, &reference): (&usize, &usize)| {
            let misfit = |&rotation: &Rotation| {
                let spin = puzzle.spin(rotation, puzzle.stickers[first_sticker].face);
                (group.sticker(rotation, first_sticker) != reference, spin)
            };
            reaching(slot).min_by_key(misfit).expect("slots of one orbit")
        };
        let frames = slots.iter().zip(references).map(frame).collect();
        Self { puzzle, slots, frames, twists: puzzle.twists(first_slot) }
    }

    /// The puzzle's own number for each slot.
    pub fn slots(&self) -> &[usize] {
        &self.slots
    }

    /// The ways in which a piece can sit in one slot: 3 for a corner, 1 for a wing.
    pub fn twist_count(&self) -> u8 {
        self.twists.len() as u8
    }

    /// The layout's pieces in a position. [`OrbitState::then`] shows how the arrays multiply.
    ///
    /// # Panics
    /// If one of the layout's pieces has left its slots.
    pub fn read(&self, position: &Position) -> OrbitState {
        let group = &self.puzzle.rotations;
        let mut orbit =
            OrbitState { pieces: vec![0; self.slots.len()], twists: vec![0; self.slots.len()] };
        for (number, &piece) in self.slots.iter().enumerate() {
            let rotation = position.rotations()[piece];
            let slot = group.slot(rotation, piece);
            let place =
                self.slots.iter().position(|&known| known == slot).expect("a slot of the layout");
            let twist = group
                .then(group.then(self.frames[number], rotation), group.inverse(self.frames[place]));
            orbit.pieces[place] = number as u8;
            orbit.twists[place] =
                self.twists.iter().position(|&known| known == twist).expect("a twist") as u8;
        }
        orbit
    }

    /// `base` with this layout's pieces rearranged, if the orbit holds each of them once.
    pub fn write(&self, base: &Position, orbit: &OrbitState) -> Option<Position> {
        let group = &self.puzzle.rotations;
        let mut rotations = base.rotations().to_vec();
        let mut placed = vec![false; self.slots.len()];
        for (place, &frame) in self.frames.iter().enumerate() {
            let number = usize::from(*orbit.pieces.get(place)?);
            let twist = *self.twists.get(usize::from(*orbit.twists.get(place)?))?;
            if std::mem::replace(placed.get_mut(number)?, true) {
                return None;
            }
            rotations[self.slots[number]] =
                group.then(group.then(group.inverse(self.frames[number]), twist), frame);
        }
        Position::assemble(base.kind(), rotations)
    }
}

impl OrbitState {
    /// This arrangement, followed by the moves that make `next`.
    #[must_use]
    pub fn then(&self, next: &Self, twist_count: u8) -> Self {
        let sources = || next.pieces.iter().map(|&source| usize::from(source));
        let twist = |(source, added): (usize, &u8)| (self.twists[source] + added) % twist_count;
        Self {
            pieces: sources().map(|source| self.pieces[source]).collect(),
            twists: sources().zip(&next.twists).map(twist).collect(),
        }
    }

    /// Whether it takes an odd number of swaps to bring the pieces home.
    pub fn is_odd(&self) -> bool {
        let inversions = |(at, piece): (usize, &u8)| {
            self.pieces[..at].iter().filter(|&earlier| earlier > piece).count()
        };
        self.pieces.iter().enumerate().map(inversions).sum::<usize>() % 2 == 1
    }

    pub fn total_twist(&self) -> usize {
        self.twists.iter().map(|&twist| usize::from(twist)).sum()
    }
}
