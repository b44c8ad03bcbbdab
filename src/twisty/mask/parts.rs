//! Masks as a definition writes them.

use puzzles::goals::Part;

use super::{Cell, Mask};
use crate::{PieceKind, PuzzleKind, notation};

impl Mask {
    pub fn of_parts<'a>(kind: PuzzleKind, parts: impl IntoIterator<Item = &'a Part>) -> Self {
        let mut mask = Self::blank(kind);
        parts.into_iter().for_each(|&part| mask.add(part));
        mask
    }

    fn add(&mut self, part: Part) {
        let puzzle = self.puzzle();
        let stickers = |slot: usize| puzzle.pieces[slot].stickers.clone();
        match part {
            Part::Solved(slots) => self.solve_slots(&puzzle.slots_named(slots)),
            Part::Placed(slots) => {
                puzzle
                    .slots_named(slots)
                    .into_iter()
                    .for_each(|slot| self.add_group(&stickers(slot)));
            }
            Part::Shows(face, slots) => {
                let places = puzzle.slots_named(slots).into_iter().flat_map(stickers);
                for place in
                    places.filter(|&at| puzzle.faces[puzzle.stickers[at].face].name == face)
                {
                    self.cells[place] = self.solved_cell(place);
                }
            }
            Part::Oriented(kind, moves) => self.add_group(&self.reference_stickers(kind, moves)),
        }
    }

    /// Asks for the pieces of these slots to be home.
    pub fn solve_slots(&mut self, slots: &[usize]) {
        let pieces = &self.puzzle().pieces;
        for &place in slots.iter().flat_map(|&slot| &pieces[slot].stickers) {
            self.cells[place] = self.solved_cell(place);
        }
    }

    /// Makes the stickers interchangeable, but for those of which more is asked already.
    fn add_group(&mut self, places: &[usize]) {
        let group = (1..).map(Cell::Group).find(|group| !self.cells.contains(group));
        for &place in places {
            if self.cells[place] == Cell::Any {
                self.cells[place] = group.expect("a number");
            }
        }
    }

    /// The places to which some moves can take the first sticker of a kind of piece.
    fn reference_stickers(&self, kind: PieceKind, moves: &str) -> Vec<usize> {
        let (puzzle, turns) = (self.puzzle(), notation::turns(self.kind, moves));
        let mut places = vec![puzzle.pieces[puzzle.orbit_slots(kind)[0]].stickers[0]];
        let mut next = 0;
        while let Some(&place) = places.get(next) {
            for &turn in
                turns.iter().filter(|&&turn| puzzle.moves_slot(turn, puzzle.stickers[place].piece))
            {
                let image = puzzle.rotations.sticker(puzzle.rotation_of(turn), place);
                places.extend((!places.contains(&image)).then_some(image));
            }
            next += 1;
        }
        places
    }
}
