//! Units, slots and rotations, restated from the 4x4x4's model in terms of the cross net's cells.

use std::array;
use std::sync::OnceLock;

use draw::puzzle::CROSS;
use twisty::{PieceKind, PuzzleKind, Rotation, Rotations};

use crate::{CELLS, Cells, FACES, Sticker, cell_name};

/// The puzzle whose pieces carry the numbers.
pub const KIND: PuzzleKind = PuzzleKind::Cube4Super;
pub const PIECES: usize = 56;
pub const UNITS: usize = 18;

/// The quarter turns between a cell's picture on the cross and on the model's own net.
fn upended(cell: usize) -> u8 {
    if CROSS[cell / 16].is_upside_down { 2 } else { 0 }
}

pub struct Geometry {
    model: &'static twisty::Puzzle,
    /// The model's number for each cell's sticker.
    places: [u8; CELLS],
    /// For each rotation and cell: the cell that it goes to, and the quarter turns that it gains.
    carried: Vec<[(u8, u8); CELLS]>,
    /// For each cell and number of quarter turns, a bit for each rotation that gives it that many.
    spinning: [[u32; 4]; CELLS],
    slots: [u8; CELLS],
    /// Each slot's cells, clockwise. A corner's start with the one on U or D.
    slot_cells: Vec<Vec<usize>>,
    units: [Cells; UNITS],
    peers: [Cells; CELLS],
}

