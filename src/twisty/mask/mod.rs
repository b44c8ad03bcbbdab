//! Partial goals: what each sticker's place must show, where that matters.

mod parts;
mod random;
mod text;

use serde::{Deserialize, Serialize};

use crate::{Position, Puzzle, PuzzleKind, Rotation};

/// Which stickers may lie in one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Cell {
    Any,
    /// Any whose home is on this face.
    Colour(u8),
    /// Any whose home has a cell of the same group. One sticker of each edge makes orientation
    /// alone matter, and all the stickers of a piece make its place alone matter.
    Group(u8),
    /// This centre of a supercube, which at home must also be upright.
    Centre(u16),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mask {
    kind: PuzzleKind,
    cells: Vec<Cell>,
}

impl Mask {
    /// The mask that every position meets.
    pub fn blank(kind: PuzzleKind) -> Self {
        Self { kind, cells: vec![Cell::Any; Puzzle::get(kind).stickers.len()] }
    }

    pub fn puzzle(&self) -> &'static Puzzle {
        Puzzle::get(self.kind)
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn set(&mut self, place: usize, cell: Cell) {
        self.cells[place] = cell;
    }

    /// The cell that asks for what the solved puzzle shows in a place.
    pub fn solved_cell(&self, place: usize) -> Cell {
        let (puzzle, sticker) = (self.puzzle(), &self.puzzle().stickers[place]);
        match self.kind.is_supercube() && puzzle.pieces[sticker.piece].stickers.len() == 1 {
            true => Cell::Centre(place as u16),
            false => Cell::Colour(sticker.face as u8),
        }
    }

    /// Whether a piece may lie where this rotation takes it.
    pub fn admits(&self, piece: usize, rotation: Rotation) -> bool {
        let puzzle = self.puzzle();
        puzzle.pieces[piece].stickers.iter().all(|&sticker| {
            let place = puzzle.rotations.sticker(rotation, sticker);
            match self.cells[place] {
                Cell::Any => true,
                Cell::Colour(face) => puzzle.stickers[sticker].face == face.into(),
                group @ Cell::Group(_) => self.cells[sticker] == group,
                Cell::Centre(centre) => {
                    sticker == centre.into() && (place != sticker || rotation == Rotation::IDENTITY)
                }
            }
        })
    }

    /// Whether a position meets the mask as it is held.
    pub fn is_met_by(&self, position: &Position) -> bool {
        let mut pieces = position.rotations().iter().enumerate();
        pieces.all(|(piece, &rotation)| self.admits(piece, rotation))
    }

    /// The same goal, about the pieces and the places to which a rotation takes these.
    #[must_use]
    pub fn rotated(&self, rotation: Rotation) -> Self {
        let (group, mut rotated) = (&self.puzzle().rotations, self.clone());
        for (place, &cell) in self.cells.iter().enumerate() {
            rotated.cells[group.sticker(rotation, place)] = match cell {
                Cell::Colour(face) => Cell::Colour(group.face(rotation, face.into()) as u8),
                Cell::Centre(centre) => Cell::Centre(group.sticker(rotation, centre.into()) as u16),
                Cell::Any | Cell::Group(_) => cell,
            };
        }
        rotated
    }

    /// This mask, and the other too wherever that asks for something.
    #[must_use]
    pub fn with(mut self, other: &Self) -> Self {
        let cells = self.cells.iter_mut().zip(&other.cells);
        cells.filter(|(_, other)| **other != Cell::Any).for_each(|(own, other)| *own = *other);
        self
    }

    /// For each sticker, whether it can help to meet the mask.
    pub fn wanted_stickers(&self) -> Vec<bool> {
        let (puzzle, group) = (self.puzzle(), &self.puzzle().rotations);
        let is_wanted = |sticker: usize| {
            group.all().any(|rotation| {
                self.cells[group.sticker(rotation, sticker)] != Cell::Any
                    && self.admits(puzzle.stickers[sticker].piece, rotation)
            })
        };
        (0..self.cells.len()).map(is_wanted).collect()
    }
}
