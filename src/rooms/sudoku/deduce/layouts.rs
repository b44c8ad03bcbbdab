//! Level 4: one number at a time.
//!
//! A number takes one cell on each face, no two in a band, and each of its stickers must be one of
//! those cells. Rather than list the 13,824 layouts, this looks for one that supports each cell and
//! each home, and skips those that an earlier layout has already supported.

use super::deduction::{Deduction, Reason};
use crate::cells::bits;
use crate::solver::{Board, Fact};
use crate::{Cells, FACES, Geometry};

/// A class that shows the number in every home that it has left.
struct Carrier {
    class: usize,
    wanted: u8,
    /// Each open home's index, and the cell in which it shows the number.
    homes: Vec<(usize, usize)>,
}

struct Fitter {
    geometry: &'static Geometry,
    carriers: Vec<Carrier>,
    supported_cells: Cells,
    /// For each carrier, a bit for each home.
    supported_homes: Vec<u32>,
}

impl Fitter {
    /// Whether the carriers from `index` on can be placed, `done` of the first being placed
    /// already, and the layout then completed. `faces` has a bit for each face that has no sticker.
    fn place(&mut self, index: usize, done: u8, from: usize, allowed: Cells, faces: u8) -> bool {
        let Some(carrier) = self.carriers.get(index) else { return self.complete(allowed, faces) };
        if done == carrier.wanted {
            return self.place(index + 1, 0, 0, allowed, faces);
        }
        (from..carrier.homes.len()).any(|at| {
            let (home, cell) = self.carriers[index].homes[at];
            let fits = allowed.contains(cell) && {
                let (allowed, faces) = self.after(cell, allowed, faces);
                self.place(index, done + 1, at + 1, allowed, faces)
            };
            if fits {
                self.support(index, home, cell);
            }
            fits
        })
    }

    fn complete(&mut self, allowed: Cells, faces: u8) -> bool {
        let Some(face) = bits(faces).next() else { return true };
        let cell = (allowed & self.geometry.unit(face)).iter().find(|&cell| {
            let (allowed, faces) = self.after(cell, allowed, faces);
            self.complete(allowed, faces)
        });
        cell.inspect(|&cell| self.supported_cells |= Cells::one(cell)).is_some()
    }

    fn after(&self, cell: usize, allowed: Cells, faces: u8) -> (Cells, u8) {
        (allowed - self.geometry.peers(cell) - Cells::one(cell), faces & !(1 << (cell / 16)))
    }

    fn support(&mut self, index: usize, home: usize, cell: usize) {
        self.supported_homes[index] |= 1 << home;
        self.supported_cells |= Cells::one(cell);
    }
}

pub(super) fn fit(board: &Board, number: usize) -> Option<Deduction> {
    const ALL_FACES: u8 = (1 << FACES.len()) - 1;
    let carrier = |class| {
        let homes = board.open_homes(class);
        let homes = homes.map(|(index, home)| Some((index, home.cell_showing(number)?)));
        Some(Carrier { class, wanted: board.wanted[class], homes: homes.collect::<Option<_>>()? })
    };
    let carriers: Vec<Carrier> = bits(board.unplaced).filter_map(carrier).collect();
    let (geometry, supported_homes) = (Geometry::get(), vec![0; carriers.len()]);
    let mut fitter = Fitter { geometry, carriers, supported_cells: Cells::NONE, supported_homes };
    let places = board.grid.places(number);
    let mut denied = Vec::new();
    for index in 0..fitter.carriers.len() {
        // The home that is supposed takes one of the class's pieces.
        fitter.carriers[index].wanted -= 1;
        for (home, cell) in fitter.carriers[index].homes.clone() {
            let (allowed, faces) = fitter.after(cell, places, ALL_FACES);
            if fitter.supported_homes[index] >> home & 1 == 1
                || fitter.place(0, 0, 0, allowed, faces)
            {
                fitter.support(index, home, cell);
            } else {
                denied.push(Fact::Home { class: fitter.carriers[index].class, home });
            }
        }
        fitter.carriers[index].wanted += 1;
    }
    for cell in (places & board.grid.unsettled).iter() {
        if !fitter.supported_cells.contains(cell)
            && !fitter.place(0, 0, 0, places - geometry.peers(cell), ALL_FACES)
        {
            denied.push(Fact::Number { cell, number });
        }
    }
    Deduction::denying(Reason::Layouts { number }, denied.into_iter())
}
