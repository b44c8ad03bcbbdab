//! The numbers that each cell may still hold.

use std::array;
use std::sync::OnceLock;

use super::search::{Chooser, Constraint, Fact};
use super::tally::Bands;
use crate::cells::bits;
use crate::{CELLS, Cells, Geometry, UNITS};

/// The geometry, laid out for loops that the compiler turns into vector instructions.
struct Tables {
    /// For each cell: all ones at its peers, and zeros elsewhere.
    peers: [[u16; CELLS]; CELLS],
    units: [[u8; 16]; UNITS],
    /// Each cell's face and two bands.
    units_of: [[u8; 3]; CELLS],
    bands: Bands,
}

impl Tables {
    fn get() -> &'static Self {
        static TABLES: OnceLock<Tables> = OnceLock::new();
        TABLES.get_or_init(|| {
            let geometry = Geometry::get();
            let mask = |cell, peer| if geometry.peers(cell).contains(peer) { u16::MAX } else { 0 };
            let cells = |unit| {
                let mut cells = geometry.unit(unit).iter();
                array::from_fn(|_| cells.next().unwrap_or(0) as u8)
            };
            let peers = array::from_fn(|cell| array::from_fn(|peer| mask(cell, peer)));
            let units_of = array::from_fn(|cell| {
                let mut units = (0..UNITS).filter(|&unit| geometry.unit(unit).contains(cell));
                array::from_fn(|_| units.next().unwrap_or(0) as u8)
            });
            Self { peers, units: array::from_fn(cells), units_of, bands: Bands::new(geometry) }
        })
    }
}

#[derive(Clone)]
pub(crate) struct Grid {
    tables: &'static Tables,
    /// Bit `n` stands for the number `n + 1`.
    pub(crate) candidates: [u16; CELLS],
    /// The cells whose number has not yet been struck from their peers.
    pub(crate) unsettled: Cells,
    /// For each unit, the numbers that none of its settled cells holds.
    missing: [u16; UNITS],
}

impl Grid {
    pub(crate) fn new() -> Self {
        let (candidates, missing) = ([u16::MAX; CELLS], [u16::MAX; UNITS]);
        Self { tables: Tables::get(), candidates, unsettled: Cells::ALL, missing }
    }

    /// Puts a number in a cell. If it is no candidate there, the cell is left with none.
    #[inline]
    pub(crate) fn settle(&mut self, cell: usize, number: usize) {
        let bit = self.candidates[cell] & 1 << number;
        self.candidates[cell] = bit;
        if bit == 0 {
            self.unsettled |= Cells::one(cell);
        } else if self.unsettled.contains(cell) {
            self.unsettled = self.unsettled - Cells::one(cell);
            for unit in self.tables.units_of[cell] {
                self.missing[usize::from(unit)] &= !bit;
            }
            for (candidates, peer) in self.candidates.iter_mut().zip(&self.tables.peers[cell]) {
                *candidates &= !(peer & bit);
            }
        }
    }

    #[inline]
    pub(crate) fn strike(&mut self, cell: usize, number: usize) {
        self.candidates[cell] &= !(1 << number);
    }

    #[inline]
    pub(crate) fn allows(&self, cell: usize, number: usize) -> bool {
        self.candidates[cell] >> number & 1 == 1
    }

    /// The cells that hold a number or still may.
    pub(crate) fn places(&self, number: usize) -> Cells {
        Cells::such_that(|cell| self.allows(cell, number))
    }

    /// The numbers from 1 to 16, once every cell is settled.
    pub(crate) fn numbers(&self) -> [u8; CELLS] {
        self.candidates.map(|candidates| candidates.trailing_zeros() as u8 + 1)
    }

    /// Settles cells with one candidate until there are none.
    #[inline(never)]
    pub(crate) fn naked_singles(&mut self) -> Result<(), Constraint> {
        loop {
            let before = self.unsettled;
            for cell in before.iter() {
                let candidates = self.candidates[cell];
                if candidates & candidates.wrapping_sub(1) == 0 {
                    if candidates == 0 {
                        return Err(Constraint::Cell(cell));
                    }
                    self.settle(cell, candidates.trailing_zeros() as usize);
                }
            }
            if self.unsettled == before {
                return Ok(());
            }
        }
    }

    /// Settles each number that has one place in a unit, and says whether any had.
    #[inline(never)]
    pub(crate) fn hidden_singles(&mut self) -> Result<bool, Constraint> {
        let before = self.unsettled;
        for (unit, [_, twice]) in self.tables.bands.count(&self.candidates).into_iter().enumerate()
        {
            for number in bits(self.missing[unit] & !twice) {
                let mut cells = self.tables.units[unit].into_iter().map(usize::from);
                let cell = cells.find(|&cell| self.allows(cell, number));
                self.settle(cell.ok_or(Constraint::Place { unit, number })?, number);
            }
        }
        Ok(self.unsettled != before)
    }

    /// Offers every unsettled cell, and each number with two or three places in a unit.
    pub(crate) fn offer(&self, chooser: &mut Chooser) {
        for cell in self.unsettled.iter() {
            chooser.offer(Constraint::Cell(cell), self.candidates[cell].count_ones());
        }
        let counts = self.tables.bands.count(&self.candidates);
        for (unit, [_, two, three, four]) in counts.into_iter().enumerate() {
            for number in bits(two & !four) {
                let options = 2 + u32::from(three >> number & 1);
                chooser.offer(Constraint::Place { unit, number }, options);
            }
        }
    }

    /// The facts that could satisfy a cell or a unit.
    pub(crate) fn options(&self, constraint: Constraint, into: &mut Vec<Fact>) {
        if let Constraint::Cell(cell) = constraint {
            into.extend(bits(self.candidates[cell]).map(|number| Fact::Number { cell, number }));
        } else if let Constraint::Place { unit, number } = constraint {
            let cells = self.tables.units[unit].into_iter().map(usize::from);
            let places = cells.filter(|&cell| self.allows(cell, number));
            into.extend(places.map(|cell| Fact::Number { cell, number }));
        }
    }
}
