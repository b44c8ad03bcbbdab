//! A player's answer sheet: the pieces moved so far, and what has been written in.

use twisty::{Position, Rotation};

use crate::{CELLS, Cells, Cube, Geometry, PIECES, Solution};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// For each piece of the puzzle, the rotation that has brought it onto the sheet.
    pub placed: [Option<Rotation>; PIECES],
    /// The numbers written in, or 0. A given hides the entry under it.
    pub entries: [u8; CELLS],
    /// Pencil marks: bit 0 for 1, and so on.
    pub marks: [u16; CELLS],
}

impl Sheet {
    /// An empty sheet, or the printed givens if the cube is not scrambled.
    pub fn new(cube: &Cube) -> Self {
        let placed = [(!cube.scrambled).then_some(Rotation::IDENTITY); PIECES];
        Self { placed, entries: [0; CELLS], marks: [0; CELLS] }
    }

    /// The same writing, with every piece where a position has it.
    #[must_use]
    pub fn on_cube(&self, position: &Position) -> Self {
        Self { placed: std::array::from_fn(|at| Some(position.rotations()[at])), ..self.clone() }
    }

    /// The pieces with numbers that have yet to be placed.
    pub fn loose(&self, cube: &Cube) -> Vec<usize> {
        (0..PIECES).filter(|&piece| self.placed[piece].is_none() && !cube.is_blank(piece)).collect()
    }

    /// The slot that a piece has been moved to.
    pub fn slot_of(&self, piece: usize) -> Option<usize> {
        self.placed[piece].map(|rotation| Geometry::get().rotations().slot(rotation, piece))
    }

    /// The piece that covers a cell.
    pub fn piece_at(&self, cell: usize) -> Option<usize> {
        (0..PIECES).find(|&piece| self.slot_of(piece) == Some(Geometry::get().slot(cell)))
    }

    /// Where some printed cells have been moved to.
    pub fn images(&self, printed: Cells) -> Cells {
        let geometry = Geometry::get();
        let image = |cell| Some(geometry.carry(self.placed[geometry.slot(cell)]?, cell).0);
        printed.iter().filter_map(image).collect()
    }

    /// What the placed pieces show.
    pub fn givens(&self, cube: &Cube) -> Cube {
        let mut givens = Cube::default();
        for (piece, rotation) in self.placed.iter().enumerate() {
            for (cell, sticker) in rotation.iter().flat_map(|&turn| cube.carried(piece, turn)) {
                givens.stickers[cell] = sticker;
            }
        }
        givens
    }

    /// The upright given or else the entry in each cell, or 0.
    pub fn numbers(&self, cube: &Cube) -> [u8; CELLS] {
        let mut numbers = self.entries;
        for (number, sticker) in numbers.iter_mut().zip(self.givens(cube).stickers) {
            if !sticker.is_blank() {
                *number = if sticker.spin() == 0 { sticker.number() } else { 0 };
            }
        }
        numbers
    }

    /// Moves a piece onto the sheet, and sends back the one that was in its way.
    pub fn place(&mut self, piece: usize, rotation: Rotation) {
        let geometry = Geometry::get();
        let (cell, _) = geometry.carry(rotation, geometry.slot_cells(piece)[0]);
        if let Some(other) = self.piece_at(cell) {
            self.placed[other] = None;
        }
        self.placed[piece] = Some(rotation);
    }

    /// Makes here the changes by which one other sheet became another.
    pub fn follow(&mut self, before: &Self, after: &Self) {
        for piece in (0..PIECES).filter(|&at| before.placed[at] != after.placed[at]) {
            match after.placed[piece] {
                Some(rotation) => self.place(piece, rotation),
                None if self.placed[piece] == before.placed[piece] => self.placed[piece] = None,
                None => {}
            }
        }
        for cell in 0..CELLS {
            if before.entries[cell] != after.entries[cell] {
                self.entries[cell] = after.entries[cell];
            }
            if before.marks[cell] != after.marks[cell] {
                self.marks[cell] = after.marks[cell];
            }
        }
    }

    /// Writes a number, and rubs it out of the pencil marks of the cell's face and bands.
    pub fn write(&mut self, cell: usize, number: u8) {
        self.entries[cell] = number;
        for peer in Geometry::get().peers(cell).iter() {
            self.marks[peer] &= !(1 << (number - 1));
        }
    }

    /// The rotations by which a piece would stand upright in a free slot, in conflict with nothing.
    pub fn open_homes(&self, cube: &Cube, piece: usize) -> Vec<Rotation> {
        let mut others = self.clone();
        others.placed[piece] = None;
        let numbers = others.numbers(cube);
        let is_open = |(cell, sticker): (usize, crate::Sticker)| {
            let number = sticker.number();
            let fits = (numbers[cell] == 0 || numbers[cell] == number)
                && Geometry::get().peers(cell).iter().all(|peer| numbers[peer] != number);
            others.piece_at(cell).is_none() && (sticker.is_blank() || fits)
        };
        cube.homes(piece).filter(|&home| cube.carried(piece, home).all(is_open)).collect()
    }

    /// The sheet as a solution, if it is finished and right.
    pub fn solution(&self, cube: &Cube) -> Option<Solution> {
        self.completed(cube).filter(|solution| solution.solves(cube))
    }

    /// The sheet as a solution, right or wrong, once no cell is empty and every number is placed.
    pub fn completed(&self, cube: &Cube) -> Option<Solution> {
        let numbers = self.numbers(cube);
        let all_placed = (0..PIECES).all(|at| self.placed[at].is_some() || cube.is_blank(at));
        let givens = self.givens(cube).stickers;
        let blanks: Cells = (0..CELLS).filter(|&cell| givens[cell].is_blank()).collect();
        (all_placed && !numbers.contains(&0)).then_some(Solution { numbers, blanks })
    }
}