impl Geometry {
    #[inline]
    pub fn get() -> &'static Self {
        static GEOMETRY: OnceLock<Geometry> = OnceLock::new();
        GEOMETRY.get_or_init(Self::derive)
    }

    fn derive() -> Self {
        let model = twisty::Puzzle::get(KIND);
        let faces = CROSS.map(|face| face.face);
        let places: [u8; CELLS] = array::from_fn(|cell| {
            let within = if upended(cell) > 0 { 15 - cell % 16 } else { cell % 16 };
            (16 * faces[cell / 16] + within) as u8
        });
        let mut cells = [0; CELLS];
        (0..CELLS).for_each(|cell| cells[usize::from(places[cell])] = cell);
        let carry = |rotation, cell: usize| {
            let image = cells[model.rotations.sticker(rotation, places[cell].into())];
            let spin = (model.spin(rotation, faces[cell / 16]) / 90) as u8;
            (image as u8, (spin + upended(cell) + upended(image)) % 4)
        };
        let rotations = model.rotations.all();
        let carried: Vec<[_; CELLS]> =
            rotations.map(|rotation| array::from_fn(|cell| carry(rotation, cell))).collect();
        let mut spinning = [[0; 4]; CELLS];
        for (rotation, images) in carried.iter().enumerate() {
            (0..CELLS)
                .for_each(|cell| spinning[cell][usize::from(images[cell].1)] |= 1 << rotation);
        }
        let sticker = |cell: usize| &model.stickers[usize::from(places[cell])];
        let clockwise = |piece: &twisty::Piece| {
            let mut ring: Vec<usize> = piece.stickers.iter().map(|&place| cells[place]).collect();
            let top = ring.iter().position(|&cell| matches!(FACES[cell / 16], "U" | "D"));
            ring.rotate_left(top.unwrap_or(0));
            ring
        };
        let units: [Cells; UNITS] = array::from_fn(|unit| {
            let Some(band) = unit.checked_sub(FACES.len()) else {
                return (16 * unit..16 * unit + 16).collect();
            };
            let grip = &model.grips[band / 4];
            let in_band = |sticker: &twisty::Sticker| {
                model.faces[sticker.face].normal.dot(grip.axis).abs() < 0.5
                    && usize::from(grip.layer_at(sticker.centre)) == band % 4
            };
            (0..CELLS).filter(|&cell| in_band(sticker(cell))).collect()
        });
        let peers = array::from_fn(|cell| {
            let shared = units.iter().filter(|unit| unit.contains(cell));
            shared.fold(Cells::NONE, |peers, &unit| peers | unit) - Cells::one(cell)
        });
        Self {
            model,
            places,
            carried,
            spinning,
            slots: array::from_fn(|cell| sticker(cell).piece as u8),
            slot_cells: model.pieces.iter().map(clockwise).collect(),
            units,
            peers,
        }
    }

    #[inline]
    pub fn rotations(&self) -> &'static Rotations {
        &self.model.rotations
    }

    /// The cell at one of the model's sticker places, and the quarter turns by which a picture
    /// that is upright on the cross stands turned on the model's own net.
    pub fn cell_of_place(&self, place: usize) -> (usize, u8) {
        let cell = self.places.iter().position(|&known| usize::from(known) == place).unwrap_or(0);
        (cell, upended(cell))
    }

    /// Where a rotation takes a cell, and by how many quarter turns it turns the cell's picture.
    #[inline]
    pub fn carry(&self, rotation: Rotation, cell: usize) -> (usize, u8) {
        let (image, spin) = self.carried[rotation.index()][cell];
        (image.into(), spin)
    }

    /// A bit for each rotation that stands a cell's sticker upright.
    #[inline]
    pub(crate) fn uprighting(&self, cell: usize, sticker: Sticker) -> u32 {
        let rights = |spin: &u8| sticker.turned(*spin).spin() == 0;
        (0..4).filter(rights).fold(0, |all, spin| all | self.spinning[cell][usize::from(spin)])
    }

    /// The one rotation that takes a cell to another, if any does.
    pub fn rotation_between(&self, from: usize, to: usize) -> Option<Rotation> {
        self.rotations().all().find(|&rotation| self.carry(rotation, from).0 == to)
    }

    #[inline]
    pub fn slot(&self, cell: usize) -> usize {
        self.slots[cell].into()
    }

    #[inline]
    pub fn slot_cells(&self, slot: usize) -> &[usize] {
        &self.slot_cells[slot]
    }

    /// A slot's cells, as a set.
    pub fn slot_set(&self, slot: usize) -> Cells {
        self.slot_cells[slot].iter().copied().collect()
    }

    #[inline]
    pub fn kind(&self, slot: usize) -> PieceKind {
        self.model.pieces[slot].kind
    }

    /// A slot's cells, such as `U44/R11/F14`.
    pub fn slot_name(&self, slot: usize) -> String {
        self.slot_cells[slot].iter().map(|&cell| cell_name(cell)).collect::<Vec<_>>().join("/")
    }

    /// The cells of a face or a band.
    #[inline]
    pub fn unit(&self, unit: usize) -> Cells {
        self.units[unit]
    }

    /// The 38 other cells of a cell's face and two bands.
    #[inline]
    pub fn peers(&self, cell: usize) -> Cells {
        self.peers[cell]
    }

    /// The cells that share a number with a peer. A zero is no number.
    pub fn conflicts(&self, numbers: &[u8; CELLS]) -> Cells {
        let mut holding = [Cells::NONE; 17];
        (0..CELLS).for_each(|cell| holding[usize::from(numbers[cell])] |= Cells::one(cell));
        let rivals = |cell: usize| self.peers[cell] & holding[usize::from(numbers[cell])];
        (0..CELLS).filter(|&cell| numbers[cell] != 0 && !rivals(cell).is_empty()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_lies_in_three_units_of_sixteen() {
        let geometry = Geometry::get();
        assert!(geometry.units.iter().all(|unit| unit.len() == 16));
        assert!(geometry.peers.iter().all(|peers| peers.len() == 38));
    }

    #[test]
    fn a_number_stands_upright_at_the_same_row_and_column_of_every_face() {
        let geometry = Geometry::get();
        for cell in 0..CELLS {
            let images = geometry.rotations().all().map(|rotation| geometry.carry(rotation, cell));
            let upright: Cells = images.filter(|image| image.1 == 0).map(|image| image.0).collect();
            assert_eq!(upright, Cells::such_that(|other| other % 16 == cell % 16));
        }
    }
}
